"""Lines up what was played with what was captured, and cancels the echo while there can be one."""

import threading
from collections import deque
from itertools import starmap

import numpy as np

from assistant.audio.echo.canceller import BLOCK, Canceller
from assistant.audio.messages import Captured, Played
from intents.listening.recordings import SAMPLE_RATE_HZ, Samples

# A wireless speaker's delay and a room's ring. After that the canceller rests, and costs players nothing.
TAIL_SECONDS = 0.8
# The two devices' blocks arrive in no fixed order, and the canceller needs a sound before its echo.
LATE_SECONDS = 0.06
# Twenty seconds, for when hearing falls behind.
MAX_BLOCKS = 1_000


class Echo:
    def __init__(self) -> None:
        self._canceller = Canceller()
        self._played: deque[Played] = deque(maxlen=MAX_BLOCKS)
        self._arrived = threading.Condition()
        self._last_sound = -float("inf")
        self._leftover = np.zeros(0, np.float32)

    def note(self, played: Played) -> None:
        with self._arrived:
            self._played.append(played)
            self._arrived.notify()

    def remove_from(self, captured: Captured) -> Samples:
        """Returns the sound without its echo. Samples short of a whole block wait for the next call."""
        start = captured.start - len(self._leftover) / SAMPLE_RATE_HZ
        samples = np.concatenate([self._leftover, captured.samples])
        far = self._played_during(start, len(samples))
        if start > self._last_sound + TAIL_SECONDS:
            self._leftover = samples[:0]
            return np.concatenate([self._canceller.rest(len(samples)), samples])
        whole = len(samples) - len(samples) % BLOCK
        self._leftover = samples[whole:]
        pairs = zip(samples[:whole].reshape(-1, BLOCK), far[:whole].reshape(-1, BLOCK), strict=True)
        return np.concatenate([samples[:0], *starmap(self._canceller.process, pairs)])

    def _played_during(self, start: float, length: int) -> Samples:
        end = start + length / SAMPLE_RATE_HZ
        far = np.zeros(length, np.float32)
        with self._arrived:
            self._arrived.wait_for(lambda: not self._is_late_for(start, end), LATE_SECONDS)
            while self._played and _end_of(self._played[0]) < start - 1:
                self._played.popleft()
            for played in self._played:
                if played.start >= end:
                    break
                offset = round((played.start - start) * SAMPLE_RATE_HZ)
                piece = played.samples[max(0, -offset) : length - offset]
                far[max(0, offset) :][: len(piece)] = piece
                self._last_sound = _end_of(played)
        return far

    def _is_late_for(self, start: float, end: float) -> bool:
        if not self._played or not self._played[-1].more_follows:
            return False
        return start - LATE_SECONDS < _end_of(self._played[-1]) < end


def _end_of(played: Played) -> float:
    return played.start + len(played.samples) / SAMPLE_RATE_HZ
