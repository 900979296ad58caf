"""A drawing as each model needs it: in lines for the sketch network, and in colour for SigLIP."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from models.siglip.files import PAGE_PIXELS
from models.sketch.normalise import Image, pen_path, pen_width
from vision.masks import (
    Mask,
    above,
    chroma,
    eroded,
    grown,
    painted,
    parts_touching,
    percentile,
    polygon,
    square,
    strongest_channel,
)

# The drawing's longer side, while its colouring is traced.
_TRACING_PIXELS = 256
# Of the drawing's longer side. Ink that is broader than this is colouring, and not a line.
_BROADEST_LINE = 0.075
# Of the drawing's side. A finer line fades as the picture shrinks.
_FINEST_PEN = 0.012


@dataclass(frozen=True, eq=False)
class Subject:
    """One drawing.

    `ink` is a mask of the whole board with some ink in it, and `flat` the same board, evenly lit.
    """

    ink: Mask
    flat: Image
    photographed: bool

    def turned(self, quarter_turns: int) -> "Subject":
        """Returns the same board, turned anticlockwise."""
        ink, flat = (np.ascontiguousarray(np.rot90(each, quarter_turns)) for each in (self.ink, self.flat))
        return Subject(ink, flat, self.photographed)

    def without(self, part: Mask) -> "Subject":
        """Returns the same board with a part of its ink rubbed out. Some must be left."""
        left = self.ink & ~part
        return Subject(
            left, self.flat | cv2.merge([grown(self.ink & part, 2) & ~left] * 3), self.photographed
        )

    @cached_property
    def picture(self) -> Image:
        """The drawing in its colours on clean white, with nothing else that the camera saw."""
        darkness = cv2.bitwise_not(self.flat)
        depth = strongest_channel(darkness)
        near = _around(self.ink) if self.fill or self.colour else grown(self.ink, 1)
        paper = percentile(depth, 0.75, ~grown(self.ink, 4)) if self.photographed else 0
        gain = float(np.clip(220 / max(percentile(depth, 0.9, self.ink) - paper, 1), 1, 5))
        stretched = np.clip((np.arange(256) - min(paper, 30)) * gain, 0, 255).astype(np.uint8)
        return cv2.bitwise_not(cv2.bitwise_and(cv2.LUT(darkness, stretched), cv2.merge([near] * 3)))

    @cached_property
    def mask(self) -> Mask:
        """The ink without its scenery."""
        return _without_scenery(self.ink) if self.photographed or self._colours(self.ink) else self.ink

    @cached_property
    def box(self) -> tuple[slice, slice]:
        left, top, width, height = cv2.boundingRect(self.mask)
        edge = max(width, height) // 30 + 1
        return slice(max(top - edge, 0), top + height + edge), slice(max(left - edge, 0), left + width + edge)

    @cached_property
    def colour(self) -> float:
        """How far its colours differ among themselves, from 0 for one pen, whichever it is, to 1."""
        return self._colours(self.mask)

    @cached_property
    def fill(self) -> float:
        """The share of the ink that is colouring-in."""
        return float(cv2.mean(self._filled, self._small(self.mask))[0] / 255)

    @cached_property
    def path(self) -> Image:
        return pen_path(self.lines)

    @property
    def length(self) -> float:
        """The length of its lines, in sides of the drawing."""
        return float(cv2.countNonZero(self.path) / max(self.path.shape))

    @cached_property
    def lines(self) -> Mask:
        """A mask of the whole board, with colouring-in reduced to its outlines and the lines over it."""
        if not self.fill:
            return self.mask
        flat, filled = self._small(self.flat), self._filled
        brightest = strongest_channel(flat)
        over = above(cv2.morphologyEx(cv2.blur(brightest, (2, 2)), cv2.MORPH_BLACKHAT, square(9)), 60)
        # The inner edge of a bold outline is not a second line.
        outline = parts_touching(filled & ~above(brightest, 100), ~eroded(filled, 6))
        inside = eroded(filled, 6 + min(1.5 * pen_width(outline), 14))
        over = _without_flecks(over & ~above(brightest, 140) & inside)
        washes = cv2.medianBlur(cv2.morphologyEx(flat, cv2.MORPH_OPEN, square(5)), 11)
        borders = _without_flecks(grown(cv2.Canny(washes, 150, 320), 1) & inside) & ~grown(over, 4)
        traced = filled & ~eroded(filled, 2) | over | borders | self._small(self.mask) & ~grown(filled, 3)
        lines = np.zeros_like(self.mask)
        lines[self.box] = above(cv2.resize(traced, lines[self.box].shape[::-1]), 100)
        return lines if lines.any() else self.mask

    @cached_property
    def close_up(self) -> Image:
        """The picture for SigLIP: square, with a margin."""
        mask = self.mask[self.box]
        if self.fill or self.colour:
            picture: Image = self.picture[self.box] | ~_around(self.mask)[self.box][..., None]
        else:
            # One pen's colour says nothing of what it drew.
            picture = cv2.cvtColor(~mask, cv2.COLOR_GRAY2BGR)
        side = len(padded := squared(picture))
        if not self.fill and (lacking := round(_FINEST_PEN * side - pen_width(mask))) > 0:
            padded = cv2.erode(padded, np.ones((lacking + 1,) * 2, np.uint8))
        how = cv2.INTER_AREA if side > PAGE_PIXELS else cv2.INTER_CUBIC
        return cv2.resize(padded, (PAGE_PIXELS,) * 2, interpolation=how)

    @cached_property
    def _filled(self) -> Mask:
        mask = self._small(self.mask)
        girth = _BROADEST_LINE * _TRACING_PIXELS
        # One pen's lines may lie close without being colouring, so their gaps are left open.
        coloured = self.colour or self.photographed
        closed: Image = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, square(7 if coloured else 1))
        round_pen = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (int(girth) | 1,) * 2)
        filled = cv2.morphologyEx(closed, cv2.MORPH_OPEN, round_pen, borderValue=(0,))
        if cv2.mean(filled, mask)[0] < (0.2 if self.colour else 0.45) * 255:
            return np.zeros_like(mask)
        return np.asarray(cv2.medianBlur(closed & grown(filled, 3), 9))

    def _small(self, picture: Image) -> Image:
        cropped = picture[self.box]
        scale = _TRACING_PIXELS / max(cropped.shape[:2])
        size = [max(round(length * scale), 1) for length in cropped.shape[1::-1]]
        small = cv2.resize(cropped, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)
        return above(small, 90) if picture.ndim == 2 else small

    def _colours(self, mask: Mask) -> float:
        taken = 255 - self.flat[::2, ::2][mask[::2, ::2] > 0].astype(np.float32)
        if not len(taken) or not cv2.hasNonZero(above(chroma(self.flat[::2, ::2]), 30) & mask[::2, ::2]):
            return 0.0
        # A pen takes the same mix of light away however hard it is pressed.
        mixes = taken / np.maximum(taken.max(axis=1, keepdims=True), 1)
        spread = float(np.percentile(np.abs(mixes - np.median(mixes, axis=0)).max(axis=1), 90))
        return float(np.clip((spread - 0.25) / 0.4, 0, 1))


def squared(picture: Image) -> Image:
    """Returns the picture in the middle of a white square, with a margin."""
    height, width = picture.shape[:2]
    side = round(1.06 * max(height, width))
    top, left = (side - height) // 2, (side - width) // 2
    padded = np.full((side, side, 3), 255, np.uint8)
    padded[top : top + height, left : left + width] = picture
    return padded


def _around(mask: Mask) -> Mask:
    """Returns the mask's hull, which takes in any pale colouring and pencil that the mask missed."""
    return grown(polygon(mask.shape, cv2.convexHull(cv2.findNonZero(mask))), 0.008 * max(mask.shape))


