"""Seeing's accuracy and speed."""
