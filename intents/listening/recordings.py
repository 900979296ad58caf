"""Any usual audio file leaves here as finite 16 kHz mono samples, a block at a time, in constant memory."""

import re
import stat
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from models.errors import Problem

Samples = NDArray[np.float32]

SAMPLE_RATE_HZ = 16_000
# A header outside these is damaged, and resampling by it could take gigabytes.
MIN_RATE_HZ, MAX_RATE_HZ = 4_000, 768_000
MAX_CHANNELS = 64
READ_FRAMES = 8_192
# What phones, browsers and older recorders save, by how each file begins.
OTHER_FORMATS = {
    rb"....ftyp": "an M4A or MP4",
    rb"\x1a\x45\xdf\xa3": "a WebM",
    rb"\xff[\xf0\xf1\xf8\xf9]": "an AAC",
    rb"#!AMR": "an AMR",
    rb"\x30\x26\xb2\x75": "a WMA",
}


class _ForwardOnly(soundfile.SoundFile):  # type: ignore[misc]
    """soundfile seeks after every read if it can, and each seek drops part of an MP3 or Opus frame."""

    def seekable(self) -> bool:
        return False


def read_blocks(path: str | Path, block_samples: int = 512) -> Iterator[Samples]:
    """Yields a file's sound in blocks.

    Only the last block may be short. A file that breaks half-way raises after its good part.
    """
    pending = np.zeros(0, np.float32)
    for samples in _decoded(path):
        pending = np.concatenate([pending, samples])
        whole = len(pending) - len(pending) % block_samples
        yield from pending[:whole].reshape(-1, block_samples)
        pending = pending[whole:]
    if len(pending):
        yield pending


def read_all(path: str | Path) -> Samples:
    return np.concatenate([np.zeros(0, np.float32), *_decoded(path)])


def to_mono(frames: Samples) -> Samples:
    """The mean of the channels that carry sound: a microphone on one input of four is not made faint."""
    peaks = np.abs(frames).max(axis=0)
    live = frames[:, peaks >= peaks.max() / 100]
    mixed: Samples = live.mean(axis=1)
    # Channels wired in opposite phase would cancel.
    return mixed if np.abs(mixed).max() >= peaks.max() / 4 else frames[:, peaks.argmax()].copy()


def _decoded(path: str | Path) -> Iterator[Samples]:
    try:
        if not stat.S_ISREG(Path(path).stat().st_mode):
            raise Problem(f"Can't read {path}: it is not a file.")
        # By descriptor, so that the contents decide the format and any file name will do.
        with Path(path).open("rb") as file, _ForwardOnly(file.fileno(), closefd=False) as sound:
            if not MIN_RATE_HZ <= sound.samplerate <= MAX_RATE_HZ or sound.channels > MAX_CHANNELS:
                raise Problem(
                    f"Can't read {path}: it has {sound.channels} channels at {sound.samplerate} Hz, and the "
                    f"limits are {MAX_CHANNELS} channels and {MIN_RATE_HZ} to {MAX_RATE_HZ} Hz."
                )
            yield from _resampled(sound)
    except soundfile.SoundFileError as error:
        raise Problem(f"Can't read {path}: {_why_unreadable(Path(path))}.") from error
    except OSError as error:
        raise Problem(f"Can't read {path}: {str(error.strerror).lower()}.") from error


def _why_unreadable(path: Path) -> str:
    with path.open("rb") as file:
        start = file.read(8)
    for pattern, name in OTHER_FORMATS.items():
        if re.match(pattern, start, re.DOTALL):
            return (
                f"it is {name} recording, and only WAV, FLAC, Ogg and MP3 are read. "
                "Export it as WAV from a sound editor, or run: ffmpeg -i THAT_FILE memo.wav"
            )
    return "it is damaged, or not WAV, FLAC, Ogg or MP3 sound"


def _resampled(sound: soundfile.SoundFile) -> Iterator[Samples]:
    resampler = soxr.ResampleStream(sound.samplerate, SAMPLE_RATE_HZ, 1)
    while len(frames := sound.read(READ_FRAMES, dtype="float32", always_2d=True)):
        yield resampler.resample_chunk(to_mono(np.nan_to_num(frames).clip(-1, 1)))
    yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)
