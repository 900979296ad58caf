"""A game that is being set up. It is played like one, a new draft for each move, so "undo" works here too."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from assistant.dialogue.state.preferences import Options
from assistant.game.outcome import Outcome, Phase


class Settled(Enum):
    """The questions of set-up that only an answer closes."""

    SAME_PLAYERS = auto()
    NAMES = auto()
    ALIKE = auto()
    CHALLENGES = auto()
    CARDS = auto()
    TEAMS = auto()


@dataclass(frozen=True)
class Draft:
    mode: str | None = None
    players: tuple[str, ...] = ()
    teams: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # As they stood when set-up began.
    options: Options = Options()
    # What only one mode needs, under that mode's own keys.
    extras: Mapping[str, Any] = field(default_factory=dict)
    settled: frozenset[Settled] = frozenset()
    # The players were given on the command line, so nothing is asked.
    complete: bool = False
    # The table has left the choices to the host, which asks only what it can't know.
    guided: bool = False
    phase: Phase = Phase.SETUP

    @property
    def course(self) -> object:
        return self.phase


class DraftRules:
    Setup = Move = Draft

    def begin(self, setup: Draft) -> Draft:
        return setup

    def apply(self, game: Draft, move: Draft) -> Outcome[Draft]:
        return Outcome(move)
