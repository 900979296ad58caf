"""The two things that a story is told in, and how awards are shared out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby, takewhile
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Remark:
    """The host says it with its line `story.<kind>`."""

    kind: str
    details: Mapping[str, object] = field(default_factory=dict)


def remark(kind: str, /, **details: object) -> Remark:
    return Remark(kind, details)


@dataclass(frozen=True)
class Award:
    """Its title is the line `award_title.<kind>`, and its reason `award.<kind>`."""

    kind: str
    name: str
    details: Mapping[str, object] = field(default_factory=dict)


def award(kind: str, name: str, /, **details: object) -> Award:
    return Award(kind, name, details)


def best_at(counts: Mapping[str, int], at_least: int) -> list[str]:
    """Returns everyone who shares the highest count, if it is high enough to mention."""
    top = max([at_least, *counts.values()])
    return [name for name, count in counts.items() if count == top]


def one_each(players: Sequence[str], earned: Sequence[Award]) -> tuple[Award, ...]:
    """Gives each player their best award from `earned`, which is best first.

    A title is given twice only to a player who has earned nothing else.
    """
    given: dict[str, Award] = {}
    for candidate in earned:
        if candidate.kind not in {other.kind for other in given.values()}:
            given.setdefault(candidate.name, candidate)
    for candidate in earned:
        given.setdefault(candidate.name, candidate)
    return tuple(given[name] for name in players if name in given)


def last_run(results: Sequence[T], of: T) -> int:
    return sum(1 for _ in takewhile(lambda result: result == of, reversed(results)))


def longest_run(results: Iterable[T], of: T) -> int:
    return max((len(list(run)) for result, run in groupby(results) if result == of), default=0)


def leader(positions: Mapping[str, int]) -> str | None:
    ahead = best_at(positions, at_least=1)
    return ahead[0] if len(ahead) == 1 else None


def deficit(positions: Mapping[str, int], name: str) -> int:
    return max(positions.values()) - positions[name] if name in positions else 0
