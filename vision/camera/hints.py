"""Spaces out the hints to a player who is aiming a board."""

from vision.results import Hint, Hinted, Report

_NEXT_HINT_SECONDS, _SAME_HINT_SECONDS = 2.5, 6.0


class HintPacer:
    def __init__(self) -> None:
        self._last: Hint | None = None
        self._given_at = float("-inf")

    def if_due(self, hinted: Hinted, still_since: float, seconds: float) -> list[Report]:
        """Returns the hint, or nothing if it is too soon. One that went unheeded waits longer."""
        unheeded = hinted.hint == self._last and still_since < self._given_at
        if seconds - self._given_at < (_SAME_HINT_SECONDS if unheeded else _NEXT_HINT_SECONDS):
            return []
        self._last, self._given_at = hinted.hint, seconds
        return [hinted]

    def forget(self) -> None:
        """The next hint counts as a new one, whichever it is."""
        self._last = None
