"""The same drawing as another hand might have made it, and scribbles that are of nothing."""

import numpy as np

from models.sketch.normalise import USUAL_FILL, Image, pen_path, view
from training.sketch.drawings import Strokes, ink_strokes

_SPAN_PIXELS = 150
# Between a child's changes of direction, where a drawing is 255 wide.
_STRIDE = 9
_CHILDISH_SHARE = 0.15
# From a ballpoint to a fat marker on a small drawing.
_PENS_PIXELS = (1, 1, 1, 1, 2, 2, 2, 2, 3, 5)


def training_view(strokes: Strokes, side: int, strength: float, random: np.random.Generator) -> Image:
    """Returns an augmented view. `strength` runs from 0, which only mirrors and changes the pen, to 1."""
    is_childish = random.random() < _CHILDISH_SHARE * strength
    strokes = by_a_child(strokes, random) if is_childish else redrawn(strokes, strength, random)
    ink = ink_strokes(strokes, _SPAN_PIXELS, _PENS_PIXELS[random.integers(len(_PENS_PIXELS))])
    size, right, down = random.uniform(-1, 1, 3)
    return view(pen_path(ink), side, USUAL_FILL + 0.06 * size, (0.03 * right, 0.03 * down))


def redrawn(strokes: Strokes, strength: float, random: np.random.Generator) -> Strokes:
    return _distort(_leave_out(strokes, strength, random), strength, random)


def by_a_child(strokes: Strokes, random: np.random.Generator) -> Strokes:
    """Parts out of proportion and out of place, in a line that is rounded and unsteady."""
    unsteady, span = [], max(float(np.ptp(np.concatenate(strokes), axis=0).max()), 1e-3)
    for stroke in (each * 255 / span for each in strokes):
        along = np.append(0, np.linalg.norm(np.diff(stroke, axis=0), axis=1).cumsum())
        steps = np.linspace(0, along[-1], int(along[-1] / _STRIDE) + 2)
        points = np.stack([np.interp(steps, along, axis) for axis in stroke.T], axis=1)
        middle = points.mean(axis=0)
        points = middle + (points - middle) * np.exp(random.normal(0, 0.1, 2)) + random.normal(0, 3, 2)
        unsteady.append(_rounded(points + random.normal(0, random.uniform(0.5, 2), points.shape)))
    return redrawn(unsteady, 1.5, random)


def _leave_out(strokes: Strokes, strength: float, random: np.random.Generator) -> Strokes:
    """An unfinished drawing, a forgotten detail, or a gap where the pen skipped."""
    chance = random.random() / max(strength, 1e-6)
    if chance < 0.1 and len(strokes) > 3:
        return strokes[: int(random.integers(int(len(strokes) * 0.7), len(strokes)))]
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
    """Aimless lines of some kind, jagged or rounded."""
    kind = (_criss_cross, _dashes, _stagger, _loops, _wander, _wander)[random.integers(6)]
    strokes = kind(random)
    return [_rounded(stroke) for stroke in strokes] if random.random() < 0.5 else strokes


def _criss_cross(random: np.random.Generator) -> Strokes:
    count = random.integers(1, 5)
    return [random.random((random.integers(8, 40) // count + 2, 2)) for _ in range(count)]


def _dashes(random: np.random.Generator) -> Strokes:
    starts, reach = random.random((random.integers(6, 18), 1, 2)), random.uniform(0.1, 0.35)
    return [start + random.normal(0, reach, (random.integers(2, 5), 2)).cumsum(0) for start in starts]


def _stagger(random: np.random.Generator) -> Strokes:
    shapes = [(random.integers(15, 90), 2) for _ in range(random.integers(1, 4))]
    return [_fenced(random.normal(0, random.uniform(0.05, 0.3), shape).cumsum(0), random) for shape in shapes]


def _loops(random: np.random.Generator) -> Strokes:
    time = np.linspace(0, 1, 200)[:, None, None]
    return [
        np.sin(time * random.uniform(3, 50, (4, 2)) + random.uniform(0, 7, (4, 2))).sum(axis=1)
        for _ in range(random.integers(1, 3))
    ]


def _wander(random: np.random.Generator) -> Strokes:
    """A hand with momentum."""
    count = random.integers(1, 4)
    turns = random.normal(0, random.uniform(0.35, 1.3), (count, random.integers(120, 450) // count))
    steps = np.exp(1j * (turns.cumsum(axis=1) + random.uniform(0, 7, (count, 1)))) * random.uniform(
        0.04, 0.12
    )
    return [_fenced(np.stack([line.real, line.imag], axis=1), random) for line in steps.cumsum(axis=1)]


def _fenced(points: Image, random: np.random.Generator) -> Image:
    """Keeps a path within a unit square, by sliding along its sides or bouncing off them."""
    points = points + random.uniform(0.2, 0.8, 2)
    return np.asarray(points.clip(0, 1) if random.random() < 0.2 else np.abs((points + 1) % 2 - 1))


def _rounded(points: Image) -> Image:
    for _ in range(2):
        cut = [0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]]
        points = np.stack(cut, axis=1).reshape(-1, 2)
    return points
