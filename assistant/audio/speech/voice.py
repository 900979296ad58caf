"""The host's voice: renders sentences in the background, those awaited first, and outlasts a hung engine."""

import threading
from collections import deque
from concurrent.futures import Future
from contextlib import closing
from dataclasses import dataclass

from assistant.audio.child import Child, ChildError
from assistant.audio.fetch_process import start_fetching
from assistant.audio.reports import Health
from assistant.audio.speech.cache import Clips
from assistant.audio.speech.engine import SYSTEM_IS_ESPEAK, SYSTEM_VOICE, Speak
from assistant.audio.speech.piper_voice import PiperSynthesiser
from assistant.audio.speech.system_voice import SystemSynthesiser
from intents.listening.recordings import Samples
from models import piper
from models.errors import Problem
from models.integrity import Condition
from models.piper import phonemes

VOICE_NAMES = (SYSTEM_VOICE, "piper", *piper.VOICES)
PROBE = Speak("Ready.", 175)
PROBE_SECONDS = 10.0
MAX_WISHES = 24
FETCH_SECONDS = 3600.0
LAST_PIECE_SECONDS = 10.0


def full_name(voice: str | None) -> str:
    """Returns the voice that a setting means. With none, Piper replaces espeak-ng's, and no other."""
    if voice is None:
        return piper.DEFAULT_VOICE if SYSTEM_IS_ESPEAK and phonemes.is_available() else SYSTEM_VOICE
    if voice not in VOICE_NAMES:
        raise Problem(f"There is no voice called {voice}. Choose from: {', '.join(VOICE_NAMES)}.")
    return piper.DEFAULT_VOICE if voice == "piper" else voice


def install_voice(voice: str | None) -> None:
    if not is_installed(voice):
        piper.install(full_name(voice))


def is_installed(voice: str | None) -> bool:
    return full_name(voice) == SYSTEM_VOICE or piper.is_installed(full_name(voice))


def synthesiser_for(voice: str | None) -> SystemSynthesiser | PiperSynthesiser:
    return SystemSynthesiser() if full_name(voice) == SYSTEM_VOICE else PiperSynthesiser(full_name(voice))


@dataclass(frozen=True)
class _Job:
    speak: Speak
    is_secret: bool
    clip: Future[Samples | None]


class Voice:
    def __init__(self, name: str | None, health: Health) -> None:
        self._health = health
        self._synthesiser = synthesiser_for(name if is_installed(name) else SYSTEM_VOICE)
        self._clips = Clips(self._synthesiser.voice)
        self._fetcher: Child | None = None
        # A voice that has just been fetched, to be used once no sentence is awaited.
        self._arrived: str | None = None
        self._changed = threading.Condition()
        self._awaited: deque[_Job] = deque()
        self._wishes: deque[Speak] = deque(maxlen=MAX_WISHES)
        self._closing = False
        self._thread = threading.Thread(target=self._work, name="voice", daemon=True)
        self._thread.start()
        if not is_installed(name):
            threading.Thread(target=self._fetch, args=[name], name="voice's download", daemon=True).start()

    def request(self, speak: Speak, is_secret: bool) -> Future[Samples | None]:
        """Comes to None if it can't be said. Cancel it when it is no longer wanted."""
        future: Future[Samples | None] = Future()
        with self._changed:
            clip = None if is_secret else self._clips.get(speak)
            if clip is not None or self._health.is_lost:
                future.set_result(clip)
            else:
                self._awaited.append(_Job(speak, is_secret, future))
                self._changed.notify()
        return future

    def prepare(self, speaks: list[Speak]) -> None:
        """Queues sentences to render when idle, ahead of those for an earlier moment of the game."""
        with self._changed:
            self._wishes.extendleft(reversed(speaks))
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify()
        if self._fetcher:
            self._fetcher.close()
        # Until the thread is gone: it may be starting an engine, and to exit during a model's work aborts.
        for _ in range(round(LAST_PIECE_SECONDS / 0.05)):
            self._synthesiser.close()
            self._thread.join(timeout=0.05)
            if not self._thread.is_alive():
                break

    def _fetch(self, name: str | None) -> None:
        """Installs the voice while the system's speaks. Only someone who chose it hears of a failure."""
        try:
            if not phonemes.is_available():
                raise Problem(phonemes.MISSING)
            model = piper.voice_model(full_name(name))
            if model.condition() is Condition.DAMAGED:
                self._tell_of_stand_in("My voice's model is damaged, so I am fetching it again")
            with self._changed:
                if self._closing:
                    return
                self._fetcher = start_fetching(model)
            with closing(self._fetcher) as fetcher:
                fetcher.receive(FETCH_SECONDS)
        except (Problem, ChildError) as error:
            if name and not self._closing and not self._health.is_lost:
                self._tell_of_stand_in(str(error) if isinstance(error, Problem) else f"The download {error}")
            return
        with self._changed:
            self._arrived = full_name(name)
            self._changed.notify()

    def _work(self) -> None:
        while job := self._next_job():
            if job.clip.set_running_or_notify_cancel():
                job.clip.set_result(self._clip_for(job))
        self._synthesiser.close()

    def _next_job(self) -> _Job | None:
        with self._changed:
            while not self._closing:
                if self._awaited:
                    return self._awaited.popleft()
                if self._arrived:
                    self._change_to(self._arrived)
                    self._arrived = None
                if self._health.is_lost:
                    if not self._changed.wait_for(lambda: self._closing, PROBE_SECONDS):
                        return _Job(PROBE, True, Future())
                elif self._wishes:
                    return _Job(self._wishes.popleft(), False, Future())
                elif not self._synthesiser.is_running:
                    # So that the next new sentence doesn't wait for an engine to start.
                    return _Job(PROBE, True, Future())
                else:
                    self._changed.wait()
        return None

    def _clip_for(self, job: _Job) -> Samples | None:
        with self._changed:
            clip = None if job.is_secret else self._clips.get(job.speak)
        # While the engine is down, the game must not wait for it line after line.
        if clip is not None or (self._health.is_lost and job.speak is not PROBE):
            return clip
        clip = self._render(job.speak)
        # Closing may have cut it short.
        if clip is not None and not job.is_secret and not self._closing:
            with self._changed:
                self._clips.put(job.speak, clip)
        return clip

    def _render(self, speak: Speak) -> Samples | None:
        # The second try is with a fresh engine.
        for _ in range(2):
            try:
                clip = self._synthesiser.render(speak)
            except Problem as problem:
                why = str(problem)
            else:
                self._health.working()
                return clip
            if self._closing:
                return None
        if speak is not PROBE and self._synthesiser.is_running and self._render(PROBE) is not None:
            # The engine works, and has no sound for these particular letters.
            return None
        if self._synthesiser.voice == SYSTEM_VOICE:
            self._health.lost(why)
            return None
        self._tell_of_stand_in(why)
        self._change_to(SYSTEM_VOICE)
        return self._render(speak)

    def _tell_of_stand_in(self, why: str) -> None:
        self._health.lost(f"{why.rstrip('.')}. The system's voice takes over.")
        self._health.working()

    def _change_to(self, name: str) -> None:
        self._synthesiser.close()
        with self._changed:
            self._synthesiser, self._clips = synthesiser_for(name), Clips(name)
