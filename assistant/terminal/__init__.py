"""The terminal: what the host prints, and what is typed to it."""
