"""Marks on a board that are not the drawing: a printed logo, which shows the way up, and stray specks."""

import cv2
import numpy as np

from models.sketch.normalise import Image, pen_width
from vision.masks import parts_touching, square

# A logo lies wholly within this share of the board from one edge.
_LOGO_BAND = 0.2


def without_logo(ink: Image) -> tuple[Image, int | None]:
    """The ink with no logo, and the quarter turns anticlockwise that put the logo on top, if there is one."""
    found = [(area, turns, logo) for turns in range(4) for area, logo in _logos_on_top(np.rot90(ink, turns))]
    if not found:
        return ink, None
    _, turns, logo = max(found, key=lambda each: each[0] * (1 if each[1] else 2))
    return ink & ~np.rot90(logo, -turns), turns


def _logos_on_top(ink: Image) -> list[tuple[int, Image]]:
    """Print is a dense, wide block of letters or colour, standing apart. Pen lines are sparse."""
    height, width = ink.shape
    depth = int(_LOGO_BAND * height)
    band = np.ascontiguousarray(ink[: depth + 1])
    if not band.any():
        return []
    floor = np.zeros_like(band)
    floor[-1] = 255
    band = band & ~parts_touching(band, floor)
    words = cv2.morphologyEx(band, cv2.MORPH_CLOSE, np.ones((3, width // 18 | 1), np.uint8))
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(words)
    logo, printed = np.zeros((height, width), np.uint8), 0
    for label, (x, y, wide, tall, _) in enumerate(boxes[1:], 1):
        if wide < 0.05 * width or tall < 0.02 * height:
            continue
        marks = band[y : y + tall, x : x + wide]
        area = cv2.countNonZero(marks)
        lettered = wide > 2 * tall and _crossings(marks) >= max(0.6 * wide / tall, 4)
        below = np.ascontiguousarray(ink[depth:])
        solid = pen_width(marks) > max(0.02 * height, 1.7 * pen_width(below)) and tall > 0.04 * height
        if area > (0.22 if lettered else 0.4) * wide * tall and (lettered or solid):
            # Small print goes with the logo beside it.
            logo[: depth + 1] |= parts_touching(band, cv2.dilate((labels == label).view(np.uint8), square(9)))
            printed += area
    return [(printed, logo)] if printed else []


def _crossings(marks: Image) -> int:
    """The most separate marks that any level line meets."""
    return int((marks[:, 1:] > marks[:, :-1]).sum(axis=1).max())


def without_specks(ink: Image) -> Image:
    """Drops small marks far from the drawing: they would shrink it in the network's view."""
    side = max(ink.shape)
    count, labels, boxes, _ = cv2.connectedComponentsWithStats(ink)
    boxes = boxes[1:]
    low, high, areas = boxes[:, :2], boxes[:, :2] + boxes[:, 2:4], boxes[:, 4]
    if count == 1 or areas.sum() < 0.12 * side or boxes[:, 2:4].max() < 0.025 * side:
        return np.zeros_like(ink)
    kept = areas >= min(0.04 * areas.sum(), 0.3 * areas.max())
    for _ in range(3):
        start, end = low[kept].min(axis=0), high[kept].max(axis=0)
        gaps = np.maximum(start - high, low - end).max(axis=1)
        reach = np.where(boxes[:, 2:4].max(axis=1) > 0.025 * side, 0.3, 0.08) * (end - start).max()
        kept |= (gaps < reach) & (areas > 4)
    return ink if kept.all() else np.append(0, kept * 255).astype(np.uint8).take(labels)
