"""Voices for the players of a demonstration: the Piper voice if it is installed, or else the system's."""

from typing import Self

import numpy as np
import soxr

from assistant.audio.messages import CLIP_RATE_HZ
from assistant.audio.speech.engine import SYSTEM_IS_ESPEAK, Speak, sentences_of
from assistant.audio.speech.system_voice import SystemSynthesiser, tidied
from intents.listening.recordings import SAMPLE_RATE_HZ, Samples
from models import piper
from models.piper.model import PiperModel

RATE_WPM = 150
LOUDNESS = 0.6
# Of espeak-ng's variants, those that Whisper understands best.
ESPEAK_VOICES = ("en-us+f2", "en-us+m3", "en-us+klatt", "en-us+f3")
# Anywhere else there is only one voice that can be counted on, so it is played faster or slower.
SPEEDS = (1.0, 0.86, 1.1, 0.93)


class PlayerVoices:
    def __init__(self) -> None:
        self._system = SystemSynthesiser()
        self._piper: PiperModel | None = None

    def speak(self, text: str, seat: int) -> Samples:
        """Returns a player's speech, the same each time. Raises Problem if there is no voice."""
        if self._piper is None and piper.is_installed():
            self._piper = PiperModel(threads=2)
        words, which = " ".join(sentences_of(text)), seat % len(SPEEDS)
        speed = 1 if SYSTEM_IS_ESPEAK and not self._piper else SPEEDS[which]
        if self._piper:
            self._piper.scales = [0, speed * piper.VOICES[piper.DEFAULT_VOICE].natural_wpm / RATE_WPM, 0]
            clip = tidied(np.concatenate(list(self._piper.speak(words))), self._piper.rate_hz)
        else:
            clip = self._system.render(Speak(words, round(RATE_WPM / speed), ESPEAK_VOICES[which]))
        return np.asarray(soxr.resample(clip * LOUDNESS, CLIP_RATE_HZ * speed, SAMPLE_RATE_HZ), np.float32)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._system.close()
