"""One table for each mode, and the functions that only it needs."""
