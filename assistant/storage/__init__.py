"""What is kept under the home folder: saved games, settings and memory."""
