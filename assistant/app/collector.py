"""Turns the ink on the pads into the dialogue's events: when it is handed in, and when its time is up."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from assistant.app.host import Host
from assistant.app.scans import Scans
from assistant.dialogue import events
from assistant.dialogue.narration.prompting import watching
from assistant.dialogue.shared import boards, pads
from assistant.web.ink import ERASER, Ink, as_png, visible
from vision.results import Want

# Where the AI guesses along the way. Oftener would keep a small box's processor busy.
GLIMPSE_SECONDS = 1.5


class Background(Protocol):
    def __call__(self, job: Callable[[], Any], then: Callable[[Any], None]) -> None:
        """Does `job` off the loop's thread, and hands its result to `then` on it."""


@dataclass(frozen=True)
class _Look:
    """What is known about a sheet, as it was when it had so many marks."""

    marks: int = 0
    has_drawing: bool = False
    is_glimpsed: bool = False


class Collector:
    def __init__(
        self,
        host: Host,
        handle: Callable[[events.Event], None],
        ink: Ink,
        scans: Scans,
        background: Background,
        now: Callable[[], float],
    ) -> None:
        self._host, self._handle, self._ink, self._scans = host, handle, ink, scans
        self._background, self._now = background, now
        self._looks: dict[str, _Look] = {}
        self._on_paper: set[str] = set()
        self._scanning: set[str] = set()
        self._glimpsed_at = float("-inf")

    def forget(self) -> None:
        """Starts afresh, for another game."""
        self._looks, self._on_paper = {}, set()

    def expect_photo(self, seat: str | None, *, coming: bool) -> None:
        """Notes whether a photograph is coming. While it is, that pad is neither taken nor skipped."""
        talk = self._host.talk
        name = seat or (talk.game.owed[0] if talk.phase in boards.ASKING else "")
        if sheet := pads.sheets(talk).get(name):
            (self._on_paper.add if coming else self._on_paper.discard)(sheet)

    def tell_what_is_drawn(self) -> None:
        """Tells the dialogue whose pads have ink, and who is choosing a photograph, if that has changed."""
        talk = self._host.talk
        sheets = pads.sheets(talk)
        for name, sheet in sheets.items():
            self._ink.note_subject(sheet, pads.subject(talk, name))
        inked = frozenset(name for name, sheet in sheets.items() if self._look(sheet).has_drawing)
        on_paper = frozenset(name for name, sheet in sheets.items() if sheet in self._on_paper)
        if (inked, on_paper) != (talk.connections.inked, talk.connections.on_paper):
            self._handle(events.PadsChanged(inked, on_paper))

    def collect(self) -> None:
        """Starts on the pads whose time is up. They must be closed to new ink by now."""
        talk = self._host.talk
        due, may_glimpse = pads.due(talk), watching(talk) is Want.GLIMPSES
        for name, sheet in pads.sheets(talk).items():
            if sheet in self._scanning or not pads.is_on_its_way(talk, name):
                continue
            if name in due:
                self.scan(sheet, name, partial(self._take, name, sheet))
            elif may_glimpse and not self._look(sheet).is_glimpsed:
                self._glimpse(name, sheet)

    def scan(self, sheet: str, seat: str | None, then: Callable[[events.Event], None]) -> None:
        """Hands `then` the event of this sheet's being shown, unless its game is over by then."""
        marks, book, talk = self._ink.marks(sheet), self._ink.book, self._host.talk

        def scan() -> events.Event:
            return self._scans.shown(self._scans.scan(as_png(marks)), talk, events.Source.PAGE, seat)

        def scanned(event: events.Event) -> None:
            self._scanning.discard(sheet)
            if book != self._ink.book:
                return
            seen = event.sighting if isinstance(event, events.BoardShown) and event.sighting.guesses else None
            self._looks[sheet] = _Look(len(marks), has_drawing=bool(seen), is_glimpsed=True)
            if seen:
                self._ink.note_picture(sheet, seen.picture)
            then(event)

        self._scanning.add(sheet)
        self._background(scan, scanned)

    def _look(self, sheet: str) -> _Look:
        look = self._looks.get(sheet, _Look())
        if self._ink.marks(sheet, look.marks):
            marks = self._ink.marks(sheet)
            look = _Look(len(marks), any(piece["colour"] != ERASER for piece in visible(marks)))
            self._looks[sheet] = look
        return look

    def _is_current(self, name: str, sheet: str) -> bool:
        return pads.sheets(self._host.talk).get(name) == sheet

    def _take(self, name: str, sheet: str, event: events.Event) -> None:
        if isinstance(event, events.BoardShown) and event.sighting.guesses and self._is_current(name, sheet):
            self._handle(events.PadTaken(name, event.sighting))

    def _glimpse(self, name: str, sheet: str) -> None:
        def seen(event: events.Event) -> None:
            self._glimpsed_at = self._now()
            if (
                isinstance(event, events.BoardShown)
                and event.sighting.guesses
                and self._is_current(name, sheet)
            ):
                self._handle(events.Glimpse(event.sighting))

        if self._now() - self._glimpsed_at >= GLIMPSE_SECONDS:
            self.scan(sheet, name, seen)
