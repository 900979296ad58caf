"""Marks on a board that are not the drawing: a printed logo, which shows the way up, and stray specks."""

from typing import NamedTuple

import cv2
import numpy as np

from models.sketch.normalise import Image, pen_width
from vision.masks import grown, painted, parts_touching, square

# A logo lies wholly within this share of the board from one edge.
_LOGO_BAND = 0.2


class _Print(NamedTuple):
    mask: Image
    area: int
    solid: bool


def without_logo(ink: Image, framed: bool) -> tuple[Image, int | None]:
    """Returns the ink with no logo, and the quarter turns anticlockwise that put it on top, if it has one."""
    # Most boards are put in the right way up, so it takes plainer print, and more of it, to turn one.
    found = {turns: logo for turns in range(4) if (logo := _logo_on_top(np.rot90(ink, turns), turns > 0))}
    if not found:
        return ink, None
    turns = max(found, key=lambda turns: found[turns].area * (1 if turns else 4))
    for each, logo in found.items():
        if each == turns or not logo.solid:
            ink = ink & ~np.rot90(logo.mask, -each)
    # On bare paper, a line of writing is as likely a caption as a heading.
    return ink, turns if framed or found[turns].solid else None


def _logo_on_top(ink: Image, strict: bool) -> _Print | None:
    """Finds any print along the top edge.

    Print is a dense block of letters or colour, standing apart. Pen lines are sparse.
    """
    height, width = ink.shape
    band = np.ascontiguousarray(ink[: int(_LOGO_BAND * max(height, 0.8 * width))])
    floor = np.zeros_like(band)
    floor[-1] = 255
    band = band & ~parts_touching(band, floor)
    if not cv2.hasNonZero(band):
        return None
    words = cv2.morphologyEx(band, cv2.MORPH_CLOSE, np.ones((3, width // 18 | 1), np.uint8))
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(words)
    pen = pen_width(np.ascontiguousarray(ink[len(band) :]))
    cores = cv2.erode(band, square(max(0.03 * height, 1.7 * pen)), borderValue=(0,))
    logo, any_solid = np.zeros_like(band), False
    for label, (x, y, wide, tall, block_area) in enumerate(boxes[1:], 1):
        # A round badge in a corner is as near one side as the other.
        cornered = wide < 1.5 * tall and abs((x + wide / 2) / width - 0.5) > 0.2
        if wide < 0.05 * width or tall < 0.015 * height or (strict and cornered):
            continue
        marks = band[y : y + tall, x : x + wide]
        density = cv2.countNonZero(marks) / marks.size
        # Letters keep to a line, top and bottom, which a scribbled patch does not.
        ranked = wide > 2 * tall and block_area > (0.64 if strict else 0.5) * marks.size
        lettered = density > 0.2 and ranked and _crossings(marks) >= max(0.6 * wide / tall, 4)
        bold = density > 0.4 and pen_width(marks) > max(0.02 * height, 1.7 * pen) and tall > 0.04 * height
        solid = wide < 8 * tall and (bold or (density > 0.25 and cores[y : y + tall, x : x + wide].any()))
        if lettered or solid:
            # Small print goes with the logo beside it.
            logo |= parts_touching(band, grown((labels == label).view(np.uint8), 0.02 * height))
            any_solid |= bool(solid)
    area = cv2.countNonZero(logo)
    return _Print(np.pad(logo, ((0, height - len(band)), (0, 0))), area, any_solid) if area else None


def _crossings(marks: Image) -> int:
    """The most separate marks that any level line meets."""
    return int((marks[:, 1:] > marks[:, :-1]).sum(axis=1).max())


def without_strays(ink: Image, photographed: bool, coloured_in: bool) -> Image:
    """Drops small marks far from the drawing: they would shrink it in the network's view."""
    if not cv2.hasNonZero(ink):
        return ink
    side = max(ink.shape)
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(ink)
    low, sizes, areas = boxes[1:, :2], boxes[1:, 2:4], boxes[1:, 4]
    high, lengths = low + sizes, sizes.max(axis=1) / side
    # Fingertips, punched holes and a margin's line keep to the fringe.
    depths = np.minimum(high, np.array(ink.shape[::-1]) - low).min(axis=1) / side
    fringe = photographed & (depths < 0.12) & ((lengths < 0.07) | (sizes.min(axis=1) < 0.025 * side))
    if photographed and (areas[~fringe].sum() < 0.12 * side or lengths[~fringe].max() < 0.03):
        return np.zeros_like(ink)
    # Blobs away from the middle, or marks along one edge, are things on the table.
    stubby = lengths.max() < (0.15 if coloured_in else 0.3) and areas.sum() < 10 * pen_width(ink) ** 2
    centred = np.abs((low.min(axis=0) + high.max(axis=0)) / ink.shape[::-1] - 1).max() < 0.3
    if photographed and ((stubby and not (centred and lengths.max() > 0.1)) or depths.max() < 0.12):
        return np.zeros_like(ink)
    kept = ~fringe & (areas >= min(0.04 * areas.sum(), 0.3 * areas[~fringe].max()))
    reach = np.interp(lengths, (0.005, 0.05), (0.08 if photographed else 0.2, 0.4))
    reach[fringe] = 0.12 * (lengths[fringe] > 0.2)
    for _ in range(3):
        start, end = low[kept].min(axis=0), high[kept].max(axis=0)
        gaps = np.maximum(start - high, low - end).max(axis=1)
        kept |= (gaps < reach * (end - start).max()) & (areas > 6 * photographed)
    return ink if kept.all() else painted(labels, np.append(False, kept), ink)
