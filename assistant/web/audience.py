"""What each page is shown. A seat's view goes to that seat's key and to no other."""

import threading
import unicodedata
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from functools import lru_cache
from itertools import chain
from typing import Any

from assistant.dialogue.effects import Say
from assistant.dialogue.views.view import Action, Clock, Pen, PublicView, SeatView, Sheet
from assistant.web.camera_page import CameraPage
from assistant.web.captions import Captions
from assistant.web.ink import Ink
from assistant.web.keys import KeyOwner, Keys
from assistant.web.limits import Refused
from assistant.web.shortcuts import Shortcuts
from models.errors import Problem

# Pages run the clock themselves, and are told again only if it is further out than this.
CLOCK_DRIFT_SECONDS = 0.4
# What a seat gets of the public view. A clue dealt on the table's screen is not among them.
SEAT_FIELDS = (
    *("mode", "phase", "held", "round", "title", "prompt", "scores", "winner", "sides", "track", "lobby"),
    *("notice", "tokens", "tally", "drawing", "drawings", "result", "turn", "gallery", "awards"),
    *("sheets", "messages", "answer", "lesson"),
)
TABLE_FIELDS = (
    *SEAT_FIELDS,
    *(
        "scene",
        "shown_clue",
        "wants_board",
        "gallery_asked",
        "pads",
        "pads_are_out",
        "may_instruct",
        "dictation",
    ),
)
NOT_BEGUN = PublicView(mode="", phase="setup", round=0, title="")
WAYS_TO_JOIN = ("join", "join_team")


@lru_cache(maxsize=32)
def _qr_code(link: str) -> str:
    import segno

    return str(segno.make_qr(link, error="m").svg_data_uri(border=4, light="#fff", omitsize=True))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


