"""The microphone stays open from start to end, muted or not. This watches its health and its level."""

import math
import time
from collections.abc import Callable

import numpy as np

from assistant.audio.devices import files
from assistant.audio.devices.dead_input import ONLY_SILENCE, SilenceWatch
from assistant.audio.devices.supervisor import Link
from assistant.audio.messages import Captured, Open, Opened
from assistant.audio.reports import Device, Health, Reporter
from intents.listening.recordings import SAMPLE_RATE_HZ
from models.errors import Problem

# Some systems give sound again only to a stream opened after the fault was mended.
REOPEN_SILENT_SECONDS = 60.0
# What was said while the host was suspended, as by Ctrl-Z, is not for it to act on later.
STALE_SECONDS = 10.0
METER_RANGE_DB = 60
METER_FALL_A_SECOND = 1.5


class Microphone:
    def __init__(self, choice: str | None, report: Reporter, on_sound: Callable[[Captured], None]) -> None:
        self.level = 0.0
        self._is_recording = files.is_recording(choice)
        self._on_sound = on_sound
        self._health = Health(Device.MICROPHONE, report)
        self._silence = SilenceWatch()
        self._reopen_at = REOPEN_SILENT_SECONDS
        # A recording that breaks half-way must not give its commands again.
        self.link = Link(
            Open(Device.MICROPHONE, choice), self._receive, self._lose, retries=not self._is_recording
        )

    def _receive(self, message: object) -> None:
        if isinstance(message, Opened):
            self._reopen_at = self._silence.silent_seconds + REOPEN_SILENT_SECONDS
        elif isinstance(message, Captured) and time.perf_counter() - message.start < STALE_SECONDS:
            self._on_sound(message)
            power = float(np.dot(message.samples, message.samples)) / len(message.samples)
            loudness_db = 10 * math.log10(power + 1e-12)
            fallen = self.level - METER_FALL_A_SECOND * len(message.samples) / SAMPLE_RATE_HZ
            self.level = min(1.0, max(0.0, 1 + loudness_db / METER_RANGE_DB, fallen))
            if not self._is_recording:
                self._watch(message)

    def _watch(self, captured: Captured) -> None:
        self._silence.note(captured.samples)
        if not self._silence.is_dead:
            self._reopen_at = REOPEN_SILENT_SECONDS
            self._health.working()
        elif self._silence.silent_seconds < self._reopen_at:
            self._health.lost(ONLY_SILENCE)
        else:
            raise Problem(ONLY_SILENCE)

    def _lose(self, why: str) -> None:
        self.level = 0.0
        self._health.lost(why)
