"""The host's voice: renders sentences in the background, those awaited first, and outlasts a hung engine."""

import threading
from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass

from assistant.audio.clips import Clips
from assistant.audio.reports import Health
from assistant.audio.speech import SYSTEM_VOICE, Speak
from assistant.audio.synthesiser import Synthesiser
from intents.recordings import Samples
from models import piper
from models.errors import Problem

VOICE_NAMES = (SYSTEM_VOICE, "piper", *piper.VOICES)
PROBE = Speak("Ready.", 175)
PROBE_SECONDS = 10.0
MAX_WISHES = 500


def full_name(voice: str) -> str:
    if voice not in VOICE_NAMES:
        raise Problem(f"There is no voice called {voice}. Choose from: {', '.join(VOICE_NAMES)}.")
    return piper.DEFAULT_VOICE if voice == "piper" else voice


def install_voice(voice: str) -> None:
    if full_name(voice) != SYSTEM_VOICE:
        piper.install(full_name(voice))


@dataclass(frozen=True)
class _Job:
    speak: Speak
    is_secret: bool
    clip: Future[Samples | None]


class Voice:
    def __init__(self, name: str, health: Health) -> None:
        self._health = health
        self._synthesiser = Synthesiser(full_name(name))
        self._clips = Clips(full_name(name))
        self._changed = threading.Condition()
        self._awaited: deque[_Job] = deque()
        self._wishes: deque[Speak] = deque(maxlen=MAX_WISHES)
        self._closing = False
        self._thread = threading.Thread(target=self._work, name="voice", daemon=True)
        self._thread.start()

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
        """Ahead of earlier wishes, which were for an earlier moment of the game."""
        with self._changed:
            self._wishes.extendleft(reversed(speaks))
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify()
        # Until the thread is gone, since it may be starting an engine just now.
        for _ in range(40):
            self._synthesiser.close()
            self._thread.join(timeout=0.05)
            if not self._thread.is_alive():
                break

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
        if clip is not None and not job.is_secret:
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
        self._health.lost(f"{why.rstrip('.')}. The system's voice takes over.")
        self._health.working()
        self._synthesiser.close()
        with self._changed:
            self._synthesiser, self._clips = Synthesiser(SYSTEM_VOICE), Clips(SYSTEM_VOICE)
        return self._render(speak)
