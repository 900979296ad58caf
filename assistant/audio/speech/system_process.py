"""The system's speech engine's process: writes each sentence that it is sent to a sound file."""

import os
import re
import sys
import threading
from collections.abc import Sequence
from typing import Any

from assistant.audio.child import Parent, serve
from assistant.audio.speech.engine import SYSTEM_IS_ESPEAK, Speak
from models.errors import Problem

ESPEAK_HOST_VOICE = "gmw/en"
# macOS lists its joke voices, such as Albert and Bad News, among the rest and ahead of these.
GOOD_VOICES = ("Samantha", "Daniel", "Karen", "Moira", "Alex")
# As a language, "en_US" or "en-GB". Windows may tell it only in a voice's id: "TTS_MS_EN-US_ZIRA_11.0".
_ENGLISH = re.compile(r"(?<![a-z])en[-_][a-z]{2}(?![a-z])", re.IGNORECASE)


def speak_for(parent: Parent) -> None:
    voice = _SystemVoice()
    while (request := parent.receive()) is not None:
        voice.write(*request)
        parent.send(True)


class _SystemVoice:
    def __init__(self) -> None:
        # espeak-ng calls the sound server even to write a file, and would freeze along with it.
        os.environ["PULSE_SERVER"] = f"unix:{os.devnull}"
        try:
            import pyttsx3

            self._engine = pyttsx3.init()
            self._speak_english()
        except Exception as error:  # Each system's driver fails in its own way.
            fix = "Run: sudo apt-get install espeak-ng" if sys.platform == "linux" else f"It says: {error}"
            raise Problem(f"The system's speech engine won't start. {fix}") from error
        self._manner = "", 0
        self._finished = threading.Event()
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())

    def write(self, speak: Speak, path: str) -> None:
        self._settle()
        if (manner := (speak.espeak_voice or ESPEAK_HOST_VOICE, speak.rate_wpm)) != self._manner:
            self._manner = manner
            # While not busy, pyttsx3 applies a property at once.
            self._engine.proxy.setBusy(False)
            if SYSTEM_IS_ESPEAK:
                self._engine.setProperty("voice", manner[0])
            self._engine.setProperty("rate", speak.rate_wpm)
            self._settle()
        # As when new. Otherwise pyttsx3 ends its loop before starting it, and then never leaves it.
        self._engine.proxy.setBusy(True)
        self._finished.clear()
        self._engine.save_to_file(speak.text, path)
        self._engine.runAndWait()
        if SYSTEM_IS_ESPEAK:
            self._finished.wait()

    def _speak_english(self) -> None:
        if not SYSTEM_IS_ESPEAK:
            chosen = self._engine.getProperty("voice")
            self._engine.proxy.setBusy(False)
            if (english := english_voice(self._engine.getProperty("voices"), chosen)) != chosen:
                self._engine.setProperty("voice", english)

    def _settle(self) -> None:
        """Waits for espeak-ng's thread, since pyttsx3 cancels whatever that has not got to yet."""
        if SYSTEM_IS_ESPEAK:
            from pyttsx3.drivers import _espeak

            _espeak.Synchronize()


def english_voice(voices: Sequence[Any], chosen: str | None) -> str | None:
    """Returns the user's own choice if that is English or nothing is, or else a plain English voice."""
    english = [voice for voice in voices if _ENGLISH.search(f"{voice.id} {voice.languages}")]
    english.sort(key=lambda voice: (voice.id != chosen, voice.name not in GOOD_VOICES))
    return english[0].id if english else chosen


if __name__ == "__main__":
    serve(speak_for)
