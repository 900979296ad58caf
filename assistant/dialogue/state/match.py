"""One game with its past. Every change is an entry, so the opening and the entries alone rebuild it."""

from dataclasses import dataclass, replace
from typing import Any, Generic, Protocol

from assistant.dialogue.state.preferences import Options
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


@dataclass(frozen=True)
class Match(Generic[GameT]):
    rules: Rules
    opening: Opening
    game: GameT
    options: Options
    past: tuple[Moment[GameT], ...] = ()

    def enter(self, entry: Entry) -> "Outcome[Match[GameT]] | Refusal":
        if isinstance(entry, Rewound):
            kept = len(self.past) - entry.moves
            return Outcome(self.back_to(kept)) if 0 <= kept < len(self.past) else Refusal("nothing_to_undo")
        past = (*self.past, Moment(self.game, self.options, entry))
        if isinstance(entry.move, Options):
            return Outcome(replace(self, options=entry.move, past=past))
        outcome = self.rules.apply(self.game, entry.move)
        if isinstance(outcome, Refusal):
            return outcome
        return Outcome(replace(self, game=outcome.game, past=past), outcome.facts)

    def back_to(self, length: int) -> "Match[GameT]":
        if length >= len(self.past):
            return self
        then = self.past[length]
        return replace(self, game=then.game, options=then.options, past=self.past[:length])

    def with_moves_replaced(self, start: int, end: int, *moves: object) -> "Match[GameT]":
        """The later moves are played again, as far as the rules still allow them."""
        match = self.back_to(start)
        later = (moment.played for moment in self.past[end:])
        for played in (*(Played(move, opens_step=True) for move in moves), *later):
            if isinstance(outcome := match.enter(played), Refusal):
                break
            match = outcome.game
        return match

    def last_step(self) -> tuple[Moment[GameT], ...]:
        opened = (index for index in reversed(range(len(self.past))) if self.past[index].played.opens_step)
        return self.past[next(opened, len(self.past)) :]

    def last_index(self, kind: Any) -> int | None:
        backwards = reversed(range(len(self.past)))
        return next((index for index in backwards if isinstance(self.past[index].played.move, kind)), None)

    def as_a_step_from(self, before: "Match[GameT]") -> "Match[GameT]":
        """The first move made since `before` opens a step."""
        first = self._shared_with(before)
        if first == len(self.past) or self.opening is not before.opening:
            return self
        opener = replace(self.past[first], played=Played(self.past[first].played.move, opens_step=True))
        return replace(self, past=(*self.past[:first], opener, *self.past[first + 1 :]))

    def entries_since(self, before: "Match[Any]") -> list[Opening | Entry]:
        """What a journal that holds `before` needs in order to hold this."""
        if self.opening is not before.opening:
            return [self.opening, *(moment.played for moment in self.past)]
        shared = self._shared_with(before)
        rewound = [Rewound(len(before.past) - shared)] if shared < len(before.past) else []
        return [*rewound, *(moment.played for moment in self.past[shared:])]

    def _shared_with(self, other: "Match[Any]") -> int:
        lengths = range(min(len(self.past), len(other.past)), 0, -1)
        return next((length for length in lengths if self.past[length - 1] is other.past[length - 1]), 0)


def opened(rules: Rules, opening: Opening) -> Match[Any]:
    return Match(rules, opening, rules.begin(opening.setup), opening.options)
