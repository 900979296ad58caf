"""Which plain shape an outline is, if any."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Points = NDArray[Any]
Mask = NDArray[Any]

# An outline's mean distance from the ideal shape, over its breadth. More names lumpier things as plain.
MOST_MISFIT = 0.045
# Longer than this for their breadth, a circle is an oval and a square a rectangle.
LONGEST_EVEN = 1.3
CORNER_WEIGHT = 0.4
# A marker's width alone blunts a corner by about this much.
BLUNTING_PX = 2.5
IRREGULAR = "shape"
ROUND = ("circle", "oval")


@dataclass(frozen=True, eq=False)
class Shape:
    kind: str
    outline: Points
    misfit: float

    @cached_property
    def box(self) -> Points:
        """Left, top, right and bottom."""
        return np.concatenate([self.outline.min(axis=0), self.outline.max(axis=0)]).astype(float)

    @cached_property
    def centre(self) -> Points:
        return np.asarray((self.box[:2] + self.box[2:]) / 2)

    @cached_property
    def extent(self) -> Points:
        return np.asarray(self.box[2:] - self.box[:2] + 1)

    @cached_property
    def area(self) -> float:
        return float(cv2.contourArea(self.outline))

    @cached_property
    def solidity(self) -> float:
        return self.area / max(cv2.contourArea(cv2.convexHull(self.outline)), 1)

    @cached_property
    def is_bumpy(self) -> bool:
        hull = cv2.convexHull(self.outline, returnPoints=False)
        try:
            dents = cv2.convexityDefects(self.outline, hull)
        except cv2.error:  # An outline that touches itself has no order to its dents.
            return False
        deep = 256 * max(2.2, 0.022 * self.extent.max())
        return dents is not None and int(np.count_nonzero(dents.reshape(-1, 4)[:, 3] > deep)) >= 6

    @cached_property
    def filled(self) -> Mask:
        return cv2.fillPoly(np.zeros(self.outline.max(axis=0)[::-1] + 2, np.uint8), [self.outline], 1)

    def narrow_parts(self) -> list[Points]:
        """The middles of the long parts that stick out from its bulk."""
        depth = cv2.distanceTransform(self.filled, cv2.DIST_L2, 3)
        radius = 0.5 * depth.max()
        from_bulk = cv2.distanceTransform((depth < radius).astype(np.uint8), cv2.DIST_L2, 3)
        _, _, stats, centres = cv2.connectedComponentsWithStats(self.filled * (from_bulk > 1.7 * radius))
        return [centre for centre, row in zip(centres[1:], stats[1:], strict=True) if row[2:4].max() > 14]

    def holds(self, other: "Shape") -> bool:
        if other.area >= self.area or (np.abs(other.centre - self.centre) > self.extent / 2).any():
            return False
        points = other.outline[:: max(1, len(other.outline) // 16)].astype(float)
        within = [cv2.pointPolygonTest(self.outline, (x, y), True) > -3 for x, y in points]
        return sum(within) > 0.9 * len(within)


def classify(outline: Points) -> Shape:
    """Names the shape of an outline, which has a point for each pixel along it."""
    area = cv2.contourArea(outline)
    hull = cv2.convexHull(outline)
    solidity = area / max(cv2.contourArea(hull), 1)
    if solidity < 0.9 and _is_star(outline):
        return Shape("star", outline, MOST_MISFIT)
    if solidity < 0.84 or len(outline) < 12:
        return Shape(IRREGULAR, outline, MOST_MISFIT)
    points = outline[:: max(1, len(outline) // 64)].astype(float)
    breadth = 4 * area / cv2.arcLength(hull, True)
    fits = [_as_ellipse(outline), _as_polygon(points, 3), _as_polygon(points, 4), _as_half_circle(points)]
    fits.append(_as_hexagon(points))
    # Measured both ways, so that an ideal corner which the outline never reaches counts against it.
    misfits = [
        (
            max(_distance(points, ideal), CORNER_WEIGHT * (_distance(ideal, points) - BLUNTING_PX))
            / breadth
            * handicap,
            kind,
        )
        for kind, ideal, handicap in fits
    ]
    misfit, kind = min(misfits)
    return Shape(kind if misfit < MOST_MISFIT else IRREGULAR, outline, misfit)


def _squared_distances(points: Points, polygon: Points) -> Points:
    """Returns the squared distance from each point to each side."""
    side = np.roll(polygon, -1, axis=0) - polygon
    offsets = points[:, None] - polygon
    along = np.clip((offsets * side).sum(axis=2) / ((side**2).sum(axis=1) + 1e-9), 0, 1)
    return np.asarray(((offsets - along[..., None] * side) ** 2).sum(axis=2))


def _distance(points: Points, polygon: Points) -> float:
    return float(np.sqrt(_squared_distances(points, polygon).min(axis=1).mean()))


def _as_ellipse(outline: Points) -> tuple[str, Points, float]:
    centre, axes, degrees = cv2.fitEllipseDirect(outline.astype(np.float32))
    turn, angle = np.linspace(0, 2 * np.pi, 32, endpoint=False), np.radians(degrees)
    flat = np.column_stack([np.cos(turn), np.sin(turn)]) * axes / 2
    ideal = flat @ np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]) + centre
    return "circle" if max(axes) < LONGEST_EVEN * min(axes) else "oval", np.nan_to_num(ideal), 1.0


def _corners(points: Points, count: int) -> Points:
    """The corners of the hull that span the most, moved out to where the sides between them really run."""
    corners = cv2.convexHull(points.astype(np.float32))[:, 0].astype(float)
    while len(corners) > count:
        before, after = np.roll(corners, 1, axis=0) - corners, np.roll(corners, -1, axis=0) - corners
        corners = np.delete(
            corners, np.abs(before[:, 0] * after[:, 1] - before[:, 1] * after[:, 0]).argmin(), 0
        )
    nearest = _squared_distances(points, corners).argmin(axis=1)
    if np.bincount(nearest, minlength=count).min() < 3:
        return corners
    fitted = [
        cv2.fitLine(points[nearest == side].astype(np.float32), cv2.DIST_L2, 0, 0.1, 0.1)
        for side in range(count)
    ]
    dx, dy, x, y = np.hstack(fitted)
    lines = np.column_stack([dy, -dx, dx * y - dy * x])
    meetings = np.cross(np.roll(lines, 1, axis=0), lines)
    return corners if np.abs(meetings[:, 2]).min() < 0.1 else meetings[:, :2] / meetings[:, 2:]


def _as_polygon(points: Points, count: int) -> tuple[str, Points, float]:
    corners = _corners(points, count)
    if count == 3 or len(corners) < 4:
        return "triangle", corners, 0.85
    sides = np.roll(corners, -1, axis=0) - corners
    lengths = np.hypot(*sides.T)
    cosines = np.abs((sides * np.roll(sides, 1, axis=0)).sum(axis=1) / (lengths * np.roll(lengths, 1)))
    # A corner that is hardly one, or a side that is hardly there, makes it a triangle.
    pairs = np.sort([np.sort(lengths[0::2]), np.sort(lengths[1::2])], axis=1)
    if cosines.max() > 0.88 or (pairs[:, 0] / pairs[:, 1]).min() < 0.33:
        return IRREGULAR, corners, 2.5
    diagonals = np.abs(corners[:2] - corners[2:])
    if (diagonals.min(axis=1) / diagonals.max(axis=1)).max() < 0.3 and diagonals[0].argmax() != diagonals[
        1
    ].argmax():
        return "diamond", corners, 1.15
    across, along = pairs.mean(axis=1)
    rectangle = cv2.minAreaRect(points.astype(np.float32))
    if cv2.contourArea(corners.astype(np.float32)) < 0.8 * np.prod(rectangle[1]) and cosines.mean() > 0.24:
        return "four-sided shape", corners, 1.6
    return "square" if max(across, along) < LONGEST_EVEN * min(across, along) else "rectangle", corners, 1.1


def _as_hexagon(points: Points) -> tuple[str, Points, float]:
    """Fits a hexagon.

    Six corners fit almost anything, a blunt triangle above all, so the sides must be long and alike.
    """
    corners = _corners(points, 6)
    lengths = np.hypot(*(np.roll(corners, 1, axis=0) - corners).T)
    return "six-sided shape", corners, 3.0 if lengths.min() > max(0.45 * lengths.max(), 20) else 99.0


def _as_half_circle(points: Points) -> tuple[str, Points, float]:
    hull = cv2.approxPolyDP(
        cv2.convexHull(points.astype(np.float32)), 0.025 * np.ptp(points, axis=0).max(), True
    )[:, 0]
    sides = np.roll(hull, -1, axis=0) - hull
    longest = np.hypot(*sides.T).argmax()
    middle, half = hull[longest] + sides[longest] / 2, sides[longest] / 2
    normal = half[::-1] * (1, -1)
    depths = (points - middle) @ normal / (normal @ normal + 1e-9)
    depth = depths[np.abs(depths).argmax()]
    turn = np.linspace(0, np.pi, 16)[:, None]
    ideal = middle + np.cos(turn) * half + np.sin(turn) * normal * depth
    return "half circle", ideal, 1.05 if 0.5 < abs(depth) < 1.5 else 9.0


def _is_star(outline: Points) -> bool:
    """Whether it has five or six points that reach about as far, with straight sides and deep notches."""
    offsets = outline - outline.mean(axis=0)
    radii = np.hypot(*offsets.T)
    radii = np.roll(radii, -radii.argmin())
    far = radii > 1.07 * radii.mean()
    tips = np.count_nonzero(far[1:] & ~far[:-1])
    near = radii < 0.94 * radii.mean()
    notches = np.count_nonzero(near[:-1] & ~near[1:])
    if tips not in (5, 6) or notches != tips:
        return False
    corners = cv2.approxPolyDP(outline, 0.1 * radii.max(), True)[:, 0].astype(float)
    is_straight = _distance(outline[::4], corners) < 0.025 * radii.max() + 1.2
    return bool(len(corners) <= 2 * tips + 2 and is_straight)
