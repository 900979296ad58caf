"""The loop with real devices and real time. Every device reports to one queue, which one thread reads."""

import queue
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any

from assistant.app.devices import Devices
from assistant.app.host import Host
from assistant.app.loop import Loop
from assistant.app.page_link import PageLink
from assistant.app.scans import Scans
from assistant.app.sound_link import SoundLink
from assistant.app.warm_up import warm_up, warm_up_mode
from assistant.audio import reports as sound
from assistant.dialogue import events
from assistant.dialogue.effects import AskForCode, Caption, Do, Effect, Save, Say
from assistant.dialogue.state.match import Opening
from assistant.dialogue.state.timer import Run
from assistant.storage.keeper import Keeper
from assistant.terminal.screens import Screen
from assistant.web import reports as web
from intents.heard import Heard, Verdict
from vision import results

# While time moves something, while a page is open, and otherwise.
BUSY_TICK_SECONDS, WATCHED_TICK_SECONDS, IDLE_TICK_SECONDS = 0.1, 1.0, 2.0
# No event takes this long to handle, so a longer gap means that the computer slept.
SLEEP_GAP_SECONDS = 5.0
GOODBYE_SECONDS = 5.0
# By then the models are loaded, and the greeting is rendered.
WARM_UP_AFTER_SECONDS = 3.0


@dataclass(frozen=True)
class Keyed:
    """A line from the keyboard."""

    text: str


Inbox = queue.SimpleQueue[
    Keyed | sound.Report | web.Report | results.Report | events.Event | Callable[[], None]
]


