"""What every camera gives the watcher: its newest frame, and word of its loss and return."""

import threading
import time
from collections.abc import Callable

from models.sketch.normalise import Image
from vision.results import CameraBack, CameraLost

# Between decoded frames: while something moves, while a board is awaited and nothing moves, and otherwise.
BUSY_SECONDS, WATCHFUL_SECONDS, IDLE_SECONDS = 0.09, 0.25, 0.5
# Longer than a webcam takes to wake up, which it does in black frames, and than a hiccup in the Wi-Fi.
DEAD_SECONDS = 4.0
LONGEST_SIDE_PIXELS = 1920

BLACK = "The camera's picture is black. Check its cover, and its privacy setting."

CameraReport = Callable[[CameraLost | CameraBack], None]


def is_black(frame: Image) -> bool:
    return bool(frame[::8, ::8].max() < 6)


class Feed:
    """Holds a camera's newest frame. It reports a loss once, and then the return, from any thread."""

    def __init__(self, report: CameraReport, clock: Callable[[], float] = time.monotonic) -> None:
        self.pace_seconds = IDLE_SECONDS
        self._report, self._clock = report, clock
        self._newest: tuple[Image, float] | None = None
        self.is_lost = False
        # Since when a frame has been awaited, and what to report if none comes.
        self._awaited: tuple[float, str] | None = None
        self._changed = threading.Condition()
        self._closing = threading.Event()

    def start(self) -> None:
        """Starts reading, if the frames don't come by themselves."""

    def close(self) -> None:
        self._closing.set()
        with self._changed:
            self._changed.notify_all()

    def newest(self, after: float | None = None, wait_seconds: float = 0.0) -> tuple[Image, float] | None:
        """Returns the newest frame and its time, if that is later than `after`."""

        def ready() -> bool:
            return self._newest is not None and (after is None or self._newest[1] > after)

        with self._changed:
            if self._changed.wait_for(lambda: ready() or self._closing.is_set(), wait_seconds) and ready():
                return self._newest
            # Neither a driver that never returns nor a phone that has gone can report itself.
            if (awaited := self._awaited) and self._clock() - awaited[0] > DEAD_SECONDS:
                self._lose(awaited[1])
        return None

    def _publish(self, frame: Image) -> None:
        with self._changed:
            self._newest = frame, self._clock()
            if self.is_lost:
                self.is_lost = False
                self._report(CameraBack())
            self._changed.notify_all()

    def _lose(self, reason: str) -> None:
        with self._changed:
            self._newest = None
            if not self.is_lost and not self._closing.is_set():
                self.is_lost = True
                self._report(CameraLost(reason))
