"""What every mode's rules have in common: the phases, and the two ways in which a move can end."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, TypeVar

GameT = TypeVar("GameT")


class Phase(StrEnum):
    SETUP = "setup"
    READY = "ready"
    DRAWING = "drawing"
    SHOWING = "showing"
    TOKENS = "tokens"
    SCANNING = "scanning"
    VERDICT = "verdict"
    TIEBREAK = "tiebreak"
    OVER = "over"


class Lasting:
    """A move about who plays or by what rules, which stands whatever becomes of the play before it."""


@dataclass(frozen=True)
class Refusal:
    """A move that the rules forbid. The host explains it with its line `refused.<reason>`."""

    reason: str
    details: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome(Generic[GameT]):
    game: GameT
    # What the move brought about beyond itself, in order, for the host to announce.
    facts: tuple[object, ...] = ()


NOT_NOW = Refusal("not_now")
