"""The camera and the watcher on a thread of their own: all that the game's loop needs of seeing."""

import threading
import time
from collections.abc import Callable
from queue import SimpleQueue

from vision.camera.feed import BUSY_SECONDS, IDLE_SECONDS, WATCHFUL_SECONDS, Feed
from vision.camera.watcher import Watcher
from vision.guessing.scanner import Scanner
from vision.pictures import jpeg
from vision.results import Hint, Recognition, Report, Scanned, Want

# After its code is read, a card stays in view while its player lowers it.
_CARD_LINGERS_SECONDS = 8.0


class WatcherThread:
    """Watches the camera, and no method waits for it.

    `report` is called from other threads, and must not block.
    """

    def __init__(self, camera: Feed, scanner: Scanner, report: Callable[[Report], None]) -> None:
        self._camera, self._scanner, self._report = camera, scanner, report
        self._watcher = Watcher(scanner)
        self._wanted = Want.NOTHING
        self._hidden_until = float("-inf")
        self._orders: SimpleQueue[Want] = SimpleQueue()
        self._scan_asked = threading.Event()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="watcher", daemon=True)

    def start(self) -> None:
        self._camera.start()
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._camera.close()
        if self._thread.is_alive():
            self._thread.join()

    def want(self, wanted: Want) -> None:
        if wanted != self._wanted:
            if self._wanted is Want.CODES:
                self._hidden_until = time.monotonic() + _CARD_LINGERS_SECONDS
            self._wanted = wanted
            self._orders.put(wanted)
            self._camera.pace_seconds = IDLE_SECONDS if wanted is Want.NOTHING else BUSY_SECONDS

    def scan_now(self) -> None:
        self._scan_asked.set()

    @property
    def may_see_a_card(self) -> bool:
        """Whether a card may be in view. Its words are secret, so no screen may show the view then."""
        return self._wanted is Want.CODES or time.monotonic() < self._hidden_until

    def jpeg(self) -> bytes | None:
        """Returns the newest frame, unless a card may be in view."""
        newest = self._camera.newest()
        return jpeg(newest[0]) if newest and not self.may_see_a_card else None

    def _run(self) -> None:
        seen_at = None
        self._scanner.warm_up()
        while not self._closing.is_set():
            newest = self._camera.newest(seen_at, wait_seconds=0.5)
            while not self._orders.empty():
                self._watcher.want(self._orders.get())
            if self._scan_asked.is_set() and (newest or self._camera.is_lost):
                self._scan_asked.clear()
                if newest:
                    self._watcher.scan_now()
                else:
                    self._report(Scanned(Recognition((), Hint.NO_BOARD)))
            if newest:
                frame, seen_at = newest
                for report in self._watcher.feed(frame, seen_at):
                    self._report(report)
                awaiting = WATCHFUL_SECONDS if self._watcher.is_quiet(seen_at) else BUSY_SECONDS
                self._camera.pace_seconds = IDLE_SECONDS if self._wanted is Want.NOTHING else awaiting
