"""Voices for the players of a demonstration, made from the system's own speech engine."""

from typing import Self

import numpy as np
import soxr

from assistant.audio.messages import CLIP_RATE_HZ
from assistant.audio.speech import SYSTEM_IS_ESPEAK, Speak, sentences_of
from assistant.audio.synthesiser import Synthesiser
from intents.recordings import SAMPLE_RATE_HZ, Samples

RATE_WPM = 150
LOUDNESS = 0.6
# Of espeak-ng's variants, those that Whisper understands best.
ESPEAK_VOICES = ("en-us+f2", "en-us+m3", "en-us+klatt", "en-us+f3")
# Which voices macOS and Windows have can't be known, so their one voice is played faster or slower.
SPEEDS = (1.12, 0.9, 1.0, 1.22)


class PlayerVoices:
    def __init__(self) -> None:
        self._synthesiser = Synthesiser()

    def speak(self, text: str, seat: int) -> Samples:
        which = seat % len(ESPEAK_VOICES)
        speed = 1 if SYSTEM_IS_ESPEAK else SPEEDS[which]
        speak = Speak(" ".join(sentences_of(text)), round(RATE_WPM / speed), ESPEAK_VOICES[which])
        clip = self._synthesiser.render(speak) * LOUDNESS
        return np.asarray(soxr.resample(clip, CLIP_RATE_HZ * speed, SAMPLE_RATE_HZ), np.float32)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._synthesiser.close()
