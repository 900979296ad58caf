"""Files in place of devices: a recording for the microphone and a WAV file for an output, in real time."""

import os
import time
import wave
from collections.abc import Iterator
from itertools import chain, repeat
from pathlib import Path

import numpy as np

from assistant.audio.messages import BLOCK_SECONDS, CLIP_RATE_HZ
from intents.listening.recordings import SAMPLE_RATE_HZ, Samples, read_blocks
from models.errors import Problem

AUDIO_SUFFIXES = {".wav", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".aif", ".aiff", ".m4a"}


def is_recording(choice: str | None) -> bool:
    return choice is not None and (Path(choice).suffix.lower() in AUDIO_SUFFIXES or _is_file(choice))


def is_wav(choice: str | None) -> bool:
    return choice is not None and choice.lower().endswith(".wav")


def _is_writable(path: Path) -> bool:
    try:
        return not path.is_dir() and os.access(path if path.exists() else path.parent, os.W_OK)
    except OSError:
        return False


def _is_file(choice: str) -> bool:
    try:
        return Path(choice).is_file()
    except OSError:
        return False


def check(microphone: str | None, outputs: list[str | None]) -> None:
    """Raises Problem for a file that can't be used. Unlike a missing device, that refuses the start."""
    if microphone and is_recording(microphone):
        next(read_blocks(microphone), None)
    for output in filter(None, outputs):
        path = Path(output)
        if not is_wav(output):
            if path.suffix.lower() in AUDIO_SUFFIXES:
                raise Problem(f"Can't write {output}: sound can only be written to a .wav file.")
        elif microphone and path.resolve() == Path(microphone).resolve():
            raise Problem(f"Can't write {output}: it is the recording that stands in for the microphone.")
        elif not _is_writable(path):
            raise Problem(f"Can't write {output}: check that its folder exists and may be written to.")


def replay(path: str) -> Iterator[Samples]:
    """Yields the recording, then silence for ever."""
    frames = round(SAMPLE_RATE_HZ * BLOCK_SECONDS)
    pace = _Pace(SAMPLE_RATE_HZ)
    for block in chain(read_blocks(path, frames), repeat(np.zeros(frames, np.float32))):
        pace.wait(len(block))
        yield block


class WavOutput:
    """Looks like an output stream. The header is right after every block, so a kill loses nothing."""

    samplerate, channels, latency = CLIP_RATE_HZ, 1, 0.0

    def __init__(self, path: str) -> None:
        self._path = path
        self._pace = _Pace(CLIP_RATE_HZ)
        try:
            self._wav = wave.Wave_write(Path(path).open("wb", buffering=0))  # noqa: SIM115
            self._wav.setparams((1, 2, CLIP_RATE_HZ, 0, "NONE", ""))
            self._wav.writeframes(b"")
        except OSError as error:
            raise _unwritable(path, error) from error

    def write(self, frames: Samples) -> None:
        try:
            self._wav.writeframes((frames * 32767).astype(np.int16).tobytes())
        except OSError as error:
            raise _unwritable(self._path, error) from error
        self._pace.wait(len(frames))


def _unwritable(path: str, error: OSError) -> Problem:
    return Problem(f"Can't write {path}: {str(error.strerror).lower()}.")


class _Pace:
    def __init__(self, rate_hz: int) -> None:
        self._rate_hz = rate_hz
        self._due = time.perf_counter()

    def wait(self, frames: int) -> None:
        self._due += frames / self._rate_hz
        time.sleep(max(0.0, self._due - time.perf_counter()))
