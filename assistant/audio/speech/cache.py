"""Sentences already rendered, within a fixed amount of memory and of disk."""

import hashlib
import os
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path

import numpy as np

from assistant.audio.speech.engine import SYSTEM_VOICE, Speak
from intents.listening.recordings import Samples
from models.cache import cache_folder

# About a minute of speech in memory, and 200 MB on disk.
MAX_MEMORY_BYTES = 6_000_000
MAX_FILES = 3_000


class Clips:
    """Only Piper's sentences go to disk: a system's voice makes them about as fast as they can be read."""

    def __init__(self, voice: str) -> None:
        self._recent: OrderedDict[Speak, Samples] = OrderedDict()
        self._bytes = 0
        self._folder = None if voice == SYSTEM_VOICE else cache_folder() / "spoken" / voice

    def get(self, speak: Speak) -> Samples | None:
        if speak in self._recent:
            self._recent.move_to_end(speak)
            return self._recent[speak]
        if path := self._path(speak):
            with suppress(OSError, ValueError, EOFError):
                clip: Samples = np.load(path).astype(np.float32)
                self._remember(speak, clip)
                os.utime(path)
                return clip
        return None

    def put(self, speak: Speak, clip: Samples) -> None:
        self._remember(speak, clip)
        if path := self._path(speak):
            # A full disk costs only speed, and a file cut short fails to load.
            with suppress(OSError):
                path.parent.mkdir(parents=True, exist_ok=True)
                np.save(path, clip.astype(np.float16))
                if len(files := list(path.parent.iterdir())) > MAX_FILES:
                    # A tenth at a time, since finding the oldest takes a while.
                    for old in sorted(files, key=lambda file: file.stat().st_mtime)[: 1 + MAX_FILES // 10]:
                        old.unlink()

    def _remember(self, speak: Speak, clip: Samples) -> None:
        if speak not in self._recent:
            self._recent[speak] = clip
            self._bytes += clip.nbytes
        while self._bytes > MAX_MEMORY_BYTES:
            self._bytes -= self._recent.popitem(last=False)[1].nbytes

    def _path(self, speak: Speak) -> Path | None:
        name = hashlib.sha256(f"{speak.rate_wpm} {speak.text}".encode()).hexdigest()[:32]
        return self._folder and self._folder / f"{name}.npy"
