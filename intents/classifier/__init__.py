"""A transcript to commands, by meaning."""
