"""Frames and pictures in, guesses out."""
