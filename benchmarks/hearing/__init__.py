"""Hearing's accuracy and speed."""
