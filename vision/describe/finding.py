"""Ink to parts: closed shapes first, then the lines and dots that are left."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.describe.marks import Mark, close_gaps, find_marks, thin
from vision.describe.shapes import IRREGULAR, MOST_MISFIT, ROUND, Mask, Points, Shape, classify

# The drawing is scaled until its longer side is this, so that every length below holds for any picture.
SIDE_PX = 224
BORDER_PX = 10
SMALLEST_SPACE_PX = 20
# As a share of the board. Anything thicker has been filled in.
THICKEST_LINE = 0.06
# Ink this near a shape's outline is that outline.
OUTLINE_REACH_PX = 4
# An outline with less ink than this was made by closing gaps, not by the player.
LEAST_INKED = 0.88
# Beyond this many enclosed spaces, only the biggest are tried together.
MOST_SPACES = 14


@dataclass(frozen=True)
class Drawing:
    """Positions are in the scaled drawing's pixels, but for `board_box`."""

    shapes: tuple[Shape, ...] = ()
    marks: tuple[Mark, ...] = ()
    # The ink's left, top, right and bottom, as shares of the board.
    board_box: tuple[float, ...] = ()


def drawing_scale(ink: Mask) -> float:
    # A speck stays a speck.
    return float(SIDE_PX / max(*cv2.boundingRect(ink)[2:], 0.2 * max(ink.shape)))


def find_parts(ink: NDArray[Any]) -> Drawing:
    mask = (np.asarray(ink) > 0).astype(np.uint8)
    if not mask.any():
        return Drawing()
    left, top, width, height = cv2.boundingRect(mask)
    box = np.array([left, top, left + width, top + height]) / (mask.shape[::-1] * 2)
    scale = drawing_scale(mask)
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    cropped = mask[top : top + height, left : left + width] * 255
    scaled = cv2.resize(cropped, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)
    solid: Mask = np.pad(scaled > (0 if scale < 1 else 110), BORDER_PX).astype(np.uint8)
    # A dry marker or a faint pencil leaves pinholes and breaks.
    solid = cv2.morphologyEx(solid, cv2.MORPH_CLOSE, np.ones((3, 3)))
    solid[_filling(solid, THICKEST_LINE * max(mask.shape) * scale)] = 0
    skeleton = thin(solid)
    pen_px = float(solid.sum() / max(skeleton.sum(), 1))
    closed = close_gaps(skeleton)
    spaces = _spaces(closed, solid)
    shapes = _choose_shapes(spaces, cv2.dilate(skeleton, np.ones((3, 3))))
    outlines = np.zeros_like(skeleton)
    cv2.polylines(outlines, [shape.outline for shape in shapes], True, 1, 2 * OUTLINE_REACH_PX + 1)
    marks = find_marks(skeleton, outlines, pen_px)
    return Drawing(tuple(shapes), tuple(marks), tuple(box))


def _filling(solid: Mask, thickest_px: float) -> Mask:
    """The inside of whatever is filled in, which thinning would shrink to a dot."""
    depth = cv2.distanceTransform(solid, cv2.DIST_L2, 3)
    _, cores = cv2.connectedComponents((depth > thickest_px / 4).astype(np.uint8))
    return np.isin(cores, cores[depth > thickest_px / 2])


def _spaces(lines: Mask, solid: Mask) -> list[Mask]:
    """Each enclosed space, out to the middle of the line around it; biggest first."""
    count, labels, stats, _ = cv2.connectedComponentsWithStats(1 - lines, connectivity=4)
    clear = np.bincount(labels[solid == 0], minlength=count)
    order = [label for label in np.argsort(-stats[:, cv2.CC_STAT_AREA]) if label not in (0, labels[0, 0])]
    wanted = [
        label for label in order if stats[label, cv2.CC_STAT_AREA] >= SMALLEST_SPACE_PX and clear[label] > 3
    ]
    return [
        cv2.dilate((labels == label).astype(np.uint8), np.ones((3, 3))) for label in wanted[: 4 * MOST_SPACES]
    ]


def _outlines(region: Mask) -> list[Points]:
    contours, _ = cv2.findContours(region, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    return [contour[:, 0] for contour in contours]


def _groups(spaces: list[Mask]) -> Iterator[Mask]:
    """Spaces that might be one shape with lines across it, or with another shape over it."""
    biggest = spaces[:MOST_SPACES]
    touching = {
        (a, b)
        for a, b in combinations(range(len(biggest)), 2)
        if np.count_nonzero(biggest[a] & biggest[b]) > 6
    }
    for a, b in touching:
        yield biggest[a] | biggest[b]
    for trio in combinations(range(min(len(biggest), 8)), 3):
        if sum(pair in touching for pair in combinations(trio, 2)) > 1:
            yield biggest[trio[0]] | biggest[trio[1]] | biggest[trio[2]]
    if spaces:
        whole = np.bitwise_or.reduce(spaces)
        yield whole
        # The whole without each space, or without what is thin: a striped shape with something stuck to it.
        for space in biggest[:8]:
            yield np.bitwise_or.reduce([other for other in spaces if other is not space] or [space])
        yield cv2.morphologyEx(whole, cv2.MORPH_OPEN, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7)))


