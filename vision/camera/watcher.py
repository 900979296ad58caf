"""Turns frames into reports of what the game wants: a board, glimpses or codes. No threads, and no clock."""

from dataclasses import replace

from models.sketch.normalise import Image
from vision.board.codes import read_code
from vision.camera.aiming import Target
from vision.camera.insertion import Insertions
from vision.camera.likeness import InkPrint, changed_share, thumbnail
from vision.camera.tracker import ANY_CHANGE, Tracker
from vision.guessing.scanner import Scanner
from vision.ink.screen import is_chalked, light_and_dark_swapped
from vision.results import CodeShown, Glimpsed, Hint, Holder, HolderLearnt, Recognition, Report, Scanned, Want

_GLIMPSE_SECONDS = 0.7
# A drawing has not grown while this share of its ink was there at the last glimpse.
_UNCHANGED_INK_SHARE = 0.97
_CODE_LOOK_SECONDS, _SAME_CODE_SECONDS = 0.25, 3.0
# With no change for this long, a view is not looked at closely until there is one.
_QUIET_SECONDS = 1.5
_NEVER = float("-inf")


class Watcher:
    def __init__(self, scanner: Scanner, holder: Holder | None = None) -> None:
        self._scanner, self._holder = scanner, holder
        self._wanted, self._scan_asked = Want.NOTHING, False
        self._tracker: Tracker | None = None
        self._insertions, self._glimpses, self._codes = Insertions(scanner), _Glimpses(scanner), _Codes()

    def want(self, wanted: Want) -> None:
        if wanted != self._wanted:
            self._wanted = wanted
            self._glimpses.last_ink = self._codes.thumbnail = None
            self._tracker = self._tracker if wanted is Want.NOTHING else None

    def scan_now(self) -> None:
        """Has the next frame scanned, whatever it shows."""
        self._scan_asked = True

    def is_quiet(self, seconds: float) -> bool:
        """Whether the view has been still for so long that fewer frames will do."""
        if self._wanted is Want.CODES:
            return self._codes.is_quiet(seconds)
        return self._tracker is not None and seconds - self._tracker.changed_at > _QUIET_SECONDS

    def feed(self, frame: Image, seconds: float) -> list[Report]:
        size = frame.shape[1], frame.shape[0]
        if self._scan_asked:
            self._scan_asked = False
            return [self._scan(frame, Target(size, self._holder), seconds)]
        if self._wanted is Want.NOTHING:
            if self._tracker and self._tracker.target.frame_size == size:
                self._insertions.await_removal(self._tracker, frame, seconds)
            return []
        if self._wanted is Want.CODES:
            return self._codes.look(frame, seconds)
        target = Target(size, self._holder if self._wanted is Want.BOARD else None)
        if self._tracker is None or self._tracker.target != target:
            self._tracker = Tracker(target)
            self._insertions.begin(seconds)
        if self._wanted is Want.GLIMPSES:
            return self._glimpses.look(self._tracker, frame, seconds)
        reports = self._insertions.follow(
            self._tracker, frame, seconds, for_holder=self._wanted is Want.HOLDER
        )
        if reports and isinstance(reports[0], HolderLearnt):
            self._holder = reports[0].holder
            self.want(Want.NOTHING)
        return reports

    def _scan(self, frame: Image, target: Target, seconds: float) -> Scanned:
        """Scans the board in the holder if one is there, or else one anywhere in view."""
        if is_chalked(frame):
            frame = light_and_dark_swapped(frame)
        tracker = Tracker(target)
        tracker.see(frame, seconds)
        if not tracker.board:
            tracker = Tracker(replace(target, holder=None))
            tracker.see(frame, seconds)
        extraction = tracker.extraction()
        # Ink with no board is paper that fills the view, unless the view is full of other things.
        if not (tracker.board or extraction.problem is Hint.TOO_DARK or tracker.shows_plain_surface()):
            return Scanned(Recognition((), Hint.NO_BOARD))
        if not extraction.problem:
            self._insertions.note_scan(extraction, seconds)
        return Scanned(self._scanner.guess(extraction))


class _Glimpses:
    """Guesses at a drawing in progress each time that it has grown."""

    def __init__(self, scanner: Scanner) -> None:
        self._scanner, self._looked_at = scanner, _NEVER
        self.last_ink: InkPrint | None = None

    def look(self, tracker: Tracker, frame: Image, seconds: float) -> list[Report]:
        if seconds - self._looked_at < _GLIMPSE_SECONDS:
            return []
        self._looked_at = seconds
        tracker.see(frame, seconds)
        if not tracker.board and not tracker.shows_plain_surface():
            return []
        # A fine line is too small a change for the thumbnail.
        extraction = tracker.extraction(afresh=True)
        if extraction.problem:
            self.last_ink = None
            return []
        ink = InkPrint(extraction.drawing)
        if self.last_ink and ink.is_part_of(self.last_ink, _UNCHANGED_INK_SHARE):
            return []
        self.last_ink = ink
        return [Glimpsed(self._scanner.guess(extraction))]


class _Codes:
    """Reports a card's code once for each time that it is shown."""

    def __init__(self) -> None:
        self.thumbnail: Image | None = None
        self._last_code = ""
        self._looked_at = self._changed_at = self._code_seen_at = _NEVER

    def is_quiet(self, seconds: float) -> bool:
        return seconds - self._changed_at > _QUIET_SECONDS

    def look(self, frame: Image, seconds: float) -> list[Report]:
        if seconds - self._looked_at < _CODE_LOOK_SECONDS:
            return []
        in_view, self._looked_at = self._code_seen_at == self._looked_at, seconds
        small = thumbnail(frame)
        if self.thumbnail is None or changed_share(self.thumbnail, small) >= ANY_CHANGE:
            self.thumbnail, self._changed_at = small, seconds
        if self.is_quiet(seconds):
            self._code_seen_at = seconds if in_view else self._code_seen_at
            return []
        if not (code := read_code(frame)):
            return []
        is_new = code != self._last_code or seconds - self._code_seen_at > _SAME_CODE_SECONDS
        self._last_code, self._code_seen_at = code, seconds
        return [CodeShown(code)] if is_new else []
