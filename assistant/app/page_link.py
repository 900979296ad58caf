"""Joins the pages to the dialogue: their reports become events, and the talk becomes their views."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from assistant.app.collector import Background, Collector
from assistant.app.director import Director
from assistant.app.host import Host, Typed
from assistant.app.scans import Scans
from assistant.decks import Deck, read_deck
from assistant.dialogue import events
from assistant.dialogue.effects import Say
from assistant.dialogue.views import sheets
from assistant.dialogue.views.view import Pen, PublicView
from assistant.storage.home import cause_of
from assistant.web import reports
from assistant.web.audience import WAYS_TO_JOIN
from assistant.web.pages import Pages
from intents.english.names import split_names
from intents.heard import Command, Heard, Verdict
from models.errors import Problem


class PageLink:
    def __init__(
        self,
        pages: Pages,
        host: Host,
        handle: Callable[[events.Event | Typed], None],
        scans: Scans,
        background: Background,
        now: Callable[[], float],
    ) -> None:
        self._pages, self._host, self._handle = pages, host, handle
        self._scans, self._background = scans, background
        self._director = Director(now)
        self._collector = Collector(host, handle, pages.ink, scans, background, now)

    @property
    def is_busy(self) -> bool:
        """Whether what the pages show will change with time alone."""
        return self._director.is_busy

    def begin_game(self, name: str | None) -> None:
        self._collector.forget()
        self._pages.begin_game(name)

    def resume_game(self, name: str | None) -> bool:
        """Returns whether the game was open to phones."""
        self._collector.forget()
        return self._pages.resume_game(name)

    def said(self, line: Say) -> None:
        self._director.said(line)

    def notice_ink(self) -> None:
        self._collector.tell_what_is_drawn()

    def publish(self) -> PublicView:
        """Brings the pages up to date, and returns what the table shows."""
        self.notice_ink()
        talk = self._host.talk
        shot = self._director.shot(talk, self._host.view())
        for line in shot.lines:
            self._pages.said(line, aloud=talk.has("speaker") and talk.has("voice"))
        self._pages.publish(shot.public, shot.seats, talk.voice.unfinished)
        self._collector.collect()
        return shot.public

    def take(self, report: reports.Report) -> None:
        match report:
            case reports.Pressed(seat, intent, slots, answer):
                for each in _each_name(intent, slots):
                    answer(self._refusal_of(_pressed(intent, each, seat), seat))
            case reports.TextSent(seat, text, is_instruction, answer):
                words = events.Said(Heard(Verdict.IGNORE, text=text), events.Source.PAGE, seat)
                answer(
                    self._refusal_of(words if is_instruction else Typed(text, events.Source.PAGE, seat), seat)
                )
            case reports.PadHandedIn():
                self._hand_in_pad(report)
            case reports.PhotoComing(seat, coming):
                self._collector.expect_photo(seat, coming=coming)
            case reports.PhotoSent():
                self._hand_in_photo(report)
            case reports.WordsSent():
                self._take_words(report)
            case reports.Arrived(intent, slots, answer):
                seats = self._host.talk.seats
                self._handle(_pressed(intent, slots, None))
                # The phone asks for its seat as soon as it is answered.
                self.publish()
                answer("" if self._host.talk.seats != seats else " ".join(self._host.talk.voice.last_turn))
            case reports.SeatConnected(seat, first):
                self._handle(events.PhoneChanged(seat, connected=True, new=first))
            case reports.SeatDisconnected(seat):
                self._handle(events.PhoneChanged(seat, connected=False))
            case reports.ClueReceived(seat, clue):
                self._handle(events.ClueSeen(seat, clue))

    def code_for(self, seat: str) -> events.Notice:
        try:
            return events.Notice(
                "phones.code", {"name": seat, "digits": " ".join(self._pages.join_code(seat))}
            )
        except Problem as problem:
            return _problem(str(problem))

    def _hand_in_pad(self, sent: reports.PadHandedIn) -> None:
        def hand_in(event: events.Event) -> None:
            # A second press, or the end of the time, may have come first.
            talk = self._host.talk
            pads = [sheets.pad_of(talk, sent.seat)] if sent.seat else sheets.table_pads(talk)
            if any(pad and pad.name == sent.sheet and pad.pen is not Pen.AWAY for pad in pads):
                sent.answer(self._refusal_of(event, sent.seat))

        self._collector.scan(sent.sheet, sent.seat, hand_in)

    def _hand_in_photo(self, sent: reports.PhotoSent) -> None:
        def scan() -> tuple[events.Event, str]:
            seen = self._scans.scan(sent.picture)
            fault = str(seen) if isinstance(seen, Problem) else ""
            return self._scans.shown(seen, talk, events.Source.PAGE, sent.seat), fault

        def hand_in(scanned: tuple[events.Event, str]) -> None:
            event, fault = scanned
            refusal = self._refusal_of(event, sent.seat)
            sent.answer(fault or refusal)

        talk = self._host.talk
        self._background(scan, hand_in)

    def _take_words(self, sent: reports.WordsSent) -> None:
        for_classic = getattr(self._host.talk.game, "mode", None) == "classic"

        def read() -> Deck | Problem:
            deck = _deck_in(sent, categories=for_classic)
            if isinstance(deck, Deck) and not for_classic:
                self._scans.guesser.include(deck.words)
            return deck

        def use(deck: Deck | Problem) -> None:
            if isinstance(deck, Problem):
                return sent.answer(str(deck))
            words = {entry.word: entry.category or "" for entry in deck.entries}
            self._handle(events.WordsGiven(words, sent.name))
            # The first note is the count, which has just been said.
            for remark in deck.notes[1:]:
                self._handle(_problem(f"{sent.name}: {remark}."))
            return sent.answer("")

        self._background(read, use)

    def _refusal_of(self, event: events.Event | Typed, seat: str | None) -> str:
        """Handles what a page sent. The table's refusals are spoken, and a phone's are returned."""
        before = self._host.talk.marks.errors
        self._handle(replace(event, seat=seat) if isinstance(event, events.Notice) else event)
        errors = self._host.talk.marks.errors
        return errors.get(seat, "") if seat and errors is not before else ""


def _pressed(intent: str, slots: Mapping[str, str], seat: str | None) -> events.Said:
    return events.Said(Heard(Verdict.ACCEPT, (Command(intent, slots),)), events.Source.PAGE, seat)


def _each_name(intent: str, slots: Mapping[str, str]) -> list[Mapping[str, str]]:
    """The slots of each command in a press. The box for a new player takes several, with commas."""
    several = intent in WAYS_TO_JOIN and "," in slots.get("name", "")
    return [{**slots, "name": name} for name in split_names(slots["name"])] if several else [slots]


def _problem(fault: str) -> events.Notice:
    return events.Notice("device.problem", {"fault": fault})


def _deck_in(sent: reports.WordsSent, *, categories: bool) -> Deck | Problem:
    """Reads a list as `--deck` would. Its name is the sender's, so only a plain ending of it is used."""
    if not sent.content:
        return Deck(())
    ending = PurePath(sent.name).suffix
    try:
        with TemporaryDirectory() as folder:
            path = Path(folder) / f"list{ending if ending[1:].isalnum() else ''}"
            path.write_bytes(sent.content)
            return read_deck(path, categories=categories)
    except OSError as error:
        return Problem(f"Can't read {sent.name}: {cause_of(error)}.")
    except Problem as problem:
        return Problem(str(problem).replace(str(path), sent.name))