class Audience:
    """Holds the latest views, and says what each key may see and do. Any thread may call it."""

    def __init__(
        self, keys: Keys, ink: Ink, now: Callable[[], float], camera_page: CameraPage | None = None
    ) -> None:
        self._camera_page = camera_page
        self._keys = keys
        self._ink = ink
        self._now = now
        self._lock = threading.RLock()
        self._public = NOT_BEGUN
        self._seats: dict[str, SeatView] = {}
        self._clock: Clock | None = None
        self._clock_set_at = 0.0
        self._captions = Captions()
        self._shortcuts = Shortcuts()
        self.lan_address: str | None = None
        self.is_watched = False

    def publish(
        self, public: PublicView, seat_views: Iterable[SeatView], unfinished_lines: Container[int | None] = ()
    ) -> bool:
        """Takes the latest views, and returns whether any page has something new to show."""
        seats = {view.name: view for view in seat_views if view.name in public.seats}
        with self._lock:
            for gone in set(self._public.seats) - set(public.seats):
                self._keys.vacate(gone)
            clock_jumped = public.clock != self._public.clock and not self._clock_agrees(public.clock)
            if clock_jumped:
                self._clock, self._clock_set_at = public.clock, self._now()
            changed = replace(public, clock=self._public.clock) != self._public or seats != self._seats
            self._public, self._seats = public, seats
            self._ink.drop_scratch(but=[pad.name for pad in public.pads])
            return self._captions.release(unfinished_lines) or changed or clock_jumped

    def heard(self, text: str) -> None:
        with self._lock:
            self._captions.heard(text)

    def said(self, line: Say, aloud: bool) -> None:
        with self._lock:
            self._captions.said(line, aloud)

    def owner(self, key: str) -> KeyOwner | None:
        with self._lock:
            return self._keys.owner(key)

    @contextmanager
    def keys(self) -> Iterator[Keys]:
        with self._lock:
            yield self._keys

    def note_presence(self, seats: Iterable[str], *, watched: bool) -> None:
        with self._lock:
            self.is_watched = watched
            for seat in seats:
                self._keys.reclaim(seat)

    def release(self, name: str) -> None:
        """Ends the key of someone who is no longer in the game."""
        with self._lock:
            for seat in self._keys.seats:
                if _folded(seat) == _folded(name):
                    self._keys.release(seat)

    def is_taken(self, seat: str) -> bool:
        with self._lock:
            return self._keys.is_taken(seat)

    def join_code(self, seat: str | None) -> str:
        with self._lock:
            if seat is not None and seat not in self._public.seats:
                raise Problem(f"{seat} has no seat in this game.")
            return self._keys.new_code(seat)

    def openings(self, invitation: str) -> dict[str, Any]:
        """What a phone that scanned the QR code may choose from."""
        with self._lock:
            self._keys.check_invitation(invitation)
            free = [self.seat_view(seat) for seat in self._public.seats if not self._keys.is_taken(seat)]
            teams = [action.slots.get("team", "") for action in self._ways_to_join()]
            return {
                "free": [{"name": seat.name, "colour": seat.colour} for seat in free],
                "teams": [team for team in teams if team] or teams,
            }

    def way_to_join(self, invitation: str, team: str) -> Action:
        with self._lock:
            self._keys.check_invitation(invitation)
            for action in self._ways_to_join():
                if action.slots.get("team", "") == team:
                    return action
        raise Refused("This game can't take another player just now.", 409)

    def seat_named(self, name: str) -> str | None:
        return next((seat for seat in self._public.seats if _folded(seat) == _folded(name)), None)

    def join(self, request: object, address: str, old_key: str) -> tuple[KeyOwner, str]:
        with self._lock:
            before = self._keys.owner(old_key)
            match request:
                case {"invitation": str(invitation), "name": str(name)} if seat := self.seat_named(name):
                    owner, key = self._keys.redeem_invitation(invitation, seat)
                case {"code": str(code)}:
                    owner, key = self._keys.redeem_code(code, address)
                case _:
                    raise Refused("Give the code that the host said.")
            # A phone that took the wrong seat frees it by taking the right one.
            if before and before.seat and owner.seat not in (None, before.seat):
                self._keys.release(before.seat)
            return owner, key

    def is_playing(self, owner: KeyOwner) -> bool:
        with self._lock:
            return owner.seat is None or owner.seat in self._public.seats

    def seat_view(self, seat: str) -> SeatView:
        with self._lock:
            return self._seats.get(seat) or SeatView(seat, colour="")

    def actions(self, owner: KeyOwner) -> tuple[Action, ...]:
        return self._public.actions if owner.seat is None else self.seat_view(owner.seat).actions

    def may_hand_in(self, owner: KeyOwner) -> bool:
        return self._public.wants_board if owner.seat is None else self.seat_view(owner.seat).may_hand_in

    def may_draw_on(self, owner: KeyOwner, sheet: str) -> bool:
        """Whether this is the page's open pad. A pause counts, as the end of a stroke may be on its way."""
        return any(pad.name == sheet and pad.pen is not Pen.AWAY for pad in self._pads(owner))

    def draw(self, owner: KeyOwner, book: str, sheet: str, marks: list[object]) -> None:
        """Keeps a page's marks. Those that come after its time is up are dropped."""
        with self._lock:
            if book == self._ink.book and self.is_playing(owner) and self.may_draw_on(owner, sheet):
                self._ink.add(sheet, marks)

    def shows_picture(self, owner: KeyOwner, name: str) -> bool:
        public = self._public
        others = (each.drawings for each in (public, public.result, public.lesson) if each)
        on_show = (public.drawing, *chain(*others), *public.gallery)
        own = owner.seat is not None and self.seat_view(owner.seat).picture == name
        return own or any(drawing and drawing.picture == name for drawing in on_show)

    @property
    def finished_game(self) -> PublicView | None:
        public = self._public
        return public if public.phase == "over" else None

    def updates(
        self, owner: KeyOwner, sent: dict[tuple[str, str], int], *, with_state: bool
    ) -> list[dict[str, Any]]:
        """The messages that bring a page up to date. `sent` counts its marks, and is updated too."""
        with self._lock:
            if self._public is NOT_BEGUN:
                return []
            book, messages = self._ink.book, []
            wanted = [(book, sheet) for sheet in self._sheets(owner)]
            for gone in set(sent).difference(wanted):
                del sent[gone]
            for key in wanted:
                start = sent.get(key, 0)
                if (marks := self._ink.marks(key[1], start)) or key not in sent:
                    messages.append(
                        {"type": "ink", "book": book, "sheet": key[1], "from": start, "marks": marks}
                    )
                sent[key] = start + len(marks)
            return [*messages, self.state(owner)] if with_state else messages

    def state(self, owner: KeyOwner) -> dict[str, Any]:
        """Everything that one page shows, so that a page which missed anything needs only the next."""
        with self._lock:
            if not self.is_playing(owner):
                return {"type": "waiting", "seat": owner.seat}
            public = asdict(replace(self._public, actions=(), extras={}, scores=dict(self._public.scores)))
            clock = self._clock_now()
            state = {
                "type": "state",
                "game": {name: public[name] for name in (SEAT_FIELDS if owner.seat else TABLE_FIELDS)},
                "clock": clock and asdict(clock),
                "book": self._ink.book,
                "ink": self._sheets(owner),
                "replay": self._replay(),
                "captions": list(map(asdict, self._captions.for_page(is_phone=bool(owner.seat)))),
                "speaking": self._captions.speaking,
                "actions": [
                    {**vars(action), "slots": dict(action.slots)}
                    for action in self._shortcuts.assign(self.actions(owner))
                ],
            }
            if owner.seat is None:
                return {**state, "phones": self._phones(), "camera_invitation": self._camera_invitation()}
            seat = asdict(replace(self.seat_view(owner.seat), actions=()))
            return {**state, "seat": seat}

    def _pads(self, owner: KeyOwner) -> tuple[Sheet, ...]:
        if owner.seat is None:
            return self._public.pads
        pad = self.seat_view(owner.seat).pad
        return (pad,) if pad else ()

    def _replay(self) -> str | None:
        """The sheet of the drawing that is on show, if it was made on a pad."""
        drawing = self._public.drawing
        return self._ink.sheet_of(drawing.picture) if drawing else None

    def _sheets(self, owner: KeyOwner) -> list[str]:
        """All that this page may see the strokes of. A phone that is drawing sees only its own."""
        if not self.is_playing(owner):
            return []
        own = self._pads(owner)
        if owner.seat and own and own[0].pen is not Pen.AWAY:
            return [own[0].name]
        names = [*(sheet.name for sheet in (*own, *self._public.sheets)), self._replay()]
        return list(dict.fromkeys(filter(None, names)))

    def _ways_to_join(self) -> list[Action]:
        return [action for action in self._public.actions if action.intent in WAYS_TO_JOIN and action.asks]

    def _phones(self) -> dict[str, Any] | None:
        if self.lan_address is None:
            return None
        return {
            "address": self.lan_address,
            "qr": _qr_code(f"http://{self.lan_address}/#{self._keys.invitation}"),
            "taken": [seat for seat in self._public.seats if self._keys.is_taken(seat)],
            "free": [seat for seat in self._public.seats if not self._keys.is_taken(seat)],
        }

    def _camera_invitation(self) -> dict[str, Any] | None:
        invitation = self._camera_page.invitation() if self._camera_page else None
        return {"qr": _qr_code(invitation[0]), "number": invitation[1]} if invitation else None

    def _clock_now(self) -> Clock | None:
        if self._clock is None or not self._clock.running:
            return self._clock
        left = self._clock.seconds_left - (self._now() - self._clock_set_at)
        return replace(self._clock, seconds_left=max(0.0, left))

    def _clock_agrees(self, clock: Clock | None) -> bool:
        mine = self._clock_now()
        if mine is None or clock is None or not (mine.running and clock.running):
            return mine == clock
        drift_seconds = abs(mine.seconds_left - clock.seconds_left)
        return mine.seconds_total == clock.seconds_total and drift_seconds < CLOCK_DRIFT_SECONDS
