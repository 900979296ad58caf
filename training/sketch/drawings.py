"""Quick, Draw! drawings as strokes: reading the files, holding some out, and inking them."""

import gzip
import json
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from models.errors import Problem
from models.sketch.normalise import Image

# One array of (x, y) rows a stroke.
Strokes = Sequence[Image]

# Enough to rank words for the deck, at a cost of about a third of a point of accuracy.
HELD_OUT_PER_WORD = 20
_SUBPIXEL_BITS = 3


@dataclass(frozen=True)
class Drawing:
    word: str
    key: str
    strokes: Strokes


def read_drawings(sources: Iterable[Path], most_per_word: int | None = None) -> list[Drawing]:
    """Reads ndjson files, gzipped or not, or folders of them: a mixed sample, or the official
    simplified or raw files of one word each. Drawings that Google's game did not recognise are left out."""
    drawings = []
    counts: Counter[str] = Counter()
    for source in sources:
        for file in sorted(source.glob("*.ndjson*")) if source.is_dir() else [source]:
            for drawing in _read_file(file):
                counts[drawing.word] += 1
                if most_per_word is None or counts[drawing.word] <= most_per_word:
                    drawings.append(drawing)
                elif file.name.partition(".ndjson")[0].endswith(drawing.word):
                    break  # An official file holds 100,000 more of the same word.
    if not drawings:
        raise Problem("No drawings were found: give Quick, Draw! ndjson files, or a folder of them.")
    return drawings


def _read_file(file: Path) -> Iterator[Drawing]:
    try:
        with gzip.open(file, "rb") if file.suffix == ".gz" else file.open("rb") as lines:
            for line in filter(bytes.strip, lines):
                entry = json.loads(line)
                # Raw files have a third row, of times.
                strokes = [np.array(s[:2], np.float32).T.copy() for s in entry["drawing"] if s[0]]
                if strokes and entry.get("recognized", True):
                    yield Drawing(entry["word"], str(entry["key_id"]), strokes)
    except (OSError, EOFError, ValueError, LookupError, TypeError) as error:
        raise Problem(f"{file} can't be read as Quick, Draw! ndjson: {error}") from error


def hold_out(drawings: Iterable[Drawing]) -> tuple[list[Drawing], list[Drawing]]:
    """Splits into (to train on, held out), the same way every time."""
    shuffled = sorted(drawings, key=lambda drawing: zlib.crc32(drawing.key.encode()))
    totals = Counter(drawing.word for drawing in shuffled)
    seen: Counter[str] = Counter()
    kept: list[Drawing] = []
    held: list[Drawing] = []
    for drawing in shuffled:
        seen[drawing.word] += 1
        quota = min(HELD_OUT_PER_WORD, totals[drawing.word] // 4)
        (held if seen[drawing.word] <= quota else kept).append(drawing)
    return kept, held


def ink_strokes(strokes: Strokes, span_pixels: int = 256, pen_pixels: int = 3) -> Image:
    """A 0/255 mask of the strokes, with their longer side scaled to `span_pixels`."""
    points = np.concatenate(strokes)
    points = points - points.min(axis=0)
    extent = points.max(axis=0)
    scale = span_pixels / max(float(extent.max()), 1e-3)
    margin = pen_pixels + 2
    width, height = (extent * scale).astype(int) + 2 * margin + 1
    fixed = ((points * scale + margin) * (1 << _SUBPIXEL_BITS)).astype(np.int32)
    lines, start = [], 0
    for stroke in strokes:
        line = fixed[start : start + len(stroke)]
        lines.append(line if len(line) > 1 else line.repeat(2, axis=0))
        start += len(stroke)
    mask = np.zeros((height, width), np.uint8)
    cv2.polylines(mask, lines, False, (255,), pen_pixels, cv2.LINE_8, _SUBPIXEL_BITS)
    return mask
