"""The round's timer. It moves only when it is told that time has passed."""

import math
from dataclasses import dataclass, replace
from enum import Enum


class Run(Enum):
    # It starts when the host's "three, two, one" ends.
    COUNTING_IN = "counting_in"
    RUNNING = "running"
    PAUSED = "paused"
    # Paused by a lost device, and started again when that is back.
    HELD = "held"


@dataclass(frozen=True)
class Timer:
    total_seconds: float
    seconds_left: float
    run: Run
    # The part of the total that was added while it ran.
    extra_seconds: float = 0.0
    # The line whose end starts it.
    count_in_line: int = 0

    @property
    def whole_seconds_left(self) -> int:
        return math.ceil(self.seconds_left)

    @property
    def seconds_used(self) -> float:
        return self.total_seconds - self.seconds_left

    @property
    def stopped(self) -> bool:
        return self.run in (Run.PAUSED, Run.HELD)

    def after(self, seconds: float) -> "Timer":
        # Rounded, so that tenths of a second add up to whole ones.
        return replace(self, seconds_left=max(0.0, round(self.seconds_left - seconds, 6)))

    def passed(self, seconds_left: float, before: "Timer") -> bool:
        return self.seconds_left <= seconds_left < before.seconds_left

    def running(self) -> "Timer":
        return replace(self, run=Run.RUNNING)
