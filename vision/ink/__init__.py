"""Lifting the drawing off its board."""
