"""The loop with real devices and real time. Every device reports to one queue, which one thread reads."""

import queue
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace

from assistant.app.devices import Devices
from assistant.app.host import Host, Typed
from assistant.app.loop import Loop
from assistant.app.scans import Scans
from assistant.audio import reports as sound
from assistant.audio.system import SoundSystem
from assistant.dialogue import events
from assistant.dialogue.effects import (
    AimTone,
    AskForCode,
    Caption,
    Do,
    Effect,
    Remember,
    Say,
    Sound,
    Withdraw,
)
from assistant.dialogue.narration.forecast import likely_lines, opening_line
from assistant.dialogue.state.preferences import Preferences
from assistant.dialogue.state.timer import Run
from assistant.storage.keeper import Keeper
from assistant.terminal.screens import Screen
from assistant.web import reports as web
from intents.heard import Command, Heard, Verdict
from models.errors import Problem
from vision import results

TIMER_TICK_SECONDS, IDLE_TICK_SECONDS = 0.1, 1.0
# No event takes this long to handle, so a longer gap means that the computer slept.
SLEEP_GAP_SECONDS = 5.0
# A line that can't be spoken gets time to be read, since a count-in or a "look away" depends on it.
READING_SECONDS_PER_WORD, MAX_READING_SECONDS = 0.25, 2.0
# A guess and its verdict each stay this long, however short, so that the pages can show them.
REVEAL_CUES, REVEAL_SECONDS = ("scan", "right", "wrong"), 2.5
GOODBYE_SECONDS = 5.0


@dataclass(frozen=True)
class Keyed:
    """A line from the keyboard."""

    text: str


Inbox = queue.SimpleQueue[Keyed | sound.Report | web.Report | results.Report | Callable[[], None]]


def _pressed(intent: str, slots: Mapping[str, str], seat: str | None) -> events.Said:
    return events.Said(Heard(Verdict.ACCEPT, (Command(intent, slots),)), events.Source.PAGE, seat)


