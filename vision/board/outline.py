"""Four corners for a region, whatever fingers, a holder or rounded corners do to its outline."""

import cv2
import numpy as np

from models.sketch.normalise import Image


def four_corners(contour: Image) -> Image | None:
    """Returns the corners clockwise from the top left, or None for a shape that is nothing like a
    quadrilateral.
    """
    area = cv2.contourArea(contour)
    for fit in (_around_hull, _along_straight_stretches):
        corners = fit(contour)
        if (
            corners is not None
            and 0.7 * area < cv2.contourArea(corners) < 1.6 * area
            and _is_squarish(corners)
        ):
            return _ordered(corners)
    return None


def _around_hull(contour: Image) -> Image | None:
    """Fits four corners round the hull, which is right when things only bite into the region."""
    hull = cv2.approxPolyDP(cv2.convexHull(contour), 1.2, True)
    if len(hull) < 4:
        return None
    corners = cv2.approxPolyN(hull.astype(np.float32), 4, ensure_convex=True).reshape(-1, 2)
    return corners if len(corners) == 4 and cv2.contourArea(hull) > 0.96 * cv2.contourArea(corners) else None


def _along_straight_stretches(contour: Image) -> Image | None:
    """Fits each side to the best-trodden line, which is right when the region leaks into pale things."""
    starts = cv2.approxPolyDP(contour, 1.5, True)[:, 0].astype(np.float64)
    steps = sides_of(starts)
    lengths, angles = np.hypot(*steps.T), np.arctan2(steps[:, 1], steps[:, 0])
    tilt = np.angle((lengths**2 * np.exp(4j * angles)).sum()) / 4
    lines, trodden = [], 0.0
    for quarter in range(4):
        chosen = (np.cos(angles - tilt - quarter * np.pi / 2) > 0.92) & (lengths > 6)
        if not chosen.any():
            return None
        normals = steps[chosen, ::-1] * (1, -1) / lengths[chosen, None]
        offsets = (normals * starts[chosen]).sum(axis=1)
        in_line = np.abs(normals @ (starts + steps / 2)[chosen].T - offsets[:, None]) < 2.5
        best = np.argmax(in_line @ lengths[chosen] + 0.1 * lengths[chosen])
        trodden += in_line[best] @ lengths[chosen]
        lines.append((*normals[best], -offsets[best]))
    meetings = np.cross(lines, lines[1:] + lines[:1])
    corners = np.asarray(meetings[:, :2] / meetings[:, 2:], np.float32)
    return corners if trodden > 0.35 * cv2.arcLength(corners, True) else None


def _is_squarish(corners: Image) -> bool:
    sides = sides_of(corners)
    lengths = np.hypot(*sides.T)
    if lengths.min() < max(0.3 * lengths.max(), 1) or not cv2.isContourConvex(corners):
        return False
    directions = sides / lengths[:, None]
    return bool(np.abs((directions * directions[[1, 2, 3, 0]]).sum(axis=1)).max() < 0.65)


def _ordered(corners: Image) -> Image:
    clockwise = corners if cv2.contourArea(corners, oriented=True) > 0 else corners[::-1]
    sides = sides_of(clockwise)
    top = np.argmin(np.abs(np.arctan2(sides[:, 1], sides[:, 0])))
    return np.asarray(clockwise[(np.arange(4) + top) % 4], np.float32)


def sides_of(corners: Image) -> Image:
    return np.asarray(np.concatenate([corners[1:], corners[:1]]) - corners)


def across_sides(corners: Image, outward_pixels: Image, samples: int) -> tuple[Image, Image]:
    """Coordinates (x, y) of short profiles across the outline: a row a sample, side after side."""
    sides = sides_of(corners)
    normals = sides[:, ::-1] * (1, -1) / np.hypot(*sides.T)[:, None]
    along = corners[:, None] + sides[:, None] * np.linspace(0.06, 0.94, samples)[:, None]
    x, y = (along[:, :, None, axis] + normals[:, None, None, axis] * outward_pixels for axis in (0, 1))
    return x.reshape(4 * samples, -1).astype(np.float32), y.reshape(4 * samples, -1).astype(np.float32)
