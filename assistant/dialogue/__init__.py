"""Event in, things to say and do out. No I/O and no clock; the host's lines are data."""
