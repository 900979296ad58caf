"""The same drawing as another hand might have made it, and scribbles that are of nothing."""

import numpy as np

from models.sketch.drawings import Strokes, ink_strokes
from models.sketch.normalise import USUAL_FILL, Image, pen_path, view

_SPAN_PIXELS = 150
# From a ballpoint to a fat marker on a small drawing.
_PENS_PIXELS = (1, 1, 1, 1, 2, 2, 2, 2, 3, 5)


def training_view(strokes: Strokes, side: int, strength: float, random: np.random.Generator) -> Image:
    """`strength` runs from 0, which only mirrors and changes the pen, to 1."""
    strokes = _distort(_leave_out(strokes, strength, random), strength, random)
    ink = ink_strokes(strokes, _SPAN_PIXELS, _PENS_PIXELS[random.integers(len(_PENS_PIXELS))])
    size, right, down = random.uniform(-1, 1, 3)
    return view(pen_path(ink), side, USUAL_FILL + 0.06 * size, (0.03 * right, 0.03 * down))


def _leave_out(strokes: Strokes, strength: float, random: np.random.Generator) -> Strokes:
    """An unfinished drawing, a forgotten detail, or a gap where the pen skipped."""
    chance = random.random() / max(strength, 1e-6)
    if chance < 0.1 and len(strokes) > 3:
        return strokes[: random.integers(int(len(strokes) * 0.7), len(strokes))]
    if chance < 0.25 and len(strokes) > 3:
        return [strokes[0], *(stroke for stroke in strokes[1:] if random.random() > 0.15)]
    if chance < 0.35 and len(strokes[0]) > 8:
        gap = random.integers(2, len(strokes[0]) - 2)
        return [strokes[0][:gap], strokes[0][gap:], *strokes[1:]]
    return strokes


def _distort(strokes: Strokes, strength: float, random: np.random.Generator) -> Strokes:
    """Tilt, stretch, slant, a slow wobble, strokes that miss their place, and half the time a mirror."""
    points = np.concatenate(strokes)
    points = points - points.min(axis=0)
    points /= max(float(points.max()), 1e-3)
    lengths = [len(stroke) for stroke in strokes]
    points += random.normal(0, 0.008 * strength, (len(strokes), 2)).repeat(lengths, axis=0)
    waves = np.sin(points @ random.normal(0, 4, (2, 3)) + random.uniform(0, 2 * np.pi, 3))
    points += waves @ random.normal(0, 0.018 * strength, (3, 2))
    tilt, stretch, slant = random.normal(0, strength, 3) * (0.11, 0.12, 0.07)
    mirror = 1 if random.random() < 0.5 else -1
    points = points @ np.array([[mirror * np.exp(stretch), tilt], [mirror * (slant - tilt), 1]])
    ends = np.cumsum(lengths).tolist()
    return [points[end - length : end] for end, length in zip(ends, lengths, strict=True)]


def scribble(random: np.random.Generator) -> Strokes:
    """Aimless lines: jagged, looping or scattered."""
    kind = random.integers(4)
    if kind == 0:
        return [random.random((random.integers(8, 30), 2)) for _ in range(random.integers(1, 3))]
    if kind == 1:
        starts = random.random((random.integers(6, 18), 1, 2))
        return [start + random.normal(0, 0.15, (random.integers(2, 5), 2)).cumsum(0) for start in starts]
    if kind == 2:
        return [
            random.normal(0, 1, (random.integers(15, 70), 2)).cumsum(0) for _ in range(random.integers(1, 4))
        ]
    time = np.linspace(0, 1, 200)[:, None, None]
    return [
        np.sin(time * random.uniform(3, 50, (4, 2)) + random.uniform(0, 7, (4, 2))).sum(axis=1)
        for _ in range(random.integers(1, 3))
    ]
