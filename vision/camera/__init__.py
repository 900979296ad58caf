"""Frames from a camera, and noticing a board come and go."""
