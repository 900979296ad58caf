"""Answers to questions about the game, its rules and the host. None is generated, and none holds a secret."""
