"""Which samples come next. Most lines soon teach nothing, so the time goes to those that still go wrong."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

# A line's chance goes with its recent loss plus the floor. The cap keeps an ambiguous line from taking over.
FLOOR, CAP = 0.12, 1.0
# The loss that a line is taken to have until it has been tried, and how much of it each try replaces.
UNTRIED, UNTRIED_IF_EASY, FORGETTING = 0.35, 0.05, 0.4


@dataclass(frozen=True)
class Sample:
    # The words that name the moment come first.
    words: list[str]
    # Any of these senses is right.
    senses: list[int]
    # None where the words' roles are not known.
    roles: list[str] | None
    # The word with which a second request begins.
    second_at: int | None = None


class Sampler:
    def __init__(self, chance: Random) -> None:
        self._chance = np.random.default_rng(chance.getrandbits(32))
        self._makers: list[Callable[[], Sample]] = []
        self._weights, self._losses = np.zeros(0), np.zeros(0)

    def add(
        self,
        share: float,
        makers: Sequence[Callable[[], Sample]],
        weights: Sequence[float] | None = None,
        mostly_easy: bool = False,
    ) -> None:
        if not makers:
            return
        own = np.array(weights or [1.0] * len(makers))
        self._makers += makers
        self._weights = np.append(self._weights, share * own / own.sum())
        self._losses = np.append(self._losses, np.full(len(own), UNTRIED_IF_EASY if mostly_easy else UNTRIED))

    def draw(self, count: int) -> list[tuple[int, Sample]]:
        """Draws some samples.

        Each sample comes with the number of its line. Those that have no sense are left out.
        """
        odds = self._weights * (FLOOR + self._losses)
        lines = self._chance.choice(len(odds), count, p=odds / odds.sum()).tolist()
        drawn = ((line, self._makers[line]()) for line in lines)
        return [(line, sample) for line, sample in drawn if sample.senses]

    def mark(self, line: int, loss: float) -> None:
        self._losses[line] += FORGETTING * (min(loss, CAP) - self._losses[line])
