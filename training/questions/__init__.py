"""Fits the model that finds which of the host's known questions a text asks."""
