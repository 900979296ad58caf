"""The one kind of failure that reaches a person as a line of text instead of a traceback."""


class Problem(Exception):
    """Bad input, or a missing device or model. The message is one line: the cause, then the fix."""
