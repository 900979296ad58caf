"""One game with its past. Every change passes through here as an entry, so the entries alone rebuild it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, Generic, Protocol

from assistant.dialogue.preferences import Options
from assistant.game.outcome import GameT, Outcome, Refusal


class Rules(Protocol):
    """A module of assistant.game."""

    @property
    def Setup(self) -> Any: ...
    @property
    def Move(self) -> Any: ...
    def begin(self, setup: Any) -> Any: ...
    def apply(self, game: Any, move: Any) -> Outcome[Any] | Refusal: ...


@dataclass(frozen=True)
class Opening:
    mode: str
    setup: Any
    options: Options


@dataclass(frozen=True)
class Played:
    # A move of the mode's rules, or new options.
    move: Any
    # "Undo" goes back to just before the last entry that opened a step.
    opens_step: bool = False


@dataclass(frozen=True)
class Rewound:
    moves: int


Entry = Played | Rewound


@dataclass(frozen=True)
class Moment(Generic[GameT]):
    """A move, and how things stood before it."""

    game: GameT
    options: Options
    played: Played


class Match(Generic[GameT]):
    def __init__(self, rules: Rules, opening: Opening) -> None:
        self.rules = rules
        self.opening = opening
        self.game: GameT = rules.begin(opening.setup)
        self.options = opening.options
        self.past: list[Moment[GameT]] = []
        self.on_entry: Callable[[Entry], None] = lambda entry: None
        # Set while a player's command is being carried out, until it has made its first move.
        self.step_is_open = False

    def play(self, move: object) -> tuple[object, ...] | Refusal:
        facts = self.enter(Played(move, self.step_is_open))
        self.step_is_open = self.step_is_open and isinstance(facts, Refusal)
        return facts

    def rewind_to(self, length: int) -> None:
        if length < len(self.past):
            self.enter(Rewound(len(self.past) - length))

    def go_back_to(self, past: Sequence[Moment[GameT]]) -> None:
        """Return to an earlier copy of `past`, even one whose last moves were since taken back."""
        shared = sum(
            1
            for _ in takewhile(
                lambda pair: pair[0].played is pair[1].played, zip(self.past, past, strict=False)
            )
        )
        self.rewind_to(shared)
        for moment in past[shared:]:
            self.enter(moment.played)

    def enter(self, entry: Entry) -> tuple[object, ...] | Refusal:
        facts: tuple[object, ...] = ()
        match entry:
            case Rewound(moves):
                if not 0 < moves <= len(self.past):
                    return Refusal("nothing_to_undo")
                self.game, self.options = self.past[-moves].game, self.past[-moves].options
                del self.past[-moves:]
            case Played(Options() as options):
                self.past.append(Moment(self.game, self.options, entry))
                self.options = options
            case Played(move):
                outcome = self.rules.apply(self.game, move)
                if isinstance(outcome, Refusal):
                    return outcome
                self.past.append(Moment(self.game, self.options, entry))
                self.game, facts = outcome.game, outcome.facts
        self.on_entry(entry)
        return facts

    def last_step(self) -> list[Moment[GameT]]:
        opened = (index for index in reversed(range(len(self.past))) if self.past[index].played.opens_step)
        return self.past[next(opened, len(self.past)) :]
