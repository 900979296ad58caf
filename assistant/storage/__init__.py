"""What is kept on disk: saved games, settings, memory, and an owner's own track."""
