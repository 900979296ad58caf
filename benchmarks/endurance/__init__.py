"""Kills, resuming, a long night, and installing."""
