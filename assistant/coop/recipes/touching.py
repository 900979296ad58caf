"""Shapes on, under or beside another: slid along its side, then in until they rest on it."""

from collections.abc import Iterator

import numpy as np

from assistant.coop.recipes.figures import (
    Figure,
    angle_from_up,
)
from assistant.coop.recipes.outlines import STEP, turned
from assistant.coop.recipes.placing import NEAR, Placing


def next_to(go: Placing) -> Iterator[Figure]:
    """Yields figures against a side of the target, worked out as if that side were the top."""
    step = go.step
    outward = np.array({"on": (0, 1), "under": (0, -1)}.get(step.relation, (go.spot[0], 0)), dtype=float)
    angle = angle_from_up(outward)
    target, end = go.target.turned(-angle), round(turned(go.spot, -angle)[0])
    sticks_out_sideways = step.shape == "line" and step.relation == "beside" and not step.facing
    figures = [figure.turned(-angle) for figure in go.copies("level" if sticks_out_sideways else None)]
    width, gap = target.extent[0], go.gap()
    if step.count > 1 and width > STEP:
        figures = [
            figure.scaled(min(1, width / step.count / (figure.extent[0] + 1e-9))) for figure in figures
        ]
    own = figures[0].extent[0]
    room = max(width - own, 0) / 2
    reach = 1 if step.spacing == "flush" else go.chance.uniform(*NEAR) * _squareness(target)
    offsets = np.arange(step.count) - (step.count - 1) / 2
    if end or step.spacing == "touching" or step.count == 1:
        offsets *= own if own > 0.03 else go.chance.uniform(0.04, 0.07)
        offsets += end * max(room * reach - offsets[-1], 0) + (0 if end else room * go.off_centre())
    else:
        offsets *= max(room * reach / offsets[-1], own)
    for offset, figure in zip(offsets, figures, strict=True):
        figure = figure.moved(np.array([target.centre[0] + offset, 0]))
        drop = target.points[:, 1].max() - figure.points[:, 1].min() if gap else _resting(figure, target)
        yield figure.moved(np.array([0, drop + gap])).turned(angle)


def _squareness(figure: Figure) -> float:
    """Things stand nearer the middle of a side that falls away."""
    points = figure.points
    top = points[points[:, 1] > points[:, 1].max() - 0.1 * figure.extent[1] - STEP]
    return 1.0 if np.ptp(top[:, 0]) > 0.8 * figure.extent[0] else 0.85


def _resting(figure: Figure, target: Figure) -> float:
    """Returns how far up the figure must go to rest on the target, with both feet down if it has two."""
    own, ground = figure.points, target.points
    apart = np.abs(own[:, :1] - ground[:, 0])
    lifts = np.where(apart <= max(STEP, apart.min()), ground[:, 1] - own[:, 1:], -np.inf).max(axis=1)
    base = np.flatnonzero(own[:, 1] < own[:, 1].min() + STEP)
    feet = base[[own[base, 0].argmin(), own[base, 0].argmax()]]
    if np.ptp(own[feet, 0]) > 0.55 * figure.extent[0] and np.isfinite(lifts[feet]).all():
        return float(max(lifts[feet].min(), lifts.max() - 0.5 * figure.extent[1]))
    return float(lifts.max())
