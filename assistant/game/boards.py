"""A drawing that the AI has looked at, and the moves about it that the AI's modes share."""

from dataclasses import dataclass
from enum import StrEnum


class Result(StrEnum):
    GOT = "got"
    MISSED = "missed"
    # Skipped, or its clue is one that the AI never learnt. It scores for nobody.
    VOID = "void"


@dataclass(frozen=True)
class Sighting:
    """What one scan gave. It is saved with the move, so a replay needs no model."""

    # Word and confidence, best first.
    guesses: tuple[tuple[str, float], ...] = ()
    picture: str = ""
    description: str = ""


@dataclass(frozen=True)
class Board:
    by: str
    round: int
    sighting: Sighting = Sighting()
    clue: str | None = None
    result: Result | None = None


@dataclass(frozen=True)
class Deal:
    """The host knows this player's clue. No word means that they go back to a card of their own."""

    player: str
    word: str | None


@dataclass(frozen=True)
class StartDrawing:
    pass


@dataclass(frozen=True)
class StopDrawing:
    # Boards are described before the tokens, and their guesses sealed.
    show_first: bool = False


@dataclass(frozen=True)
class Scan:
    player: str
    sighting: Sighting


@dataclass(frozen=True)
class Discard:
    """The scan was of the wrong board, or of a hidden one."""

    player: str


@dataclass(frozen=True)
class Judge:
    player: str
    result: Result
    clue: str | None = None