class LiveLoop(Loop):
    def __init__(
        self,
        host: Host,
        keeper: Keeper,
        scans: Scans,
        screen: Screen,
        devices: Devices,
        inbox: Inbox,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__(host, keeper, scans, screen)
        self._devices = devices
        self._inbox = inbox
        self._now = now
        self._worker = ThreadPoolExecutor(1)
        self._sound = SoundLink(devices.room, host, now)
        self._pages = PageLink(devices.pages, host, self.handle, scans, self._in_background, now)
        self._last_tick = now(), time.time()
        self._typed_ahead: deque[str] = deque()
        self._is_typing_held = False

    def run(self) -> None:
        self._last_tick = self._now(), time.time()
        self.turn(0)
        self._later(partial(warm_up, self._keeper.home))
        while not self.finished:
            self.turn(self._patience_seconds())
        self._devices.pages.say_goodbye()
        deadline = self._now() + GOODBYE_SECONDS
        while self._devices.room and self.host.talk.speaking and self._now() < deadline:
            self.turn(BUSY_TICK_SECONDS)

    def turn(self, wait_seconds: float) -> None:
        """Handles the time that has passed and the next report, and brings every device up to date."""
        try:
            item = self._inbox.get(timeout=wait_seconds)
        except queue.Empty:
            item = None
        # Whether time-up waits for a pad depends on what is on it.
        self._pages.notice_ink()
        self._tick()
        if item is not None:
            self._take(item)
        while endings := self._sound.lines_ended():
            for ended in endings:
                self.handle(ended)
        shown = self._pages.publish()
        self._screen.show(self.host.view() if shown.held else shown)
        self._sound.follow()
        if self._devices.watcher:
            self._devices.watcher.want(self.host.watching())

    def _patience_seconds(self) -> float:
        timer = self.host.talk.timer
        busy = self._sound.is_busy or self._pages.is_busy or (timer and timer.run is Run.RUNNING)
        resting = WATCHED_TICK_SECONDS if self._devices.pages.is_watched else IDLE_TICK_SECONDS
        return BUSY_TICK_SECONDS if busy else resting

    def _tick(self) -> None:
        before, self._last_tick = self._last_tick, (self._now(), time.time())
        # On Linux the monotonic clock stands still in sleep, and the wall clock doesn't.
        gaps = [now - then for now, then in zip(self._last_tick, before, strict=True)]
        sound = self._devices.room
        elapsed = events.Elapsed(gaps[0], amid_speech=bool(sound and sound.hears_speech))
        self.handle(events.Slept() if max(gaps) > SLEEP_GAP_SECONDS else elapsed)

    def _take(self, item: object) -> None:
        match item:
            case Keyed(text):
                self._typed_ahead.append(text)
                self._take_typed()
            case Heard():
                # A clue giver's talk stays off the screen, in case it holds the clue.
                if item.text and (item.verdict is Verdict.ACCEPT or not self.host.expectation().transcribe):
                    self._screen.heard(item.text, item.verdict is Verdict.ACCEPT)
                self.handle(events.Said(item))
            case sound.Hunch():
                self._sound.prepare_answer(item)
            case sound.LineFinished(line_id, outcome):
                self._sound.line_finished(line_id, outcome)
            case sound.DeviceLost(device, why):
                self.handle(events.DeviceChanged(device.value, why))
            case sound.DeviceBack(device):
                self.handle(events.DeviceChanged(device.value, None))
            case events.CameraChosen() | events.Notice():
                self.handle(item)
            case sound.EngineReady(name):
                self._screen.note(
                    f"Listening, with {name}. The wake word is {self.host.talk.preferences.wake_word}."
                )
            case _ if isinstance(item, web.Report):
                self._pages.take(item)
            case results.Scanned() | results.Glimpsed():
                talk = self.host.talk
                self._in_good_time(lambda: [*filter(None, [self._scans.event_for(item, talk)])])
            case _ if isinstance(item, results.Report):
                if event := self._scans.event_for(item, self.host.talk):
                    self.handle(event)
            case _ if callable(item):
                item()

    def _take_typed(self) -> None:
        while self._typed_ahead and not self._is_typing_held:
            self.type(self._typed_ahead.popleft())

    def _before_next_line(self, job: Callable[[], events.Event]) -> None:
        def take(event: events.Event) -> None:
            self._is_typing_held = False
            self.handle(event)
            self._take_typed()

        self._is_typing_held = True
        self._in_background(job, take)

    def _slash(self, command: str) -> None:
        system = self._devices.room
        if command == "/stop":
            self.type("stop")
        elif command == "/mute" and system:
            system.set_muted(not system.muted)
            system.cue("muted" if system.muted else "unmuted")
            self._screen.note("The microphone is muted." if system.muted else "The microphone is on.")
        elif command == "/talk" and system:
            system.hush()
            system.cue("wake")
            system.push_to_talk()
        else:
            self._complain("I know /show PATH and /stop and, with a microphone, /mute and /talk.")

    def _before_resuming(self, resumed: events.Resumed) -> None:
        super()._before_resuming(resumed)
        if resumed.match:
            self._later(partial(warm_up_mode, resumed.match.opening.mode))
        if self._pages.resume_game(self._keeper.journal.name) and not self._devices.pages.lan_address:
            # The table let phones into this game, so it isn't asked again.
            opened = self._devices.open_to_phones()
            self.host.talk = self.host.talk.connecting(open_to_phones=isinstance(opened, events.PhonesOpened))
            self._follow_ups.append(opened)
        seats = resumed.match.game.players if resumed.match else ()
        seated = frozenset(filter(self._devices.pages.is_taken, seats))
        self.host.talk = self.host.talk.connecting(seated=self.host.talk.connections.seated | seated)

    def _carry_out(self, effect: Effect) -> None:
        match effect:
            case Say():
                if effect.text and not effect.private:
                    self._pages.said(effect)
                self._sound.say(effect, watched=self._devices.pages.is_watched)
            case Caption(text):
                self._devices.pages.heard(text)
            case Save(Opening(mode)):
                self._later(partial(warm_up_mode, mode))
                self._pages.begin_game(self._keeper.journal.name)
            case Do.SCAN_NOW if self._devices.watcher:
                self._devices.watcher.scan_now()
            case Do.OPEN_TO_PHONES:
                self._follow_ups.append(self._devices.open_to_phones())
            case Do.INVITE_CAMERA_PHONE:
                self._follow_ups.append(self._devices.invite_camera_phone())
            case Do.USE_WEBCAM:
                self._devices.use_webcam()
            case AskForCode(seat):
                self._follow_ups.append(self._pages.code_for(seat))
            case _:
                self._sound.carry_out(effect)
                super()._carry_out(effect)

    def _in_good_time(self, job: Callable[[], Sequence[events.Event]]) -> None:
        def take(answers: Sequence[events.Event]) -> None:
            self._follow_ups += answers
            self._drain()

        self._in_background(job, take)

    def _later(self, job: Callable[[], None]) -> None:
        timer = threading.Timer(WARM_UP_AFTER_SECONDS, job)
        timer.daemon = True
        timer.start()

    def _in_background(self, job: Callable[[], Any], then: Callable[[Any], None]) -> None:
        """Does `job` off the loop's thread, where a timer may be running, and hands its result to `then`."""
        self._worker.submit(job).add_done_callback(lambda done: self._inbox.put(lambda: then(done.result())))
