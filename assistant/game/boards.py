"""A drawing that the AI has looked at, and the moves about it that the AI's modes share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol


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
class HandIn:
    """A drawing waits for its turn, unseen by the table. No sighting takes it back."""

    player: str
    sighting: Sighting | None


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


class BoardGame(Protocol):
    """A game in which players hold secret clues, and their boards are judged one at a time."""

    @property
    def boards(self) -> Mapping[str, Board]: ...
    @property
    def handed_in(self) -> Mapping[str, Sighting]: ...
    @property
    def gallery(self) -> Sequence[Board]: ...
    @property
    def words_dealt(self) -> Sequence[str]: ...
    @property
    def owed(self) -> Sequence[str]:
        """Whose boards have yet to be seen or, after the tokens, judged. The first is up now."""

    @property
    def secret_clues(self) -> Mapping[str, str | None]:
        """Each player who holds a secret this round, with their clue if the host knows it."""

    def clue_drawn_by(self, player: str) -> str | None: ...
    def judges_of(self, player: str) -> Sequence[str]:
        """Who can say whether the guess at this player's board was right."""

    def others_drew_the_same(self, player: str) -> bool:
        """Whether other boards of the same clue are still to come, so that it is still a secret."""


def with_hand_in(handed_in: Mapping[str, Sighting], move: HandIn) -> dict[str, Sighting]:
    return {name: seen for name, seen in {**handed_in, move.player: move.sighting}.items() if seen}
