"""Running Whisper on a short window as if it were the 30 s that it was trained on.

Cut short, Whisper mishears and loops: it leans on the silence that pads its window. That padding is much
the same whatever was said, so it is encoded once at set-up, and every tenth row of it, counted ten times,
is lent to each utterance.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from models.runtime import InferenceSession, open_session
from models.whisper.features import HOP_SAMPLES, RATE_HZ, Floats, log_mel

FULL_ROWS = 1500
FRAMES_A_ROW = 2
SILENCE_STRIDE = 10
# Real silence after the speech. With less, last words suffer, and a lone word is repeated.
PADDING_ROWS, FEWEST_ROWS = 15, 52
# Every utterance is brought to this peak, a usual one, so that its padding is the padding that was stored.
MEL_PEAK = 1.3
MAX_PLACES = 448

Arrays = dict[str, Floats]


class Whisper:
    def __init__(self, folder: Path, threads: int = 1) -> None:
        self._encoder = open_session(folder / "encoder.onnx", threads)
        self._decoder = open_session(folder / "decoder.onnx", threads)
        with np.load(folder / "silence.npz") as stored:
            self._silence: Arrays = dict(stored)

    def listen(self, samples: Floats, full_window: bool = False) -> Decoding:
        rows = FULL_ROWS if full_window else rows_for(samples)
        first = (rows + SILENCE_STRIDE // 2) // SILENCE_STRIDE
        silence = {name: _rows(name, array, slice(first, None)) for name, array in self._silence.items()}
        bias = np.zeros(rows + FULL_ROWS // SILENCE_STRIDE - first, np.float32)
        bias[rows:] = np.log(SILENCE_STRIDE)
        lent = {name.replace("own", "silent"): array for name, array in silence.items() if "own" in name}
        names = [name for name in silence if "sound" in name]
        heard = self._encoder.run(names, {"mel": levelled_mel(samples, rows)[None], "bias": bias, **lent})
        sound = {
            name: np.concatenate([array, silence[name]], axis=2 if "keys" in name else 1)
            for name, array in zip(names, heard, strict=True)
        }
        return Decoding(self._decoder, sound | {"bias": bias})


@dataclass(eq=False)
class Prefix:
    """Some tokens, and what the decoder expects after them."""

    tokens: tuple[int, ...]
    # The log of their chance.
    score: float
    log_odds: Floats
    cache_rows: list[int]
    longer: dict[int, Prefix] = field(default_factory=dict)


class Decoding:
    """A tree of hypotheses about one utterance. No prefix is computed twice."""

    def __init__(self, decoder: InferenceSession, sound: Arrays) -> None:
        self._decoder, self._sound = decoder, sound
        self._names = [entry.name for entry in decoder.get_inputs() if entry.name.startswith("past")]
        heads, head_width, _ = sound["sound_keys0"].shape
        self._cache = np.empty((len(self._names), 128, heads * head_width), np.float32)
        self._used = 0

    def begin(self, prompt: Sequence[int], probe: int = 0) -> tuple[Prefix, Floats]:
        """Returns the empty hypothesis after `prompt`, and the log odds after its token number `probe`."""
        rows = list(range(self._used, self._used + len(prompt)))
        probed, last = self._run(prompt, [rows[: at + 1] for at in range(len(rows))], [probe, len(rows) - 1])
        return Prefix((), 0.0, last, rows), probed

    def follow(self, prompt: Sequence[int], tokens: Sequence[int]) -> Floats:
        """Returns the log odds before each token and after the last, all in one pass."""
        rows = list(range(self._used, self._used + len(prompt) + len(tokens)))
        seen = [rows[: at + 1] for at in range(len(rows))]
        return self._run([*prompt, *tokens], seen, range(len(prompt) - 1, len(rows)))

    def extend(self, steps: Sequence[tuple[Prefix, int]]) -> list[Prefix]:
        """Returns each prefix with one more token, all in one pass."""
        new = list(dict.fromkeys(step for step in steps if step[1] not in step[0].longer))
        if new:
            seen = [[*prefix.cache_rows, self._used + at] for at, (prefix, _) in enumerate(new)]
            results = self._run([token for _, token in new], seen, range(len(new)))
            for (prefix, token), rows, log_odds in zip(new, seen, results, strict=True):
                score = prefix.score + float(prefix.log_odds[token])
                prefix.longer[token] = Prefix((*prefix.tokens, token), score, log_odds, rows)
        return [prefix.longer[token] for prefix, token in steps]

    def _run(self, tokens: Sequence[int], seen: list[list[int]], wanted: Sequence[int]) -> Floats:
        used, total = self._used, self._used + len(tokens)
        mask = np.full((len(tokens), total), -1e9, np.float32)
        for row, visible in zip(mask, seen, strict=True):
            row[visible] = 0
        feeds = {
            "tokens": np.array(tokens, np.int64),
            "places": np.array([min(len(visible), MAX_PLACES) - 1 for visible in seen], np.int64),
            "wanted": np.array(wanted, np.int64),
            "mask": mask,
            **dict(zip(self._names, self._cache[:, :used], strict=True)),
        }
        outputs = ["log_odds", *(name.replace("past", "new") for name in self._names)]
        log_odds, *remembered = self._decoder.run(outputs, feeds | self._sound)
        if total > self._cache.shape[1]:
            self._cache = np.pad(self._cache, ((0, 0), (0, total), (0, 0)))
        self._cache[:, used:total], self._used = remembered, total
        return np.asarray(log_odds)


def rows_for(samples: Floats) -> int:
    return min(max(len(samples) // (HOP_SAMPLES * FRAMES_A_ROW) + PADDING_ROWS, FEWEST_ROWS), FULL_ROWS)


def levelled_mel(samples: Floats, rows: int) -> Floats:
    loud = samples / max(float(np.abs(samples).max(initial=0)), 1e-6)
    mel = log_mel(loud, rows * FRAMES_A_ROW)
    return np.asarray(mel + (MEL_PEAK - mel.max()), np.float32)


def save_silence(folder: Path) -> None:
    """Stores the encoder's rows for padding. A second's hum comes first, since a voice changes them."""
    encoder = open_session(folder / "encoder.onnx", threads=2)
    seconds = np.arange(RATE_HZ) / RATE_HZ
    hum = ((seconds * 120 * (1 + seconds / 10)) % 1 - 0.5) * np.hanning(RATE_HZ)
    feeds = {
        entry.name: np.zeros([size if isinstance(size, int) else 0 for size in entry.shape], np.float32)
        for entry in encoder.get_inputs()
    }
    feeds |= {
        "mel": levelled_mel(hum.astype(np.float32), FULL_ROWS)[None],
        "bias": np.zeros(FULL_ROWS, np.float32),
    }
    kept = slice(SILENCE_STRIDE // 2, None, SILENCE_STRIDE)
    outputs = zip(encoder.get_outputs(), encoder.run(None, feeds), strict=True)
    np.savez(
        folder / "silence.npz",
        allow_pickle=False,
        **{entry.name: _rows(entry.name, array, kept) for entry, array in outputs},
    )


def _rows(name: str, array: Floats, which: slice) -> Floats:
    return np.ascontiguousarray(array[:, :, which] if "keys" in name else array[:, which])
