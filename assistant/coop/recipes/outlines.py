"""Each shape's outline in a box from -0.5 to 0.5, with y up, and what can be done to a path."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

Path = NDArray[np.float64]

# The distance between a path's points, in board widths.
STEP = 0.006


def _arc(start_degrees: float, end_degrees: float, x: float = 0, y: float = 0, radius: float = 1) -> Path:
    angles = np.radians(np.linspace(start_degrees, end_degrees, 48))
    return np.column_stack([x + radius * np.cos(angles), y + radius * np.sin(angles)])


def _polygon(corners: int, first_degrees: float, radii: Sequence[float] = (1,)) -> Path:
    angles = np.radians(first_degrees + np.linspace(0, 360, corners + 1))
    reach = np.resize(radii, corners + 1)
    return np.column_stack([reach * np.cos(angles), reach * np.sin(angles)])


def _through(*numbers: float) -> Path:
    return np.array(numbers, dtype=float).reshape(-1, 2)


@cache
def _outlines() -> dict[str, list[Path]]:
    """Shapes that can face a way face up. Closed ones run anticlockwise."""
    turn = np.linspace(0, 2 * np.pi, 80)
    squared = np.column_stack([np.cos(turn), np.sin(turn)])
    coil = np.linspace(0, 5.5 * np.pi, 140)
    return {
        **{name: [_arc(0, 360)] for name in ("circle", "oval", "dot")},
        **{name: [_polygon(4, 45)] for name in ("square", "rectangle")},
        "rounded": [np.sign(squared) * np.abs(squared) ** 0.35],
        "triangle": [_polygon(3, 90)],
        "trapezoid": [_through(-1, 0, 1, 0, 0.62, 1, -0.62, 1, -1, 0)],
        "diamond": [_polygon(4, 90)],
        "hexagon": [_polygon(6, 0)],
        "octagon": [_polygon(8, 22.5)],
        "star": [_polygon(10, 90, (1, 0.42))],
        "half": [np.vstack([_arc(0, 180), [1, 0]])],
        "drop": [np.column_stack([-np.sin(turn) * np.sin(turn / 2), np.cos(turn)])],
        "lens": [np.vstack([_arc(-50, 50, -0.643), _arc(130, 230, 0.643)])],
        "crescent": [np.vstack([_arc(0, 180), _arc(180, 0) * (1, 0.5)])],
        "heart": [np.vstack([[0, -2.4], _arc(-40, 180, 1), _arc(0, 220, -1), [0, -2.4]])],
        "U": [np.vstack([[1, -0.7], _arc(0, 180), [-1, -0.7]])],
        "V": [_through(-1, 0, 0, 1, 1, 0)],
        "J": [np.vstack([[1, 5], _arc(0, -180)])],
        "L": [_through(0, 1, 0, 0, 1, 0)],
        "S": [np.vstack([_arc(20, 270, 0, 1), _arc(90, -160, 0, -1)])],
        "T": [_through(-1, 1, 1, 1), _through(0, 1, 0, 0)],
        "W": [_through(0, 1, 1, 0, 2, 0.8, 3, 0, 4, 1)],
        "X": [_through(0, 0, 1, 1), _through(0, 1, 1, 0)],
        "Y": [_through(-1, 2, 0, 1, 1, 2), _through(0, 1, 0, 0)],
        "3": [np.vstack([_arc(140, -90, 0, 1), _arc(90, -140, 0, -1)])],
        "plus": [_through(-1, 0, 1, 0), _through(0, 1, 0, -1)],
        "spiral": [np.column_stack([np.cos(coil), np.sin(coil)]) * (coil[:, None] + 1)],
    }


def outline(shape: str) -> list[Path]:
    paths = _outlines()[shape]
    low, high = bounds(paths)
    return [(path - (low + high) / 2) / (high - low) for path in paths]


def bounds(paths: Sequence[Path]) -> tuple[Path, Path]:
    points = np.vstack(paths)
    return points.min(axis=0), points.max(axis=0)


def distances(path: Path) -> Path:
    """Returns how far along the path each point is."""
    return np.concatenate([[0], np.cumsum(np.hypot(*np.diff(path, axis=0).T))])


def resampled(path: Path, step: float = STEP) -> Path:
    along = distances(path)
    even = np.linspace(0, along[-1], max(8, int(along[-1] / step)))
    return np.column_stack([np.interp(even, along, path[:, 0]), np.interp(even, along, path[:, 1])])


def turned(path: Path, radians: float) -> Path:
    """Returns the path turned anticlockwise about the origin."""
    cosine, sine = np.cos(radians), np.sin(radians)
    return np.asarray(path @ np.array([[cosine, sine], [-sine, cosine]]))


def strand(start: Path, end: Path, bulge: Path | None = None) -> Path:
    """Returns a line, or a curve whose middle is pushed aside by `bulge`."""
    share = np.linspace(0, 1, 32)[:, None]
    line = start + share * (end - start)
    return resampled(line if bulge is None else line + 4 * share * (1 - share) * bulge)


def inside(points: Path, polygon: Path) -> NDArray[np.bool_]:
    (x0, y0), (x1, y1) = polygon.T, np.roll(polygon, 1, axis=0).T
    x, y = points[:, :1], points[:, 1:]
    crossed = ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0 + 1e-12))
    return np.asarray(crossed.sum(axis=1) % 2 == 1)


def pieces(path: Path, keep: NDArray[np.bool_]) -> list[Path]:
    cuts = np.flatnonzero(np.diff(keep)) + 1
    runs = zip(np.split(path, cuts), np.split(keep, cuts), strict=True)
    return [run for run, kept in runs if kept[0] and len(run) > 1]


def edged(path: Path, edge: str, pitch: float, depth: float) -> list[Path]:
    """Makes the path wavy, bumpy and so on. `pitch` is one wave's length; `depth` is a share of it."""
    path = resampled(path, min(STEP, pitch / 12))
    along = distances(path)
    waves = max(2, round(along[-1] / pitch))
    phase, height = along / max(along[-1], 1e-9) * waves, depth * along[-1] / waves
    if edge == "dashed":
        return pieces(path, phase % 1 < 0.55)
    forward = np.gradient(path, axis=0)
    forward /= np.hypot(*forward.T)[:, None] + 1e-12
    outward = forward[:, ::-1] * (1, -1)
    if edge == "loopy":
        path = path + forward * (np.sin(2 * np.pi * phase) * height * 1.2)[:, None]
    peaks = 1 - np.abs(2 * (phase % 1) - 1)
    lift = {
        "wavy": 0.45 * np.sin(2 * np.pi * phase),
        "zigzag": 1.8 * (np.abs(2 * ((phase - 0.25) % 1) - 1) - 0.5),
        "bumpy": np.abs(np.sin(np.pi * phase)),
        "spiky": 2 * peaks,
        "loopy": 1.2 * (1 - np.cos(2 * np.pi * phase)),
    }[edge]
    return [path + outward * (lift * height)[:, None]]
