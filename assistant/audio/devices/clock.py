"""Puts a device's samples on the system clock, so that played and captured sound can be lined up."""

from collections import deque

from assistant.audio.messages import BLOCK_SECONDS

WINDOW_SECONDS = 1.0
# Every correction makes the echo canceller search for the echo again, so small errors are left alone.
TOLERANCE_SECONDS = 0.03


class StreamClock:
    """Blocks are noticed late by varying amounts but never early, so the promptest one tells the truth."""

    def __init__(self, rate_hz: int) -> None:
        self._rate_hz = rate_hz
        self._frames = 0
        self._origin = float("inf")
        self._recent_origins: deque[float] = deque(maxlen=round(WINDOW_SECONDS / BLOCK_SECONDS))

    def advance(self, frames: int, now: float) -> float:
        """Counts the blocks that have just passed, and returns the time of the stream's first sample."""
        self._frames += frames
        blocks = max(round(frames / self._rate_hz / BLOCK_SECONDS), 1)
        self._recent_origins.extend([now - self._frames / self._rate_hz] * blocks)
        promptest = min(self._recent_origins)
        if abs(promptest - self._origin) > TOLERANCE_SECONDS:
            self._origin = promptest
        return self._origin
