"""A speech engine's process: writes each sentence that it is sent to a sound file."""

import os
import sys
import threading
from collections.abc import Callable

from assistant.audio.child import Parent, serve
from assistant.audio.speech import SYSTEM_VOICE, Speak
from models.errors import Problem

ESPEAK_HOST_VOICE = "gmw/en"


def speak_for(parent: Parent) -> None:
    voice: str = parent.receive()
    write = _SystemVoice().write if voice == SYSTEM_VOICE else _piper(voice)
    while (request := parent.receive()) is not None:
        write(*request)
        parent.send(True)


class _SystemVoice:
    def __init__(self) -> None:
        # espeak-ng calls the sound server even to write a file, and would freeze along with it.
        os.environ["PULSE_SERVER"] = f"unix:{os.devnull}"
        try:
            import pyttsx3

            self._engine = pyttsx3.init()
        except Exception as error:  # Each system's driver fails in its own way.
            fix = "Run: sudo apt-get install espeak-ng" if sys.platform == "linux" else f"It says: {error}"
            raise Problem(f"The system's speech engine won't start. {fix}") from error
        self._is_espeak = sys.platform not in ("darwin", "win32")
        self._manner = "", 0
        self._finished = threading.Event()
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())

    def write(self, speak: Speak, path: str) -> None:
        self._settle()
        if (manner := (speak.espeak_voice or ESPEAK_HOST_VOICE, speak.rate_wpm)) != self._manner:
            self._manner = manner
            # While not busy, pyttsx3 applies a property at once.
            self._engine.proxy.setBusy(False)
            if self._is_espeak:
                self._engine.setProperty("voice", manner[0])
            self._engine.setProperty("rate", speak.rate_wpm)
            self._settle()
        # As when new. Otherwise pyttsx3 ends its loop before starting it, and then never leaves it.
        self._engine.proxy.setBusy(True)
        self._finished.clear()
        self._engine.save_to_file(speak.text, path)
        self._engine.runAndWait()
        if self._is_espeak:
            self._finished.wait()

    def _settle(self) -> None:
        """espeak-ng works in a thread, and pyttsx3 cancels whatever that has not got to yet."""
        if self._is_espeak:
            from pyttsx3.drivers import _espeak

            _espeak.Synchronize()


def _piper(name: str) -> Callable[[Speak, str], None]:
    import numpy as np
    import soundfile

    from assistant.audio.stretch import stretch
    from models import piper

    if not piper.is_installed(name):
        raise Problem("The Piper voice is not installed. Run: script/run setup --voice piper")
    voice = piper.load(name, threads=2)

    def write(speak: Speak, path: str) -> None:
        chunks = [chunk.audio_float_array for chunk in voice.synthesize(speak.text)]
        # Piper's own length_scale stops helping near 250 words a minute, and slurs before that.
        speed = speak.rate_wpm / piper.VOICES[name].natural_wpm
        samples = stretch(np.concatenate([np.zeros(1, np.float32), *chunks]), speed)
        soundfile.write(path, samples, voice.config.sample_rate)

    return write


if __name__ == "__main__":
    serve(speak_for)
