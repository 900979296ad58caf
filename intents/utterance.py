"""A stretch of sound being gathered, and where its pauses and its loudest voice are. Times are in frames."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from intents.recordings import SAMPLE_RATE_HZ, Samples
from models.vad import FRAME_SAMPLES

FRAME_SECONDS = FRAME_SAMPLES / SAMPLE_RATE_HZ


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


# The detector is late for soft beginnings and early for soft endings.
PRE_ROLL = frames_in(0.35)
POST_ROLL = frames_in(0.35)
# A voice stands out if nothing else comes this close to its loudest syllable for a while on either side.
FOREGROUND_DB = 8.0
FOREGROUND_GAP = frames_in(0.55)
# Where what came before it is much quieter, its soft syllables can be told from that too.
ABOVE_BACKGROUND_DB, FAINTEST_DB = 2.0, 18.0


@dataclass(frozen=True)
class Frame:
    samples: Samples
    voiced: bool
    power: float


@dataclass
class Utterance:
    # Its place on the listener's clock, pre-roll included.
    first: int
    frames: list[Frame] = field(default_factory=list)
    # It was cut from longer talk, so it is not the whole of what someone said.
    continued: bool = False

    @property
    def end(self) -> int:
        return self.first + len(self.frames)

    def voiced_span(self, start: int = 0, end: int | None = None) -> tuple[int, int]:
        start, end = max(start, self.first), self.end if end is None else end
        voiced = [at for at in range(start, min(end, self.end)) if self.frames[at - self.first].voiced]
        return (voiced[0], voiced[-1] + 1) if voiced else (start, start)

    def samples(self, start: int, end: int) -> Samples:
        return np.concatenate(
            [frame.samples for frame in self.frames[max(start - self.first, 0) : end - self.first]]
        )

    def since(self, start: int) -> "Utterance":
        start = max(start, self.first)
        return Utterance(start, self.frames[start - self.first :], continued=True)

    def quietest(self, start: int) -> int:
        """The best place from `start` on to cut between two words."""
        levels = self._levels_db()[start - self.first : -2]
        return start + int(levels.argmin())

    def foreground(self, start: int) -> tuple[int, int] | None:
        """The span, from `start` on, of the voice that is loudest in the whole utterance."""
        levels = self._levels_db()
        levels[[not frame.voiced for frame in self.frames]] = -np.inf
        offset = max(start - self.first, 0)
        if offset >= len(levels) or np.isinf(peak := levels[offset:].max()):
            return None
        at = offset + int(levels[offset:].argmax())
        first, _ = _run_around(levels > peak - FOREGROUND_DB, at)
        background = levels[max(first - 4 * FOREGROUND_GAP, 0) : max(first - PRE_ROLL // 2, 0)].max(
            initial=-np.inf
        )
        least = np.clip(background + ABOVE_BACKGROUND_DB, peak - FAINTEST_DB, peak - FOREGROUND_DB)
        _, last = _run_around(levels > (peak - FOREGROUND_DB if np.isinf(background) else least), at)
        return self.first + first, self.first + last + 1

    def _levels_db(self) -> Samples:
        powers = np.pad([frame.power for frame in self.frames], 1, mode="edge")
        return np.asarray(10 * np.log10(np.convolve(powers, np.ones(3) / 3, "valid") + 1e-12), np.float32)


def _run_around(loud: NDArray[np.bool_], at: int) -> tuple[int, int]:
    """The first and last loud frames that no long gap parts from frame `at`."""
    frames = np.flatnonzero(loud)
    runs = np.split(frames, np.flatnonzero(np.diff(frames) > FOREGROUND_GAP) + 1)
    run = next(run for run in runs if run[-1] >= at)
    return int(run[0]), int(run[-1])
