"""How much a page may send. Each limit is well above what a player brings."""

from collections import deque
from collections.abc import Callable

LINE_CHARACTERS = 300
MESSAGE_BYTES = 8 * 1024
# A 200-megapixel phone photograph is about 30 MB.
PICTURE_MEGABYTES = 40
PICTURE_BYTES = PICTURE_MEGABYTES * 1024 * 1024
MESSAGES_PER_10_SECONDS = 100
# A pad sends what it has up to 60 times a second, and after a lost connection all that it has kept.
INK_MESSAGES_PER_10_SECONDS = 1500
MARK_ID_CHARACTERS = 24
# Twenty minutes of drawing without a pause.
POINTS_PER_SHEET = 200_000
WORD_LIST_MEGABYTES = 5
PICTURES_PER_10_SECONDS = 10
# A camera phone sends about 100 KB, up to 11 times a second.
FRAME_MEGABYTES = 2
FRAMES_PER_10_SECONDS = 150
NEW_NAMES_PER_MINUTE = 30
SOCKETS_PER_ADDRESS = 32


class Refused(Exception):
    """A page's request is turned down. The message is one line, for the player."""

    def __init__(self, reason: str, status: int = 400) -> None:
        super().__init__(reason)
        self.status = status


class Allowance:
    """At most so many uses in any window of time."""

    def __init__(self, uses: int, window_seconds: float, now: Callable[[], float]) -> None:
        self._used_at: deque[float] = deque(maxlen=uses)
        self._window_seconds = window_seconds
        self._now = now

    @property
    def spent(self) -> bool:
        full = len(self._used_at) == self._used_at.maxlen
        return full and self._now() - self._used_at[0] < self._window_seconds

    def use(self) -> None:
        if self.spent:
            raise Refused("That's too many at once. Wait a moment, then try again.", 429)
        self._used_at.append(self._now())
