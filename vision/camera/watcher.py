"""One scan for one insertion: empty → moving → steady → scanned → removed. No threads, and no clock.

What was scanned is remembered by its ink. So a nudge, a shadow or a passer-by never scans a board twice,
and a swap with no empty frame between is new.
"""

from dataclasses import replace
from enum import Enum, auto

from models.sketch.normalise import Image
from vision.board.codes import read_code
from vision.camera.aiming import Target
from vision.camera.likeness import InkPrint, changed_share, thumbnail
from vision.camera.tracker import ANY_CHANGE, Tracker
from vision.guessing.scanner import Scanner
from vision.ink.extraction import Extraction
from vision.ink.screen import is_chalked, light_and_dark_swapped
from vision.results import (
    Aimed,
    CodeShown,
    Glimpsed,
    Hint,
    Hinted,
    Holder,
    HolderLearnt,
    Recognition,
    Removed,
    Report,
    Scanned,
    Want,
)

# Shorter scans boards that are still on their way in; longer makes the host feel slow.
STEADY_SECONDS = 0.45
# A board that has kept still this long will most likely stay so.
_HEAD_START_SECONDS = 0.15
# A board hidden for less than this, by something that is not the empty holder, has not been taken out.
_HIDDEN_SECONDS = 4.0
# A player gets this long to settle before any hint, and this long to stop moving.
_SETTLE_SECONDS, _RESTLESS_SECONDS = 0.8, 3.0
_NEXT_HINT_SECONDS, _SAME_HINT_SECONDS = 2.5, 6.0
_GLIMPSE_SECONDS = 0.7
_CODE_LOOK_SECONDS, _SAME_CODE_SECONDS = 0.25, 3.0
# With no change for this long, a view is not looked at closely until there is one.
_QUIET_SECONDS = 1.5
_NEVER = float("-inf")


class Stage(Enum):
    EMPTY = auto()
    MOVING = auto()
    STEADY = auto()  # Still, but not fit to scan.
    SCANNED = auto()