def _without_flecks(mask: Mask) -> Mask:
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(mask)
    return painted(labels, boxes[:, 2:4].max(axis=1) > 0.07 * _TRACING_PIXELS, mask)


def _without_scenery(ink: Mask) -> Mask:
    """Drops a sun or a signature in a corner, and a strip of sky or grass, that stand apart from the rest."""
    size = np.array(ink.shape[::-1])
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(grown(ink, 0.016 * size.max()))
    low, extent = boxes[:, :2] / size, boxes[:, 2:4] / size
    from_edge = np.minimum(low + extent, 1 - low)
    inked = np.bincount(labels[ink > 0], minlength=len(boxes))
    # A ray or a raindrop is one stroke. A sun or a name is several.
    # Its length is measured along its outline, so that it doesn't depend on any colouring elsewhere.
    outline = np.bincount(labels[(ink & ~eroded(ink, 1)) > 0], minlength=len(boxes))
    busy = outline > 4 * boxes[:, 2:4].max(axis=1)
    cornered = (from_edge < 0.36).all(axis=1) & (busy | (inked > 0.15 * boxes[:, 2:4].prod(axis=1)))
    strip = (extent[:, 0] > 0.7) & (from_edge[:, 1] < 0.2)
    kept = ~(cornered | strip)
    kept[0] = False
    if kept[1:].all() or not kept.any():
        return ink
    start, end = low[kept].min(axis=0), (low + extent)[kept].max(axis=0)
    # What lies within the subject's own bounds is a part of it.
    kept |= ((low + extent / 2 > start) & (low + extent / 2 < end)).all(axis=1)
    is_the_larger = (end - start).prod() > 1.5 * extent[~kept].prod(axis=1).max(initial=0)
    return painted(labels, kept, ink) if is_the_larger else ink