def _choose_shapes(spaces: list[Mask], lines: Mask) -> list[Shape]:
    """Chooses the shapes to tell, the big and well-drawn first; each must account for a good length of ink
    that no other has.
    """
    seen: dict[tuple[int, ...], Shape] = {}
    singles = []
    for index, region in enumerate([*spaces, *_groups(spaces)]):
        for outline in _outlines(region):
            key = (*cv2.boundingRect(outline), len(outline))
            if key not in seen:
                seen[key] = classify(outline)
            if index < len(spaces):
                singles.append(seen[key])
    plain = [shape for shape in seen.values() if shape.kind != IRREGULAR]
    plain = [shape for shape in plain if shape in singles or _is_one_shape(shape, singles)]
    plain.sort(key=lambda shape: -np.sqrt(shape.area) * (1.4 - shape.misfit / MOST_MISFIT))
    irregular = sorted((shape for shape in singles if shape.kind == IRREGULAR), key=lambda shape: -shape.area)
    claimed = np.zeros_like(lines)
    chosen: list[Shape] = []
    for shape in [*plain, *irregular]:
        x, y = shape.outline.T
        inner = any(other.holds(shape) for other in chosen)
        # Inside another, a piece that shares much of its outline is only a division of it.
        least_new = 0.68 if inner else 0.4
        is_scrap = shape.kind not in ROUND and shape.area < 4 * SMALLEST_SPACE_PX
        if is_scrap or lines[y, x].mean() < LEAST_INKED:
            continue
        if inner and shape.kind not in ROUND and _lines_leaving(shape, lines) > 2:
            continue
        if not inner and _is_only_between(shape, chosen):
            continue
        if 1 - claimed[y, x].mean() >= least_new:
            chosen.append(shape)
            cv2.polylines(claimed, [shape.outline], True, 1, 3)
    return sorted(_jumbles_as_wholes(chosen, spaces), key=lambda shape: -shape.area)


def _is_only_between(shape: Shape, others: list[Shape]) -> bool:
    """Whether a space only lies between shapes.

    Two lines that join two circles enclose a space, but nobody drew that shape.
    """
    points = shape.outline[::3, None]
    round_ones = [other.outline[::2] for other in others if other.kind in ROUND and other.area > shape.area]
    shared = [(np.abs(points - outline).max(axis=2).min(axis=1) < 3).mean() for outline in round_ones]
    return shape.kind not in ROUND and sum(share > 0.12 for share in shared) > 1


def _lines_leaving(shape: Shape, lines: Mask) -> int:
    """Counts the lines that leave it, which are many for one cell of a grid."""
    body = cv2.fillPoly(np.zeros_like(lines), [shape.outline], 1)
    near, beyond = (cv2.dilate(body, np.ones((size, size))) for size in (7, 17))
    _, labels = cv2.connectedComponents(lines & beyond & (1 - near))
    rim = beyond - cv2.erode(beyond, np.ones((3, 3)))
    starts, ends = (set(labels[mask > 0].flat) for mask in (cv2.dilate(near, np.ones((3, 3))), rim))
    return len(starts & ends - {0})


def _is_one_shape(whole: Shape, singles: list[Shape]) -> bool:
    """A square with a triangle on it is those two, even if together they pass for something else."""
    plain = [
        part
        for part in singles
        if part.kind != IRREGULAR and part.area > 0.1 * whole.area and whole.holds(part)
    ]
    if whole.kind == "six-sided shape":
        return False
    if sum(part.area for part in plain) > 0.85 * whole.area:
        return whole.misfit < max(1.3 * max(part.misfit for part in plain), 0.4 * MOST_MISFIT)
    return whole.misfit < 0.75 * MOST_MISFIT or whole.kind == "star"


def _stands_out(part: Shape, whole: Shape) -> bool:
    return part.kind in ROUND and part.area > 0.06 * whole.area


def _jumbles_as_wholes(shapes: list[Shape], spaces: list[Mask]) -> list[Shape]:
    """A mass of odd pieces is easier to picture as its silhouette, with lines inside."""
    for outline in _outlines(np.bitwise_or.reduce(spaces)) if spaces else []:
        whole = Shape(IRREGULAR, outline, MOST_MISFIT)
        held = [shape for shape in shapes if whole.holds(shape)]
        pieces = [shape for shape in held if not any(other.holds(shape) for other in held)]
        odd = sum(piece.kind == IRREGULAR for piece in pieces)
        if (
            len(pieces) > 2
            and max(piece.area for piece in pieces) < 0.55 * whole.area
            and odd + len({piece.kind for piece in pieces}) > 3
        ):
            shapes = [shape for shape in shapes if shape not in held or _stands_out(shape, whole)] + [whole]
    return shapes
