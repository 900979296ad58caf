"""Microphones and outputs, each opened in a child process that can be killed and started again."""