class Watcher:
    def __init__(self, scanner: Scanner, holder: Holder | None = None) -> None:
        self.holder = holder
        self.wanted = Want.NOTHING
        self.stage = Stage.EMPTY
        self._scanner = scanner
        self._tracker: Tracker | None = None
        self._forced = False
        self._scanned: InkPrint | None = None
        self._early: tuple[InkPrint, Recognition] | None = None
        self._early_since = _NEVER
        self._judged: Extraction | None = None
        self._fault: Hinted | None = None
        self._empty_view: Image | None = None
        self._board_seen_at = self._unsettled_since = self._looked_at = self._hinted_at = _NEVER
        self._last_hint: Hint | None = None
        self._glimpsed: InkPrint | None = None
        self._code, self._code_seen_at = "", _NEVER
        self._code_view: Image | None = None
        self._code_view_since = _NEVER

    def want(self, wanted: Want) -> None:
        if wanted != self.wanted:
            self.wanted, self._glimpsed, self._last_hint, self._early = wanted, None, None, None
            self._code_view = None
            self._tracker = self._tracker if wanted is Want.NOTHING else None

    def scan_now(self) -> None:
        """The next frame is scanned, whatever it shows."""
        self._forced = True

    def is_quiet(self, seconds: float) -> bool:
        if self.wanted is Want.CODES:
            return seconds - self._code_view_since > _QUIET_SECONDS
        return self._tracker is not None and seconds - self._tracker.changed_at > _QUIET_SECONDS

    def feed(self, frame: Image, seconds: float) -> list[Report]:
        if self._forced:
            self._forced = False
            return [self._force_scan(frame, seconds)]
        if self.wanted is Want.NOTHING:
            return self._await_removal(frame, seconds)
        if self.wanted is Want.CODES:
            return self._look_for_code(frame, seconds)
        target = Target((frame.shape[1], frame.shape[0]), self.holder if self.wanted is Want.BOARD else None)
        if self._tracker is None or self._tracker.target != target:
            self._tracker = Tracker(target)
            self._board_seen_at = self._unsettled_since = seconds
        if self.wanted is Want.GLIMPSES:
            return self._glimpse(self._tracker, frame, seconds)
        return self._follow_insertion(self._tracker, frame, seconds)

    def _follow_insertion(self, tracker: Tracker, frame: Image, seconds: float) -> list[Report]:
        moved = tracker.see(frame, seconds)
        still_seconds = seconds - tracker.still_since
        if self._scanned and self._has_gone(tracker, seconds):
            return self._forget_board()
        if still_seconds < STEADY_SECONDS:
            if still_seconds >= _HEAD_START_SECONDS:
                self._guess_early(tracker)
            return self._while_moving(tracker, moved, seconds)
        self._unsettled_since = seconds
        if (reading := tracker.reading()) is not self._judged:
            self._judged = reading
            if sights := self._judge(tracker, reading):
                self._board_seen_at = seconds
                return sights
        if self.stage is not Stage.EMPTY:
            self._board_seen_at = seconds
        return self._hint(self._fault, seconds) if self._fault and still_seconds >= _SETTLE_SECONDS else []

    def _while_moving(self, tracker: Tracker, moved: bool, seconds: float) -> list[Report]:
        if not tracker.board:
            self._unsettled_since = seconds
            return []
        self.stage, self._board_seen_at = Stage.MOVING, seconds
        centring = tracker.target.centring(tracker.board)
        sights: list[Report] = [Aimed(centring)] if moved and not self._scanned else []
        if seconds - self._unsettled_since > _RESTLESS_SECONDS:
            sights += self._hint(tracker.misplacement() or Hinted(Hint.HOLD_STILL, centring), seconds)
        return sights

    def _judge(self, tracker: Tracker, reading: Extraction) -> list[Report]:
        """Decides what a steady view is: nothing, a board with a fault, the last board, or a new one."""
        fills_view = self.wanted is not Want.HOLDER and tracker.drawing_fills_view()
        nothing = not fills_view and (not tracker.board or tracker.is_furniture())
        self.stage = Stage.EMPTY if nothing else Stage.STEADY
        if self.wanted is Want.HOLDER and not nothing:
            return self._learn_holder(tracker)
        self._fault = tracker.fault()
        distant = self._fault is not None and self._fault.hint is Hint.CLOSER
        if not self._scanned and (nothing or distant or reading.problem is Hint.BLANK):
            self._empty_view = tracker.thumbnail
        if nothing:
            return []
        ink = None if reading.problem else InkPrint(reading.drawing)
        if ink and self._scanned and ink.is_like(self._scanned, reading.found.covered_share > 0.01):
            self.stage, self._fault = Stage.SCANNED, None
            return []
        if self._fault:
            return []
        swapped: list[Report] = [Removed()] if self._scanned else []
        self.stage, self._scanned, self._last_hint = Stage.SCANNED, ink, None
        return [*swapped, Scanned(self._guess(reading, ink))]

    def _guess_early(self, tracker: Tracker) -> None:
        """While the board proves that it is steady, so that its guess is ready by then."""
        if self._early_since == tracker.still_since or self.wanted is Want.HOLDER:
            return
        self._early_since, self._early = tracker.still_since, None
        reading = tracker.reading()
        if not reading.problem and (tracker.board or tracker.drawing_fills_view()) and not tracker.fault():
            ink = InkPrint(reading.drawing)
            if not (self._scanned and ink.is_like(self._scanned, reading.found.covered_share > 0.01)):
                self._early = ink, self._scanner.guess(reading)

    def _guess(self, reading: Extraction, ink: InkPrint | None) -> Recognition:
        early, self._early = self._early, None
        if ink and early and ink.is_part_of(early[0], 0.98) and early[0].is_part_of(ink, 0.98):
            return replace(early[1], remarks=reading.remarks)
        return self._scanner.guess(reading)

    def _learn_holder(self, tracker: Tracker) -> list[Report]:
        assert tracker.board
        # A holder may stand well back on the table.
        self._fault = tracker.target.hint(tracker.board, tracker.reading().found.mask, least_share=0)
        if self._fault:
            return []
        self.holder = tracker.target.holder_at(tracker.board)
        self.want(Want.NOTHING)
        return [HolderLearnt(self.holder)]

    def _await_removal(self, frame: Image, seconds: float) -> list[Report]:
        """Boards mostly come out during the verdict, and the next may look just the same."""
        tracker = self._tracker
        if not self._scanned or not tracker or tracker.target.frame_size != frame.shape[1::-1]:
            return []
        if tracker.see(frame, seconds) and not tracker.board:
            self.stage = Stage.SCANNED if tracker.drawing_fills_view() else Stage.EMPTY
        if tracker.board or self.stage is Stage.SCANNED:
            self._board_seen_at = seconds
        return self._forget_board() if self._has_gone(tracker, seconds) else []

    def _forget_board(self) -> list[Report]:
        self.stage, self._scanned, self._judged = Stage.EMPTY, None, None
        return [Removed()]

    def _has_gone(self, tracker: Tracker, seconds: float) -> bool:
        if self._empty_view is not None and changed_share(self._empty_view, tracker.thumbnail, 8) < 0.03:
            return True
        # With no empty view to go by, a second without a board has to do.
        patience = 2 * STEADY_SECONDS if self._empty_view is None else _HIDDEN_SECONDS
        in_view = tracker.board and self.stage is not Stage.EMPTY
        return not in_view and seconds - self._board_seen_at >= patience

    def _hint(self, hinted: Hinted, seconds: float) -> list[Report]:
        unheeded = (
            hinted.hint == self._last_hint and self._tracker and self._tracker.still_since < self._hinted_at
        )
        if seconds - self._hinted_at < (_SAME_HINT_SECONDS if unheeded else _NEXT_HINT_SECONDS):
            return []
        self._last_hint, self._hinted_at = hinted.hint, seconds
        return [hinted]

    def _force_scan(self, frame: Image, seconds: float) -> Scanned:
        """In the holder if a board is there, or else wherever one is."""
        if is_chalked(frame):
            frame = light_and_dark_swapped(frame)
        tracker = Tracker(Target((frame.shape[1], frame.shape[0]), self.holder))
        tracker.see(frame, seconds)
        if not tracker.board:
            tracker = Tracker(replace(tracker.target, holder=None))
            tracker.see(frame, seconds)
        reading = tracker.reading()
        # Ink with no board is paper that fills the view, unless the view is full of other things.
        if not tracker.board and reading.problem is not Hint.TOO_DARK and not tracker.shows_plain_surface():
            return Scanned(Recognition((), Hint.NO_BOARD))
        if not reading.problem:
            self._scanned, self._board_seen_at, self._judged = InkPrint(reading.drawing), seconds, None
        return Scanned(self._scanner.guess(reading))

    def _glimpse(self, tracker: Tracker, frame: Image, seconds: float) -> list[Report]:
        if seconds - self._looked_at < _GLIMPSE_SECONDS:
            return []
        self._looked_at = seconds
        tracker.see(frame, seconds)
        if not tracker.board and not tracker.shows_plain_surface():
            return []
        # A fine line is too small a change for the thumbnail.
        reading = tracker.reading(afresh=True)
        ink = None if reading.problem else InkPrint(reading.drawing)
        if not ink or (self._glimpsed and ink.is_part_of(self._glimpsed, 0.97)):
            self._glimpsed = ink and self._glimpsed
            return []
        self._glimpsed = ink
        return [Glimpsed(self._scanner.guess(reading))]

    def _look_for_code(self, frame: Image, seconds: float) -> list[Report]:
        if seconds - self._looked_at < _CODE_LOOK_SECONDS:
            return []
        in_view, self._looked_at = self._code_seen_at == self._looked_at, seconds
        small = thumbnail(frame)
        if self._code_view is None or changed_share(self._code_view, small) >= ANY_CHANGE:
            self._code_view, self._code_view_since = small, seconds
        if self.is_quiet(seconds):
            self._code_seen_at = seconds if in_view else self._code_seen_at
            return []
        if not (text := read_code(frame)):
            return []
        is_new = text != self._code or seconds - self._code_seen_at > _SAME_CODE_SECONDS
        self._code, self._code_seen_at = text, seconds
        return [CodeShown(text)] if is_new else []
