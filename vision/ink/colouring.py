"""Telling colouring-in from hands, tables and whatever else is broad and is not paper."""

import cv2
import numpy as np

from models.sketch.normalise import Image
from vision.ink.surface import Surface
from vision.masks import Mask, above, chroma, eroded, percentile, rim, square, strongest_channel

_LEAST_AREA_SHARE = 0.004
# Of an area, the share that lies between a crayon's strokes. Skin, cloth and wood are smoother.
_CRAYON_GRAIN = 0.3


def coloured_areas(surface: Surface, broad: Mask, is_board: bool) -> tuple[Mask, bool]:
    """The parts of `broad` that were drawn, and whether in crayon. Some part must reach the middle."""
    found, crayoned = np.zeros_like(broad), False
    side, middle = max(broad.shape), ~rim(broad.shape, 0.27 * min(broad.shape))
    if not cv2.hasNonZero(broad & middle):
        return found, False
    depth = strongest_channel(surface.shortfall)
    grain = above(depth, max(14, 3 * percentile(depth, 0.6, ~broad)))
    vivid, edge = _vivid(surface.flat), rim(broad.shape, 3)
    broad = np.asarray(cv2.morphologyEx(broad, cv2.MORPH_CLOSE, square(0.02 * side)))
    _, labels, boxes, centres = cv2.connectedComponentsWithStats(broad)
    for label in np.argsort(-boxes[1:, 4])[:8] + 1:
        area = (labels == label).view(np.uint8) * np.uint8(255)
        if boxes[label, 4] < _LEAST_AREA_SHARE * broad.size:
            break
        lined = _share(grain, eroded(area, 0.006 * side))
        bright, at_edge = _share(vivid, area), _share(area, edge)
        central = np.abs(centres[label] / broad.shape[::-1] - 0.5).max() < 0.25
        if is_board:
            drawn = not at_edge or (lined > _CRAYON_GRAIN and bright > 0.3)
        elif lined > _CRAYON_GRAIN:
            drawn = at_edge < 0.3 or (bright > 0.5 and at_edge < 0.8)
        elif at_edge:
            # Paint that runs off the sheet has lines drawn over it, as a sleeve has not.
            drawn = central and bright > 0.7 and at_edge < (0.8 if lined > 0.01 else 0.15)
        else:
            drawn = central and not _is_a_slate(area, surface.flat)
        crayoned |= drawn and lined > _CRAYON_GRAIN
        if drawn:
            found |= area
    return (found, crayoned) if cv2.hasNonZero(found & middle) else (np.zeros_like(found), False)


def _is_a_slate(area: Mask, flat: Image) -> bool:
    """Whether an area is large, dark, and too true a rectangle to have been drawn."""
    outline = max(cv2.findContours(area, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], key=cv2.contourArea)
    corners = cv2.approxPolyDP(outline, 0.008 * max(area.shape), True)
    dark = max(cv2.mean(flat, area)) < 150
    return dark and len(corners) == 4 and cv2.contourArea(outline) > 0.3 * area.size


def _share(mask: Image, of: Image) -> float:
    return float(cv2.mean(mask, of)[0] / 255)


def _vivid(flat: Image) -> Mask:
    """Marks what is coloured, and not as skin or wood is."""
    skin: Image = cv2.inRange(
        cv2.cvtColor(flat, cv2.COLOR_BGR2HSV), np.array([4, 0, 0]), np.array([21, 185, 255])
    )
    return np.asarray(above(chroma(flat), 35) & ~skin)
