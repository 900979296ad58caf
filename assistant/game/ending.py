"""The moves of every mode that end a game before its time."""

from dataclasses import dataclass

from assistant.game.outcome import Lasting


@dataclass(frozen=True)
class EndAfter(Lasting):
    """This round is the last. Whoever then leads has won."""

    round: int


@dataclass(frozen=True)
class EndNow:
    """Whoever leads has won, and the round in hand doesn't count."""
