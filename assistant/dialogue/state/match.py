"""One game with its past. Every change is an entry, so the opening and the entries alone rebuild it.

A name stands for one player throughout a game. A correction never loses a later move in silence.
"""

from dataclasses import dataclass, replace
from typing import Any, Generic, Protocol

from assistant.dialogue.state.preferences import Options
from assistant.game.outcome import GameT, Lasting, Outcome, Refusal
from assistant.game.renaming import Rename, renamed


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
    # A move of the mode's rules, a rename, or new options.
    move: Any
    # "Undo" goes back to just before the last entry that opened a step.
    opens_step: bool = False

    @property
    def lasts(self) -> bool:
        return isinstance(self.move, Lasting | Options)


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
class Amended:
    match: "Match[Any]"
    # The later moves that have no place in the game's new course.
    dropped: tuple[Played, ...]
    # What turned the game onto that course. Empty if it has kept to the old one.
    facts: tuple[object, ...]


@dataclass(frozen=True)
class Match(Generic[GameT]):
    rules: Rules
    opening: Opening
    game: GameT
    options: Options
    # The moves as they were made, under the names of their time. This is what is saved.
    record: tuple[Moment[GameT], ...] = ()
    # The same moments under today's names, for looking back.
    past: tuple[Moment[GameT], ...] = ()

    @property
    def names(self) -> set[str]:
        """Everyone who has played, whether or not they have left."""
        games: list[Any] = [*(moment.game for moment in self.past), self.game]
        return {name for game in games for name in game.players}

    def enter(self, entry: Entry) -> "Outcome[Match[GameT]] | Refusal":
        if isinstance(entry, Rewound):
            kept = len(self.past) - entry.moves
            return Outcome(self.back_to(kept)) if 0 <= kept < len(self.past) else Refusal("nothing_to_undo")
        moment = Moment(self.game, self.options, entry)
        match = replace(self, record=(*self.record, moment), past=(*self.past, moment))
        match entry.move:
            case Options() as options:
                return Outcome(replace(match, options=options))
            case Rename(old, new):
                if new != old and new in self.names:
                    return Refusal("name_taken", {"name": new})
                game, options, past = renamed((self.game, self.options, match.past), old, new)
                return Outcome(replace(match, game=game, options=options, past=past))
        outcome = self.rules.apply(self.game, entry.move)
        if isinstance(outcome, Refusal):
            return outcome
        return Outcome(replace(match, game=outcome.game), outcome.facts)

    def back_to(self, length: int) -> "Match[GameT]":
        """Returns the match as it was after so many moves."""
        if length >= len(self.record):
            return self
        then, record, past = self.record[length], self.record[:length], self.past[:length]
        if any(isinstance(moment.played.move, Rename) for moment in self.record[length:]):
            past = _under_last_names(record)
        return replace(self, game=then.game, options=then.options, record=record, past=past)

    def amended(self, start: int, end: int, *moves: object) -> Amended | Refusal:
        """Puts `moves` in place of those from `start` to `end`, and plays the later ones again.

        While the game keeps to its course, every one must fit. Once it turns, as when somebody now wins a
        round sooner, only the lasting ones are played.
        """
        match: Match[Any] = self.back_to(start)
        facts: tuple[object, ...] = ()
        dropped, turned = [], False
        replacements = (Moment(match.game, match.options, Played(move, opens_step=True)) for move in moves)
        for moment in (*replacements, *self.record[end:]):
            turned = turned or _course(match) != _course(moment)
            outcome = match.enter(moment.played) if moment.played.lasts or not turned else None
            if isinstance(outcome, Outcome):
                match, facts = outcome.game, (*(facts if turned else ()), *outcome.facts)
                if isinstance(move := moment.played.move, Rename):
                    facts = renamed(facts, move.player, move.name)
            elif outcome and not turned:
                return outcome
            else:
                dropped.append(moment.played)
        return Amended(match, tuple(dropped), facts if turned or _course(match) != _course(self) else ())

    def last_step(self) -> tuple[Moment[GameT], ...]:
        opened = (index for index in reversed(range(len(self.past))) if self.past[index].played.opens_step)
        return self.past[next(opened, len(self.past)) :]

    def last_index(self, kind: Any) -> int | None:
        backwards = reversed(range(len(self.past)))
        return next((index for index in backwards if isinstance(self.past[index].played.move, kind)), None)

    def since(self, other: "Match[Any]") -> tuple[Moment[GameT], ...]:
        """Returns the part of the record that `other` doesn't have."""
        lengths = range(min(len(self.record), len(other.record)), 0, -1)
        shared = next(
            (length for length in lengths if self.record[length - 1] is other.record[length - 1]), 0
        )
        return self.record[shared:]

    def as_a_step_from(self, before: "Match[GameT]") -> "Match[GameT]":
        """Returns the match with the first move made since `before` opening a step."""
        if not (made := self.since(before)) or self.opening is not before.opening:
            return self
        first = len(self.record) - len(made)
        return replace(self, record=_with_step_at(self.record, first), past=_with_step_at(self.past, first))

    def entries_since(self, before: "Match[Any]") -> list[Opening | Entry]:
        """Returns what a journal that holds `before` needs in order to hold this."""
        if self.opening is not before.opening:
            return [self.opening, *(moment.played for moment in self.record)]
        rewound = [Rewound(len(gone))] if (gone := before.since(self)) else []
        return [*rewound, *(moment.played for moment in self.since(before))]


def opened(rules: Rules, opening: Opening) -> Match[Any]:
    return Match(rules, opening, rules.begin(opening.setup), opening.options)


def _course(at: Match[Any] | Moment[Any]) -> object:
    return at.game.course


def _under_last_names(record: tuple[Moment[GameT], ...]) -> tuple[Moment[GameT], ...]:
    past = record
    for length, moment in enumerate(record, 1):
        if isinstance(move := moment.played.move, Rename):
            past = (*renamed(past[:length], move.player, move.name), *past[length:])
    return past


def _with_step_at(moments: tuple[Moment[GameT], ...], index: int) -> tuple[Moment[GameT], ...]:
    opener = replace(moments[index], played=Played(moments[index].played.move, opens_step=True))
    return (*moments[:index], opener, *moments[index + 1 :])