class LiveLoop(Loop):
    def __init__(
        self, host: Host, keeper: Keeper, scans: Scans, screen: Screen, devices: Devices, inbox: Inbox
    ) -> None:
        super().__init__(host, keeper, scans, screen)
        self._devices = devices
        self._inbox = inbox
        self._decoder = ThreadPoolExecutor(1)
        self._reading_times: dict[int, float] = {}
        self._told: dict[str, object] = {}
        self._last_tick = time.monotonic(), time.time()

    def run(self) -> None:
        self._last_tick = time.monotonic(), time.time()
        while not self.finished:
            self._turn()
        deadline = time.monotonic() + GOODBYE_SECONDS
        while self._devices.room and self.host.talk.speaking and time.monotonic() < deadline:
            self._turn()

    def _turn(self) -> None:
        timer = self.host.talk.timer
        try:
            item = self._inbox.get(
                timeout=TIMER_TICK_SECONDS if timer and timer.run is Run.RUNNING else IDLE_TICK_SECONDS
            )
        except queue.Empty:
            item = None
        self._tick()
        if item is not None:
            self._take(item)
        self._publish()

    def _tick(self) -> None:
        before, self._last_tick = self._last_tick, (time.monotonic(), time.time())
        # On Linux the monotonic clock stands still in sleep, and the wall clock doesn't.
        gaps = [now - then for now, then in zip(self._last_tick, before, strict=True)]
        self.handle(events.Slept() if max(gaps) > SLEEP_GAP_SECONDS else events.Elapsed(gaps[0]))

    def _take(self, item: object) -> None:
        match item:
            case Keyed(text):
                self.type(text)
            case Heard():
                # A clue giver's talk stays off the screen, in case it holds the clue.
                if item.text and (item.verdict is Verdict.ACCEPT or not self.host.expectation().transcribe):
                    self._screen.heard(item.text, item.verdict is Verdict.ACCEPT)
                self.handle(events.Said(item))
            case sound.Hunch(heard) if self._devices.room:
                self._devices.room.prepare(opening_line(self.host.talk, events.Said(heard)))
            case sound.LineFinished(line_id, outcome):
                self._line_finished(line_id, outcome)
            case sound.DeviceLost(device, why):
                self.handle(events.DeviceChanged(device.value, why))
            case sound.DeviceBack(device):
                self.handle(events.DeviceChanged(device.value, None))
            case sound.EngineReady(name):
                self._screen.note(
                    f"Listening, with {name}. The wake word is {self.host.talk.preferences.wake_word}."
                )
            case _ if isinstance(item, web.Report):
                self._take_from_page(item)
            case _ if isinstance(item, results.Report):
                if event := self._scans.event_for(item, self.host.talk):
                    self.handle(event)
            case _ if callable(item):
                item()

    def _take_from_page(self, report: web.Report) -> None:
        match report:
            case web.Pressed(seat, intent, slots, answer):
                answer(self._refusal_of(_pressed(intent, slots, seat), seat))
            case web.TextSent(seat, text, answer):
                answer(self._refusal_of(Typed(text, events.Source.PAGE, seat), seat))
            case web.HandedIn():
                self._decoder.submit(self._decode, report)
            case web.Arrived(intent, slots, answer):
                seats = self.host.talk.seats
                self.handle(_pressed(intent, slots, None))
                # The phone asks for its seat as soon as it is answered.
                self._publish()
                answer("" if self.host.talk.seats != seats else " ".join(self.host.talk.voice.last_turn))
            case web.SeatConnected(seat, first):
                self.handle(events.PhoneChanged(seat, connected=True, new=first))
            case web.SeatDisconnected(seat):
                self.handle(events.PhoneChanged(seat, connected=False))
            case web.ClueReceived(seat, clue):
                self.handle(events.ClueSeen(seat, clue))

    def _decode(self, sent: web.HandedIn) -> None:
        """Off the loop's thread: a phone's photograph can take a second."""
        recognition = self._scans.scan(sent.picture)
        self._inbox.put(lambda: sent.answer(self._hand_in(recognition, sent.seat)))

    def _hand_in(self, recognition: results.Recognition | Problem, seat: str | None) -> str:
        event = self._scans.shown(recognition, self.host.talk, events.Source.PAGE, seat)
        refusal = self._refusal_of(
            replace(event, seat=seat) if isinstance(event, events.Notice) else event, seat
        )
        return str(recognition) if isinstance(recognition, Problem) else refusal

    def _refusal_of(self, event: events.Event | Typed, seat: str | None) -> str:
        """Handles what a page sent. The table's refusals are spoken, and a phone's are returned."""
        before = self.host.talk.marks.errors
        self.handle(event)
        errors = self.host.talk.marks.errors
        return errors.get(seat, "") if seat and errors is not before else ""

    def _line_finished(self, line_id: int, outcome: sound.Outcome) -> None:
        reading_seconds = self._reading_times.pop(line_id, 0.0)
        ended = events.LineEnded(line_id, outcome is sound.Outcome.PLAYED, outcome is sound.Outcome.FAILED)
        if ended.failed and reading_seconds:
            later = threading.Timer(reading_seconds, self._inbox.put, [lambda: self.handle(ended)])
            later.daemon = True
            later.start()
        else:
            self.handle(ended)

    def _slash(self, command: str) -> None:
        room = self._devices.room
        if command == "/stop":
            self.type("stop")
        elif command == "/mute" and room:
            room.set_muted(not room.muted)
            room.cue("muted" if room.muted else "unmuted")
            self._screen.note("The microphone is muted." if room.muted else "The microphone is on.")
        elif command == "/talk" and room:
            room.hush()
            room.cue("wake")
            room.push_to_talk()
        else:
            self._complain("I know /show PATH and /stop and, with a microphone, /mute and /talk.")

    def _carry_out(self, effect: Effect) -> None:
        room, eyes, pages = self._devices.room, self._devices.eyes, self._devices.pages
        match effect:
            case Say():
                self._say(effect)
            case Withdraw(line_id) if room:
                room.withdraw(line_id)
            case Sound(cue) if room:
                room.cue(cue)
            case AimTone(centring) if room:
                room.aim_tone(centring)
            case Caption(text):
                pages.heard(text)
            case Remember(Preferences() as preferences) if room:
                room.set_speech(preferences.rate_wpm, preferences.volume)
            case Do.HUSH if room:
                room.hush()
            case Do.SCAN_NOW if eyes:
                eyes.scan_now()
            case Do.OPEN_TO_PHONES:
                self._follow_ups.append(self._devices.open_to_phones())
            case AskForCode(seat):
                self._follow_ups.append(self._code_for(seat))
            case _:
                super()._carry_out(effect)

    def _in_good_time(self, job: Callable[[], Sequence[events.Event]]) -> None:
        """Off the loop's thread, where a timer may be running."""

        def take(done: Future[Sequence[events.Event]]) -> None:
            self._follow_ups += done.result()
            self._drain()

        self._decoder.submit(job).add_done_callback(lambda done: self._inbox.put(lambda: take(done)))

    def _say(self, said: Say) -> None:
        if said.text and not said.private:
            reading = min(len(said.text.split()) * READING_SECONDS_PER_WORD, MAX_READING_SECONDS)
            self._reading_times[said.line_id] = REVEAL_SECONDS if said.cue in REVEAL_CUES else reading
            self._devices.pages.said(said, aloud={"speaker", "voice"} <= self.host.talk.connections.devices)
        if self._devices.room:
            self._devices.room.say(said.line_id, said.spoken, said.cue, said.private)
        else:
            self._inbox.put(sound.LineFinished(said.line_id, sound.Outcome.FAILED))

    def _code_for(self, seat: str) -> events.Notice:
        try:
            return events.Notice(
                "phones.code", {"name": seat, "digits": " ".join(self._devices.pages.join_code(seat))}
            )
        except Problem as problem:
            return events.Notice("device.problem", {"fault": str(problem)})

    def _publish(self) -> None:
        host, devices = self.host, self._devices
        view = host.view()
        self._screen.show(view)
        devices.pages.publish(view, [host.seat_view(seat) for seat in view.seats], host.talk.voice.unfinished)
        if devices.room and self._is_news("expected", expected := host.expectation()):
            devices.room.expect(expected)
        # Each line changes the wording of the next. Until it has ended, a timer may not have begun.
        if devices.room and self._is_news("said", (host.talk.voice.line_id, host.talk.speaking)):
            devices.room.prepare(likely_lines(host.talk))
        if devices.room:
            self._play_music(devices.room)
        if devices.eyes:
            devices.eyes.want(host.watching())

    def _play_music(self, room: SoundSystem) -> None:
        talk = self.host.talk
        wanted = talk.preferences.music and not talk.accessible and talk.phase not in talk.mode.crowded
        timer = talk.timer if wanted and talk.timer and talk.timer.run is Run.RUNNING else None
        if not self._is_news("music", timer and (timer.total_seconds, talk.preferences.volume)):
            return
        if timer:
            room.music(timer.seconds_left, timer.total_seconds)
        else:
            room.stop_music()

    def _is_news(self, topic: str, value: object) -> bool:
        is_news, self._told[topic] = self._told.get(topic) != value, value
        return is_news
