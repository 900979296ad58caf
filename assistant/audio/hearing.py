"""One thread loads the hearing engine, then takes the microphone's sound through it in order."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from assistant.audio.echo.alignment import Echo
from assistant.audio.messages import Captured, Hold, Hurry
from assistant.audio.reports import Device, EngineReady, Health, Hunch, Reporter
from assistant.audio.speech.barge_in import BargeIn
from intents.expectation import Expectation
from models.errors import Problem

if TYPE_CHECKING:
    from intents.listening.listener import Listener

# A command older than these is better lost than obeyed.
BACKLOG_SECONDS = 20.0
BACKLOG_AT_START_SECONDS = 5.0
RELOAD_SECONDS = 30.0
LAST_DECODING_SECONDS = 30.0
PUSH_TO_TALK_SECONDS = 8.0
# More than this between blocks is sound that was lost.
GAP_SECONDS = 0.5
# A voice that is noticed later than this is not given way to: it may well have finished.
PROMPT_SECONDS = 0.6
# The devices stay quick this long after anyone has spoken, since an answer usually follows.
HURRY_SECONDS = 2.0


@dataclass(frozen=True)
class _Moment:
    """How things stood when a block arrived. It travels with the block, since hearing may lag."""

    host_line: str | None = None
    host_lines_begun: int = 0
    is_muted: bool = False
    key_presses: int = 0


class Hearing:
    def __init__(
        self, engine: str | None, echo: Echo | None, report: Reporter, tell: Callable[[Hold | Hurry], None]
    ) -> None:
        self._engine, self._echo, self._report, self._tell_devices = engine, echo, report, tell
        self._barge_in = BargeIn()
        self._health = Health(Device.HEARING, report)
        self._changed = threading.Condition()
        self._blocks: deque[tuple[Captured, _Moment]] = deque()
        self._now = _Moment()
        self._expectation = Expectation()
        self._listener: Listener | None = None
        self._closing = self._is_fetching = False
        self._thread: threading.Thread | None = None

    def start(self, on_ready: Callable[[], None]) -> None:
        self._thread = threading.Thread(target=self._run, args=(on_ready,), name="hearing", daemon=True)
        self._thread.start()

    @property
    def hears_speech(self) -> bool:
        """Whether somebody is in the middle of an utterance."""
        return self._listener is not None and self._listener.hearing_speech

    def add(self, captured: Captured) -> None:
        with self._changed:
            self._blocks.append((captured, self._now))
            self._drop_older_than(BACKLOG_SECONDS)
            self._changed.notify()

    def expect(self, expectation: Expectation) -> None:
        with self._changed:
            self._expectation = expectation
            if self._listener:
                self._listener.expect(expectation)

    def host_says(self, text: str | None) -> None:
        with self._changed:
            begun = self._now.host_lines_begun + (text is not None)
            self._now = replace(self._now, host_line=text, host_lines_begun=begun)

    @property
    def words_so_far(self) -> str:
        listener = self._listener
        return listener.partial_text if listener else ""

    @property
    def is_muted(self) -> bool:
        return self._now.is_muted

    def set_muted(self, is_muted: bool) -> None:
        with self._changed:
            self._now = replace(self._now, is_muted=is_muted)

    def push_to_talk(self) -> None:
        with self._changed:
            self._now = replace(self._now, key_presses=self._now.key_presses + 1)

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify()
            is_fetching = self._is_fetching
        # Leaving Python in the middle of a model's work aborts. A download simply starts again next time.
        if self._thread and not is_fetching:
            self._thread.join(timeout=LAST_DECODING_SECONDS)

    def _run(self, on_ready: Callable[[], None]) -> None:
        while not self._closing:
            try:
                if listener := self._load():
                    on_ready()
                    self._listen(listener)
            except Problem as problem:
                self._rest(str(problem), RELOAD_SECONDS)
            except Exception as error:  # A thread that died here would leave the host deaf, unannounced.
                self._rest(f"Hearing failed ({type(error).__name__}: {error}). It is starting again.", 2)

    def _rest(self, why: str, seconds: float) -> None:
        self._health.lost(" ".join(why.split()))
        with self._changed:
            self._listener = None
            self._changed.wait_for(lambda: self._closing, seconds)

    def _load(self) -> "Listener | None":
        # Here, so that the host is already speaking while they load.
        from intents.engines import DEFAULT_ENGINE, open_engine, prepare_engine
        from intents.listening.listener import Listener
        from intents.templates.library import Sentences

        name = self._engine or DEFAULT_ENGINE
        self._is_fetching = True
        prepare_engine(name)
        with self._changed:
            self._is_fetching = False
            if self._closing:
                return None
        listener = Listener(
            open_engine(name),
            Sentences.builtin(),
            on_speech=self._barge_in.hears_a_voice,
            on_hunch=lambda heard: self._report(Hunch(heard)),
        )
        with self._changed:
            self._listener = listener
            listener.expect(self._expectation)
            self._drop_older_than(BACKLOG_AT_START_SECONDS)
        self._health.working()
        self._report(EngineReady(name))
        return listener

    def _listen(self, listener: "Listener") -> None:
        from models.runtime import give_back_memory

        before, last_start, key_holds_until = _Moment(), 0.0, 0.0
        busy_at, hurry = 0.0, Hurry(True)
        while block := self._next_block():
            captured, moment = block
            if captured.start - last_start > GAP_SECONDS or moment.is_muted > before.is_muted:
                listener.reset()
            if moment.host_lines_begun != before.host_lines_begun or moment.host_line != before.host_line:
                self._barge_in.host_says(moment.host_line)
                listener.host_stopped()
                if moment.host_line is not None:
                    listener.host_says(moment.host_line)
            if moment.key_presses != before.key_presses:
                listener.wake()
                key_holds_until = captured.start + PUSH_TO_TALK_SECONDS
            before, last_start = moment, captured.start
            is_held = key_holds_until > 0 and (captured.start < key_holds_until or listener.hearing_speech)
            samples = self._echo.remove_from(captured) if self._echo else captured.samples
            # Muted, it gets silence, so that its clock runs on and a wake word still wears off.
            utterances = listener.feed(samples * 0 if moment.is_muted and not is_held else samples)
            if self._now.host_line or listener.hearing_speech:
                busy_at = captured.start
            if hurry != (hurry := Hurry(captured.start < busy_at + HURRY_SECONDS)):
                self._tell_devices(hurry)
            # Before the reports, or a hold might keep the answer to them waiting.
            if utterances or not listener.hearing_speech:
                self._give_way(self._barge_in.utterance_ended(any(heard.commands for heard in utterances)))
            if not utterances and time.perf_counter() - captured.start < PROMPT_SECONDS:
                self._give_way(self._barge_in.note(captured.samples, samples))
            for heard in utterances:
                key_holds_until = 0.0 if heard.text else key_holds_until
                self._report(heard)
            if utterances and not listener.hearing_speech:
                give_back_memory()

    def _drop_older_than(self, seconds: float) -> None:
        while self._blocks and self._blocks[0][0].start < self._blocks[-1][0].start - seconds:
            self._blocks.popleft()

    def _give_way(self, hold: Hold | None) -> None:
        if hold:
            self._tell_devices(hold)

    def _next_block(self) -> tuple[Captured, _Moment] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._blocks or self._closing)
            return None if self._closing else self._blocks.popleft()
