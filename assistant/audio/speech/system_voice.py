"""The system's speech engine, in a child that is killed when it hangs and started again when next needed."""

import os
import tempfile
from pathlib import Path

import numpy as np
import soundfile
import soxr

from assistant.audio.child import Child, ChildError
from assistant.audio.messages import CLIP_RATE_HZ
from assistant.audio.speech.engine import SYSTEM_VOICE, Speak
from intents.listening.recordings import Samples
from models.errors import Problem

# Many times what a small box needs.
START_SECONDS, SENTENCE_SECONDS = 10.0, 3.0
PEAK = 0.85
AUDIBLE = 0.01
LEAD_SECONDS, TAIL_SECONDS = 0.005, 0.02
# In memory where the system allows, so that the host can still say that the disk is full.
SCRATCH = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None


class SystemSynthesiser:
    voice = SYSTEM_VOICE

    def __init__(self) -> None:
        self._child: Child | None = None

    @property
    def is_running(self) -> bool:
        return self._child is not None

    def render(self, speak: Speak) -> Samples:
        """Returns the sentence at CLIP_RATE_HZ and an even loudness, trimmed of silence. Raises Problem."""
        try:
            # Gone at once, since the words may be a secret.
            with tempfile.TemporaryDirectory(
                prefix="sketchhost-", dir=SCRATCH, ignore_cleanup_errors=True
            ) as folder:
                path = Path(folder, "sentence.wav")
                self._write(speak, path)
                # By its header: macOS writes AIFF whatever the name.
                frames, rate_hz = soundfile.read(path, dtype="float32", always_2d=True)
        except ChildError as error:
            raise Problem(f"The speech engine {error}.") from error
        except soundfile.SoundFileError as error:
            raise Problem("The speech engine made no sound. Check that the disk is not full.") from error
        except OSError as error:
            raise Problem(f"The speech engine has nowhere to write ({error.strerror}).") from error
        return tidied(frames.mean(axis=1), rate_hz)

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.close()

    def _write(self, speak: Speak, path: Path) -> None:
        patience_seconds = SENTENCE_SECONDS
        if (child := self._child) is None:
            child = self._child = Child("assistant.audio.speech.system_process")
            patience_seconds += START_SECONDS
        child.send((speak, str(path)))
        try:
            child.receive(patience_seconds)
        except (ChildError, Problem):
            self.close()
            raise


def tidied(samples: Samples, rate_hz: int) -> Samples:
    samples = soxr.resample(samples, rate_hz, CLIP_RATE_HZ)
    peak = np.abs(samples).max(initial=0)
    if peak < AUDIBLE:
        raise Problem("The speech engine made no sound.")
    loud = np.flatnonzero(np.abs(samples) > AUDIBLE * peak)
    lead, tail = round(LEAD_SECONDS * CLIP_RATE_HZ), round(TAIL_SECONDS * CLIP_RATE_HZ)
    return np.asarray(samples[max(0, loud[0] - lead) : loud[-1] + tail] * (PEAK / peak), np.float32)
