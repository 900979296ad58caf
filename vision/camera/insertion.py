"""Gives one scan for one insertion of a board.

What was scanned is remembered by its ink. So a nudge, a shadow or a passer-by never scans a board twice,
and a swap with no empty frame between is new.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto

from models.sketch.normalise import Image
from vision.camera.hints import HintPacer
from vision.camera.likeness import InkPrint, changed_share
from vision.camera.tracker import Tracker
from vision.guessing.scanner import Scanner
from vision.ink.extraction import Extraction
from vision.results import Aimed, Hint, Hinted, HolderLearnt, Recognition, Remark, Report, Scanned

# Shorter scans boards that are still on their way in; longer makes the host feel slow.
STEADY_SECONDS = 0.45
# A board that has kept still this long will most likely stay so.
_HEAD_START_SECONDS = 0.15
# A board hidden for less than this, by something that is not the empty holder, has not been taken out.
_HIDDEN_SECONDS = 4.0
# A player gets this long to settle before any hint, and this long to stop moving.
_SETTLE_SECONDS, _RESTLESS_SECONDS = 0.8, 3.0
# Of two prints of ink, the share that must agree for an early guess to stand.
_SAME_INK_SHARE = 0.98
# A view is the empty one again if less than this share of it differs, by this many levels of 255.
_EMPTY_AGAIN_SHARE, _EMPTY_AGAIN_LEVELS = 0.03, 8
# With more of its middle covered than this, a board may not show all its ink.
_PARTLY_HIDDEN_SHARE = 0.01


class State(Enum):
    EMPTY = auto()  # To MOVING, when a board comes into view.
    MOVING = auto()  # To any other, once the view has been still for STEADY_SECONDS.
    FAULTY = auto()  # Still, but not fit to scan. The player gets hints.
    SCANNED = auto()  # To MOVING at a nudge, and to EMPTY once the board has gone.


@dataclass
class _LastBoard:
    """The board last scanned, until it has gone."""

    ink: InkPrint
    seen_at: float


@dataclass(frozen=True)
class _SteadyView:
    """A view that has been judged, so that it is not judged again while nothing changes."""

    extraction: Extraction
    fault: Hinted | None = None


@dataclass(frozen=True)
class _EarlyGuess:
    """The one try at a guess for a spell of stillness. It holds none if the board was not fit to scan."""

    still_since: float
    guess: tuple[InkPrint, Recognition] | None = None


class Insertions:
    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner
        self._hints = HintPacer()
        self._state = State.EMPTY
        self._last_board: _LastBoard | None = None
        self._steady: _SteadyView | None = None
        self._early: _EarlyGuess | None = None
        self._empty_thumbnail: Image | None = None
        self._moving_since = 0.0

    def begin(self, seconds: float) -> None:
        """Starts on a new spell of watching. The last board is remembered, since it may still be there."""
        self._hints.forget()
        self._early, self._moving_since = None, seconds
        self._board_was_seen(seconds)

    def follow(self, tracker: Tracker, frame: Image, seconds: float, *, for_holder: bool) -> list[Report]:
        """Reports what one more frame brings. `for_holder` has a steady board mark the holder, unscanned."""
        moved = tracker.see(frame, seconds)
        still_seconds = seconds - tracker.still_since
        if self._forgets_board(tracker, seconds):
            return []
        if still_seconds < STEADY_SECONDS:
            if still_seconds >= _HEAD_START_SECONDS and not for_holder:
                self._guess_early(tracker)
            return self._while_moving(tracker, moved, seconds)
        self._moving_since = seconds
        reports: list[Report] = []
        if self._steady is None or self._steady.extraction is not tracker.extraction():
            fault, reports = self._judge(tracker, seconds, for_holder)
            self._steady = _SteadyView(tracker.extraction(), fault)
        if self._state is not State.EMPTY:
            self._board_was_seen(seconds)
        if self._steady.fault and still_seconds >= _SETTLE_SECONDS:
            return self._hints.if_due(self._steady.fault, tracker.still_since, seconds)
        return reports

    def await_removal(self, tracker: Tracker, frame: Image, seconds: float) -> None:
        """Notes when the last board goes. Most come out during the verdict, and the next may look alike."""
        if not self._last_board:
            return
        if tracker.see(frame, seconds) and not tracker.board:
            self._state = State.SCANNED if tracker.drawing_fills_view() else State.EMPTY
        if tracker.board or self._state is State.SCANNED:
            self._board_was_seen(seconds)
        self._forgets_board(tracker, seconds)

    def note_scan(self, extraction: Extraction, seconds: float) -> None:
        """Remembers a board that was scanned on request, so that it is not scanned again."""
        self._last_board, self._steady = _LastBoard(InkPrint(extraction.drawing), seconds), None

    def _while_moving(self, tracker: Tracker, moved: bool, seconds: float) -> list[Report]:
        if not tracker.board:
            self._moving_since = seconds
            return []
        self._state = State.MOVING
        self._board_was_seen(seconds)
        centring = tracker.target.centring(tracker.board)
        reports: list[Report] = [Aimed(centring)] if moved and not self._last_board else []
        if seconds - self._moving_since > _RESTLESS_SECONDS:
            hinted = tracker.misplacement() or Hinted(Hint.HOLD_STILL, centring)
            reports += self._hints.if_due(hinted, tracker.still_since, seconds)
        return reports

    def _judge(
        self, tracker: Tracker, seconds: float, for_holder: bool
    ) -> tuple[Hinted | None, list[Report]]:
        """Decides what a steady view is: nothing, a board with a fault, the last board, or a new one.

        Returns its fault, or else what there is to report.
        """
        extraction = tracker.extraction()
        fills_view = not for_holder and tracker.drawing_fills_view()
        nothing = not fills_view and (not tracker.board or tracker.is_furniture())
        self._state = State.EMPTY if nothing else State.FAULTY
        if for_holder and tracker.board and not nothing:
            # A holder may stand well back on the table.
            fault = tracker.target.hint(tracker.board, extraction.found.mask, least_share=0)
            return fault, [] if fault else [HolderLearnt(tracker.target.holder_at(tracker.board))]
        fault = tracker.fault()
        distant = fault is not None and fault.hint is Hint.CLOSER
        if not self._last_board and (nothing or distant or extraction.problem is Hint.BLANK):
            self._empty_thumbnail = tracker.thumbnail
        if nothing or extraction.problem:
            return fault, []
        ink = InkPrint(extraction.drawing)
        if self._is_last_board(ink, extraction):
            self._state = State.SCANNED
            return None, []
        if fault:
            return fault, []
        self._state, self._last_board = State.SCANNED, _LastBoard(ink, seconds)
        self._hints.forget()
        return None, [Scanned(self._guess(extraction, ink))]

    def _guess_early(self, tracker: Tracker) -> None:
        """Guesses while the board proves that it is steady, so that its guess is ready by then."""
        if self._early and self._early.still_since == tracker.still_since:
            return
        extraction, guess = tracker.extraction(), None
        if not extraction.problem and (tracker.board or tracker.drawing_fills_view()) and not tracker.fault():
            ink = InkPrint(extraction.drawing)
            if not self._is_last_board(ink, extraction):
                guess = ink, self._scanner.guess(extraction)
        self._early = _EarlyGuess(tracker.still_since, guess)

    def _guess(self, extraction: Extraction, ink: InkPrint) -> Recognition:
        early, self._early = self._early, None
        if early and early.guess:
            early_ink, recognition = early.guess
            if ink.is_part_of(early_ink, _SAME_INK_SHARE) and early_ink.is_part_of(ink, _SAME_INK_SHARE):
                writing = [remark for remark in recognition.remarks if remark is Remark.WRITING]
                return replace(recognition, remarks=(*extraction.remarks, *writing))
        return self._scanner.guess(extraction)

    def _is_last_board(self, ink: InkPrint, extraction: Extraction) -> bool:
        partly_hidden = extraction.found.covered_share > _PARTLY_HIDDEN_SHARE
        return self._last_board is not None and ink.is_like(self._last_board.ink, partly_hidden)

    def _board_was_seen(self, seconds: float) -> None:
        if self._last_board:
            self._last_board.seen_at = seconds

    def _forgets_board(self, tracker: Tracker, seconds: float) -> bool:
        """Forgets the last board if it has gone, and returns whether it did."""
        if not self._last_board:
            return False
        empty = self._empty_thumbnail
        # With no empty view to go by, a second without a board has to do.
        patience = 2 * STEADY_SECONDS if empty is None else _HIDDEN_SECONDS
        in_view = tracker.board and self._state is not State.EMPTY
        has_gone = (not in_view and seconds - self._last_board.seen_at >= patience) or (
            empty is not None
            and changed_share(empty, tracker.thumbnail, _EMPTY_AGAIN_LEVELS) < _EMPTY_AGAIN_SHARE
        )
        if has_gone:
            self._state, self._last_board, self._steady = State.EMPTY, None, None
        return has_gone
