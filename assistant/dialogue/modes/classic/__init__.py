"""Hosts Classic: the die, the sand timer, the board, and with dealt words the judge as well."""

from assistant.dialogue.modes.classic.mode import Classic

__all__ = ["Classic"]
