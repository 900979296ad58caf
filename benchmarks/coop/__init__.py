"""The host's dictation and the referee."""
