"""Lets models wait to be loaded. Loading one stops every Python thread, for up to a third of a second."""

import threading
import time

_allowed = threading.Event()
_deadline = 0.0


def put_off_loading(most_seconds: float) -> None:
    """Has models wait until `allow_loading`, except those that are urgent or that the main thread needs."""
    global _deadline
    _deadline = time.monotonic() + most_seconds
    _allowed.clear()


def allow_loading() -> None:
    _allowed.set()


def wait_until_allowed() -> None:
    if threading.current_thread() is not threading.main_thread():
        _allowed.wait(_deadline - time.monotonic())
