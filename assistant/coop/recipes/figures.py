"""One shape at the size that its words allow. Every range here is the slack in a spoken word."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

import numpy as np

from assistant.coop.recipes.language import CLOSED, LETTERS, STRANDS, Step, Way
from assistant.coop.recipes.outlines import Path, bounds, outline, resampled, strand, turned

# The longer side, in board widths.
SIZES = {
    "tiny": (0.045, 0.075),
    "small": (0.10, 0.16),
    "medium": (0.21, 0.31),
    "big": (0.38, 0.52),
    "huge": (0.60, 0.78),
}
DOT = (0.010, 0.020)
# Width over height.
BUILDS = {"wide": (1.4, 2.0), "flat": (3.2, 5.0), "tall": (0.5, 0.72), "thin": (0.2, 0.31), "": (0.9, 1.12)}
# What a shape's name alone says of its length along the way it faces, over its breadth.
NATURAL_LENGTHS = {
    "half": 0.55,
    "crescent": 0.55,
    "drop": 1.4,
    "J": 2.0,
    "S": 1.7,
    "L": 1.4,
    "3": 1.7,
    "Y": 1.4,
}
FITS = {"as-wide": (0.95, 1.05), "as-tall": (0.95, 1.05), "wider": (1.25, 1.6), "narrower": (0.62, 0.85)}
FILLING = (0.70, 0.85)
# A curve's depth over its length.
BULGE = (0.16, 0.30)
SLANT_DEGREES = (33, 57)

_SIGNS = {"": 0, "top": 1, "up": 1, "bottom": -1, "down": -1, "left": -1, "right": 1}


@dataclass(frozen=True)
class Figure:
    paths: list[Path]
    closed: bool = False
    # The far end of something drawn from a spot, and the way it was going.
    tip: tuple[Path, Path] | None = None

    @cached_property
    def points(self) -> Path:
        return np.vstack(self.paths)

    @cached_property
    def centre(self) -> Path:
        low, high = bounds(self.paths)
        return (low + high) / 2

    @cached_property
    def extent(self) -> Path:
        low, high = bounds(self.paths)
        return high - low

    def moved(self, shift: Path) -> "Figure":
        return Figure([path + shift for path in self.paths], self.closed)

    def scaled(self, factor: float | Path) -> "Figure":
        return Figure([path * factor for path in self.paths], self.closed)

    def turned(self, radians: float) -> "Figure":
        return Figure([turned(path, radians) for path in self.paths], self.closed)

    def at(self, spot: Path) -> Path:
        """Returns the point of the outline that is nearest to a spot of its box, or else its middle."""
        if not spot.any():
            return self.centre
        points = self.points
        # The floor keeps a line's wobble from counting as its top or its side.
        half = np.maximum(self.extent / 2, self.extent.max() / 20)
        return np.asarray(points[np.hypot(*((points - self.centre) / half - spot).T).argmin()])


def vector(way: Way, mirror: int) -> Path:
    """Returns the direction's vector. `mirror` is -1 for the left one of a pair, and otherwise 1."""
    across = {"both": mirror, "out": mirror, "in": -mirror}.get(way.side) or _SIGNS[way.side]
    return np.array([across, _SIGNS[way.vertical]], dtype=float)


def pointing(facing: str, mirror: int) -> Path:
    return vector(Way(facing) if facing in ("up", "down") else Way("", facing), mirror)


def angle_from_up(direction: Path) -> float:
    return float(np.arctan2(-direction[0], direction[1]))


def curve_between(start: Path, end: Path, step: Step, mirror: int, chance: Random) -> Path:
    if step.shape == "line":
        return strand(start, end)
    aside = turned(end - start, np.pi / 2)
    side = 1 if aside @ pointing(step.facing, mirror) >= 0 else -1
    return strand(start, end, aside * side * chance.uniform(*BULGE))


def slope(facing: str, chance: Random) -> Path:
    """Returns the way that a line runs or, for a curve, the line between its ends."""
    slant = chance.uniform(*SLANT_DEGREES)
    degrees = {"rising": slant, "falling": -slant, "level": 0, "up": 0, "down": 0}.get(facing, 90)
    return turned(np.array([1.0, 0.0]), np.radians(degrees))


def make(step: Step, target: Figure | None, chance: Random, facing: str | None = None) -> Figure:
    """Returns the step's shape about the origin, as the right-hand one if it is one of a pair."""
    facing = step.facing if facing is None else facing
    if step.shape in STRANDS:
        half = slope(facing, chance) / 2
        figure = Figure([curve_between(-half, half, step, 1, chance)])
    else:
        figure = _shaped(step, facing, chance)
    extent = np.maximum(figure.extent, 1e-6)
    scale: float | Path
    if target and step.fit == "filling":
        scale = target.extent * chance.uniform(*FILLING) / extent
    elif target and step.fit:
        axis = int(step.fit == "as-tall")
        scale = target.extent[axis] * chance.uniform(*FITS[step.fit]) / extent[axis]
    else:
        scale = chance.uniform(*SIZES.get(step.size, DOT)) / (1 if step.shape in STRANDS else extent.max())
    figure = figure.moved(-figure.centre).scaled(scale)
    if step.shape not in STRANDS and facing in ("rising", "falling"):
        figure = figure.turned(angle_from_up(slope(facing, chance)) + np.pi / 2)
    return Figure([resampled(path) for path in figure.paths], step.shape in CLOSED)


def _shaped(step: Step, facing: str, chance: Random) -> Figure:
    figure = Figure(outline("rounded" if step.edge == "rounded" else step.shape))
    if not step.build:
        figure = figure.scaled(np.array([1, NATURAL_LENGTHS.get(step.shape, 1)]))
    if step.shape in LETTERS[2:]:
        figure = figure.scaled(np.array({"": (1, 1), "down": (1, -1)}.get(facing, (-1, 1))))
    elif step.shape == "lens" and step.build in ("wide", "flat"):
        figure = figure.turned(np.pi / 2)
    elif facing not in ("", "rising", "falling"):
        figure = figure.turned(angle_from_up(pointing(facing, 1)))
    return figure.scaled(np.array([chance.uniform(*BUILDS[step.build]), 1]))
