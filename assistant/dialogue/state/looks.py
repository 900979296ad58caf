"""What the host keeps in mind about boards that it looks at only because somebody asked."""

from dataclasses import dataclass
from typing import Any

from assistant.dialogue.events import Request
from assistant.game.boards import Board
from assistant.game.outcome import Phase


@dataclass(frozen=True)
class Stage:
    """A part of one round. Showing the boards and betting on them are one part."""

    drawings_judged: int
    phase: Phase


def stage_of(game: Any) -> Stage:
    return Stage(
        len(getattr(game, "gallery", ())), Phase.TOKENS if game.phase is Phase.SHOWING else game.phase
    )


@dataclass(frozen=True)
class Look:
    """A question that the next board answers, in place of being a move."""

    request: Request
    # Whose board was asked for. Empty where any will do.
    player: str
    stage: Stage
    # Since it was asked or a board last moved, not counting the host's speech.
    seconds: float = 0.0


@dataclass(frozen=True)
class Described:
    boards: tuple[Board, ...]
    stage: Stage
