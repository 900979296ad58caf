"""How the parts of a drawing lie to one another, in words. Left and right are the viewer's."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

import cv2
import numpy as np

from vision.describe.finding import OUTLINE_REACH_PX
from vision.describe.marks import Mark
from vision.describe.shapes import Points, Shape

TOUCHING_PX = 5

Group = list[Shape]


def arrangement(group: Group) -> str:
    if len(group) == 1:
        return ""
    across, down = np.ptp([shape.centre for shape in group], axis=0)
    overlapping = any(_overlap(one, other) for one, other in combinations(group, 2))
    if down < 0.45 * across:
        text = " side by side" if len(group) == 2 else " in a row"
    elif across < 0.45 * down:
        text = " one above the other"
    else:
        text = " set diagonally" if len(group) == 2 else ""
    return text + (" and overlapping" if text else " overlapping") * overlapping


def _overlap(one: Shape, other: Shape) -> bool:
    points = other.outline[::4].astype(float)
    return any(cv2.pointPolygonTest(one.outline, (x, y), True) > TOUCHING_PX for x, y in points)


def _touches(points: Points, shape: Shape, reach_px: float = TOUCHING_PX) -> bool:
    return bool(np.linalg.norm(points[:, None] - shape.outline[::3], axis=2).min() <= reach_px)


def _box(group: Group) -> tuple[Points, Points]:
    points = np.vstack([shape.outline for shape in group])
    return points.min(axis=0), points.max(axis=0)


def _side(point: Points, group: Group) -> str:
    """Which side of the group the point is off, or nearest to."""
    low, high = _box(group)
    offset = point - (low + high) / 2
    beyond = np.abs(offset) - (high - low) / 2
    if beyond.max() < 0:
        beyond = np.abs(offset) / (high - low + 1)
    if beyond.min() > 0.5 * beyond.max() and (np.abs(offset) > (high - low) / 2).all():
        return f"{'above' if offset[1] < 0 else 'below'} and to the {'left' if offset[0] < 0 else 'right'}"
    if beyond[0] > beyond[1]:
        return "to the left" if offset[0] < 0 else "to the right"
    return "above" if offset[1] < 0 else "below"


def sides_of(centres: Sequence[Points], main: Group) -> str:
    middles = np.array([shape.centre for shape in main])
    near_middle = [
        np.hypot(*(centre - middles.mean(axis=0))) < 0.25 * main[0].extent.min() for centre in centres
    ]
    if len(main) == 2 and all(near_middle):
        return "between them"
    sides = Counter(_side(centre, main) for centre in centres)
    low, high = _box(main)
    heights = [(centre[1] - low[1]) / (high[1] - low[1] + 1) for centre in centres]
    if len(sides) > 1 and (max(heights) < 0.22 or min(heights) > 0.78):
        return "above" if heights[0] < 0.5 else "below"
    if set(sides) == {"to the left", "to the right"}:
        return "on both sides"
    side, count = sides.most_common(1)[0]
    if count > 0.7 * len(centres):
        return side
    if len(sides) == 2 and " and " not in "".join(sides):
        return "above and below" if set(sides) == {"above", "below"} else "on two sides"
    return "all around" if len(sides) > 3 else "at the sides"


def relation(group: Group, main: Group) -> str:
    side = sides_of([shape.centre for shape in group], main)
    if all(any(_overlap(other, shape) for other in main) for shape in group):
        return f"overlapping {side}"
    if all(any(_touches(shape.outline[::2], other) for other in main) for shape in group):
        return "on top" if side == "above" else f"attached {side.replace('to the', 'on the')}"
    return side


def is_within(mark: Mark, group: Group) -> bool:
    points = mark.points[:: max(1, len(mark.points) // 12)].astype(float)
    held = [any(cv2.pointPolygonTest(shape.outline, (x, y), False) > 0 for shape in group) for x, y in points]
    return sum(held) > 0.7 * len(held)


def joins(mark: Mark, shapes: Group) -> bool:
    """Whether it runs between shapes that would otherwise be apart."""
    ends = [shape for shape in shapes if _touches(mark.points, shape, 2 * TOUCHING_PX)]
    return any(not _touches(one.outline[::2], other) for one, other in combinations(ends, 2))


def marks_relation(marks: Sequence[Mark], main: Group, outer: Group) -> str:
    side = sides_of([mark.centre for mark in marks], main)
    attached = [any(_touches(mark.points, shape, OUTLINE_REACH_PX + 4) for shape in outer) for mark in marks]
    return f"sticking out {side}" if all(attached) else side
