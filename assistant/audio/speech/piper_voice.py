"""A Piper voice. It runs in the host's own process, where onnxruntime is loaded already, to save memory."""

from itertools import takewhile
from typing import TYPE_CHECKING

import numpy as np

from assistant.audio.speech.engine import Speak
from assistant.audio.speech.stretch import stretch
from assistant.audio.speech.system_voice import tidied
from intents.listening.recordings import Samples
from models import piper

if TYPE_CHECKING:
    from models.piper.model import PiperModel


class PiperSynthesiser:
    def __init__(self, voice: str) -> None:
        self.voice = voice
        self._model: PiperModel | None = None
        self._is_closed = False

    @property
    def is_running(self) -> bool:
        return self._model is not None

    def render(self, speak: Speak) -> Samples:
        """Returns the sentence as `SystemSynthesiser.render` does."""
        if self._model is None:
            # Only now, so that a greeting from the disk needn't wait for it.
            from models.piper.model import PiperModel

            self._model = PiperModel(self.voice, threads=2)
        pieces = takewhile(lambda _: not self._is_closed, self._model.speak(speak.text))
        samples = np.concatenate([np.zeros(1, np.float32), *pieces])
        # Piper's own length_scale stops helping near 250 words a minute, and slurs before that.
        speed = speak.rate_wpm / piper.VOICES[self.voice].natural_wpm
        return tidied(stretch(samples, speed), self._model.rate_hz)

    def close(self) -> None:
        """Cuts short any sentence in hand. It may be called from any thread."""
        self._is_closed = True
