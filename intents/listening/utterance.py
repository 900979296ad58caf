"""A stretch of sound being gathered, and where its pauses and its nearest voice are. Times are in frames."""

from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from intents.listening.recordings import SAMPLE_RATE_HZ, Samples
from models.vad import FRAME_SAMPLES

FRAME_SECONDS = FRAME_SAMPLES / SAMPLE_RATE_HZ


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


# The detector is late for soft beginnings and early for soft endings.
MARGIN = frames_in(0.3)
# It also hangs on after a voice has died away by this much.
DIED_AWAY_DB = 35.0
# The nearest voice is what comes this close to the loudest syllable, with no long gap.
NEAR_DB, NEAR_GAP = 9.0, frames_in(0.55)
# A sentence has softer words in it, and longer pauses.
SENTENCE, SENTENCE_DB, SENTENCE_GAP = frames_in(1.2), 11.0, frames_in(1.1)
# Where the room was much quieter before it, its soft syllables can be told from the room too.
ROOM_HEARD_FOR = frames_in(1.5)
ABOVE_ROOM_DB, FAINTEST_DB = 4.0, 22.0
# How far its loudest syllable is above the louder quarter of the talk round it.
STANDS_OUT_DB = 10.5
# A voice rises out of the others, and sinks into them, over this long.
EDGE = frames_in(0.15)
# Other talk at its edges drowns a single word, while a sentence suffers more from losing a soft syllable.
SINGLE_WORD, WORD_MARGINS = frames_in(0.6), (frames_in(0.13), frames_in(0.2))
SENTENCE_MARGINS = frames_in(0.3), frames_in(0.4)
FADE_SAMPLES = 1600


class Span(NamedTuple):
    start: int
    end: int

    @property
    def length(self) -> int:
        return self.end - self.start


@dataclass(frozen=True)
class Frame:
    samples: Samples
    voiced: bool
    power: float


@dataclass
class Utterance:
    # Where its speech starts, on the listener's clock.
    start: int
    # They begin before the speech, with the sound of the room.
    frames: list[Frame]
    # It was cut from longer talk, so it is not the whole of what someone said.
    continued: bool = False
    first: int = field(init=False)

    def __post_init__(self) -> None:
        self.first = self.start - len(self.frames)

    @property
    def end(self) -> int:
        return self.first + len(self.frames)

    def voiced_frames(self, start: int, end: int) -> int:
        return sum(frame.voiced for frame in self._between(max(start, self.start), end))

    def voiced_span(self, start: int = 0) -> Span:
        start = min(max(start, self.start), self.end)
        powers = np.array([frame.power * frame.voiced for frame in self._between(start, self.end)])
        audible = np.flatnonzero(powers > powers.max(initial=0) / 10 ** (DIED_AWAY_DB / 10))
        return (
            Span(start + int(audible[0]), start + int(audible[-1]) + 1)
            if len(audible)
            else Span(start, start)
        )

    def samples(self, start: int, end: int) -> Samples:
        return np.concatenate([frame.samples for frame in self._between(start, end)])

    def with_margins(self, span: Span) -> Samples:
        """Returns a span's sound with some on either side, but none of the utterance before."""
        earlier = self._between(span.start - MARGIN, self.start)
        unvoiced = len(list(takewhile(lambda frame: not frame.voiced, reversed(earlier))))
        start = self.start - unvoiced if earlier and not self.continued else span.start - MARGIN
        return self.samples(start, span.end + MARGIN)

    def cut_out(self, span: Span) -> Samples:
        """The nearest voice, with as little of the others as will do."""
        before, after = WORD_MARGINS if span.length <= SINGLE_WORD else SENTENCE_MARGINS
        samples = self.samples(span.start - before, span.end + after)
        edge = np.minimum(np.arange(len(samples)), np.arange(len(samples))[::-1])
        return samples * np.minimum(edge / FADE_SAMPLES, 1).astype(np.float32)

    def since(self, start: int) -> "Utterance":
        rest = Utterance(start, self._between(start - ROOM_HEARD_FOR, start), continued=True)
        rest.frames += self._between(start, self.end)
        return rest

    def quietest(self, start: int) -> int:
        """The best place from `start` on to cut between two words."""
        return start + int(self._levels_db()[start - self.first : -2].argmin())

    def nearest_voice(self, start: int) -> Span | None:
        """The voice that is loudest from `start` on."""
        room = self._levels_db()
        levels = np.where([frame.voiced for frame in self.frames], room, -np.inf)
        levels[: self.start - self.first] = -np.inf
        offset = max(start - self.first, 0)
        if offset >= len(levels) or np.isinf(peak := levels[offset:].max()):
            return None
        at = offset + int(levels[offset:].argmax())
        first, last = _run_around(levels > peak - NEAR_DB, at, NEAR_GAP)
        near_db, gap = (SENTENCE_DB, SENTENCE_GAP) if last - first >= SENTENCE else (NEAR_DB, NEAR_GAP)
        first, last = _run_around(levels > peak - near_db, at, gap)
        before = room[max(first - ROOM_HEARD_FOR, 0) : max(first - EDGE - 1, 0)]
        if len(before) >= MARGIN:
            least = np.clip(before.max() + ABOVE_ROOM_DB, peak - FAINTEST_DB, peak - near_db)
            first, last = _run_around(levels > least, at, gap)
        return Span(self.first + first, self.first + last + 1)

    def stands_out(self, span: Span) -> bool:
        """Whether the span is a nearer voice, and not just the loudest moment of the talk round it."""
        levels, at = self._levels_db(), np.arange(self.first, self.end)
        distance = np.maximum(span.start - at, at - span.end)
        voiced = np.array([frame.voiced for frame in self.frames])
        around = levels[voiced & (distance > EDGE) & (distance < 2 * ROOM_HEARD_FOR)]
        return len(around) > 0 and bool(
            levels[distance <= 0].max() - np.percentile(around, 75) >= STANDS_OUT_DB
        )

    def _between(self, start: int, end: int) -> list[Frame]:
        return self.frames[max(start - self.first, 0) : max(end - self.first, 0)]

    def _levels_db(self) -> Samples:
        powers = np.pad([frame.power for frame in self.frames], 1, mode="edge")
        return np.asarray(10 * np.log10(np.convolve(powers, np.ones(3) / 3, "valid") + 1e-12), np.float32)


def _run_around(loud: NDArray[np.bool_], at: int, gap: int) -> tuple[int, int]:
    """The first and last loud frames that no longer gap parts from frame `at`."""
    frames = np.flatnonzero(loud)
    runs = np.split(frames, np.flatnonzero(np.diff(frames) > gap) + 1)
    run = next(run for run in runs if run[-1] >= at)
    return int(run[0]), int(run[-1])
