"""Measurements too long for the tests. Each module is one command."""
