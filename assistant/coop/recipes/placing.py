"""What every relation needs: its target, the inside of a shape, and the slack in words of place."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from assistant.coop.recipes.figures import (
    Figure,
    make,
    vector,
)
from assistant.coop.recipes.language import Step, Target, Way
from assistant.coop.recipes.outlines import STEP, Path, inside, resampled

GAPS = {"gap": (0.025, 0.06), "far": (0.13, 0.24)}
# How far from the middle towards an edge "near" that edge is.
NEAR = (0.6, 0.92)
# How far off "the middle" may be, as a share of the room there is.
OFF_CENTRE = 0.1


@dataclass(frozen=True)
class Placing:
    """One go at a step: for one target, and one side of it."""

    step: Step
    target: Figure
    mirror: int
    chance: Random
    drawn: list[list[Figure]]

    @property
    def spot(self) -> Path:
        return vector(self.step.spot, self.mirror)

    def copies(self, facing: str | None = None) -> list[Figure]:
        """Returns the step's shapes, much alike, as people draw them."""
        figure = make(self.step, self.target, self.chance, facing)
        figure = figure.scaled(np.array([self.mirror if self.step.facing in ("out", "in") else 1, 1]))
        vary = 0.08 if self.step.count > 1 else 0
        return [figure.scaled(1 + self.chance.uniform(-vary, vary)) for _ in range(self.step.count)]

    def off_centre(self) -> float:
        return self.chance.uniform(-OFF_CENTRE, OFF_CENTRE)

    def gap(self) -> float:
        return self.chance.uniform(*GAPS.get(self.step.spacing, (0, 0)))


def chosen(target: Target, drawn: list[list[Figure]]) -> list[Figure]:
    figures = drawn[target.index]
    if target.which == "each" or len(figures) == 1:
        return figures
    if target.which:
        way = vector(Way(target.which) if target.which in ("top", "bottom") else Way("", target.which), 1)
        return [max(figures, key=lambda figure: float(figure.centre @ way))]
    return [Figure([path for figure in figures for path in figure.paths])]


def region_of(figure: Figure) -> Path:
    """Returns what counts as inside: for an open shape, or several, all that a band round it would hold."""
    if figure.closed:
        return figure.points[::2]
    hull = cv2.convexHull(figure.points.astype(np.float32))[:, 0].astype(float)
    return resampled(np.vstack([hull, hull[:1]]), 2 * STEP)


def chord(region: Path, through: Path, direction: Path) -> tuple[Path, Path]:
    line = through + np.linspace(-1, 1, 260)[:, None] * direction * np.ptp(region, axis=0).sum()
    within = line[inside(line, region)]
    return (within[0], within[-1]) if len(within) > 1 else (through, through + direction * STEP)
