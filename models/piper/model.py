"""A voice, loaded: phonemes become frames, and frames become a wave."""

import json
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from models.piper.files import CONFIG, DEFAULT_VOICE, FRAMES, WAVE, voice_model
from models.piper.phonemes import phonemes_of
from models.runtime import give_back_memory, open_session

FRAME_SAMPLES = 256
# Just over a second. Longer pieces take more memory, and shorter ones more time.
PIECE_FRAMES = 96
# How far either way a frame is heard, so that the pieces join without a seam.
CONTEXT_FRAMES = 12
START, GAP, END = "^", "_", "$"


class PiperModel:
    def __init__(self, name: str = DEFAULT_VOICE, threads: int = 1) -> None:
        model = voice_model(name)
        model.require()
        config = json.loads((model.folder / CONFIG).read_bytes())
        # Optimising the first half would take four times as long as loading it, and gain nothing.
        self._frames = open_session(model.folder / FRAMES, threads, frugal=True, urgent=True, optimise=False)
        self._wave = open_session(model.folder / WAVE, threads, frugal=True, urgent=True)
        self.rate_hz: int = config["audio"]["sample_rate"]
        self.accent: str = config["espeak"]["voice"]
        # How much the sound varies, the pace, and how much the rhythm varies.
        self.scales = [config["inference"][key] for key in ("noise_scale", "length_scale", "noise_w")]
        self._ids: dict[str, list[int]] = config["phoneme_id_map"]

    def speak(self, sentence: str) -> Iterator[NDArray[np.float32]]:
        """Yields the wave in pieces. There are none if its letters have no sound."""
        if phonemes := phonemes_of(sentence, self.accent):
            yield from self.sound(phonemes)

    def sound(self, phonemes: str) -> Iterator[NDArray[np.float32]]:
        symbols = GAP.join([START, *(each for each in phonemes if each in self._ids), END])
        ids = np.array([[number for symbol in symbols for number in self._ids[symbol]]], np.int64)
        lengths, scales = np.array([ids.size], np.int64), np.array(self.scales, np.float32)
        [frames] = self._frames.run(None, {"input": ids, "input_lengths": lengths, "scales": scales})
        count, name = frames.shape[-1], self._wave.get_inputs()[0].name
        for at in range(0, count, PIECE_FRAMES):
            first = max(0, at - CONTEXT_FRAMES)
            [wave] = self._wave.run(
                None, {name: frames[:, :, None, first : at + PIECE_FRAMES + CONTEXT_FRAMES]}
            )
            yield wave.ravel()[(at - first) * FRAME_SAMPLES :][: PIECE_FRAMES * FRAME_SAMPLES]
        give_back_memory()
