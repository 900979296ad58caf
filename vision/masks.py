"""Small steps on pictures and 0/255 masks that finding boards and finding ink share."""

import cv2
import numpy as np
from numpy.typing import NDArray

from models.sketch.normalise import Image

Mask = NDArray[np.uint8]


def square(side: float) -> Image:
    return np.ones((int(side) | 1,) * 2, np.uint8)


def above(levels: Image, threshold: float) -> Mask:
    return np.asarray(cv2.threshold(levels, threshold, 255, cv2.THRESH_BINARY)[1])


def strongest_channel(picture: Image) -> Image:
    blue, green, red = cv2.split(picture)
    return cv2.max(cv2.max(blue, green), red)


def weakest_channel(picture: Image) -> Image:
    blue, green, red = cv2.split(picture)
    return cv2.min(cv2.min(blue, green), red)


def chroma(picture: Image) -> Image:
    return cv2.subtract(strongest_channel(picture), weakest_channel(picture))


def percentile(levels: Image, share: float, mask: Image | None = None) -> int:
    """Returns a percentile of 8-bit levels, or 0 under an empty mask."""
    counts = cv2.calcHist([levels], [0], mask, [256], [0, 256]).ravel().cumsum()
    return int(np.searchsorted(counts, share * counts[-1]))


def parts_touching(mask: Image, seeds: Image) -> Mask:
    """The connected parts of `mask` that hold a pixel of `seeds`."""
    seeds = cv2.bitwise_and(seeds, mask)
    if not cv2.hasNonZero(seeds):
        return np.zeros_like(mask)
    count, labels = cv2.connectedComponents(mask)
    kept = np.zeros(count, bool)
    kept[np.asarray(labels)[seeds > 0].astype(int)] = True
    return painted(labels, kept, mask)


def painted(labels: Image, kept: Image, mask: Image) -> Mask:
    """`mask` with only the labelled parts that are `kept`."""
    marked = mask > 0
    result = np.zeros_like(mask)
    result[marked] = kept[labels[marked]] * np.uint8(255)
    return result


def grown(mask: Image, reach: float) -> Mask:
    return np.asarray(cv2.dilate(mask, square(2 * reach))) if cv2.hasNonZero(mask) else mask


def eroded(mask: Image, reach: float) -> Mask:
    return np.asarray(cv2.erode(mask, square(2 * reach), borderValue=(0,)))


def thicker_than(mask: Image, girth: float) -> Mask:
    return np.asarray(cv2.morphologyEx(mask, cv2.MORPH_OPEN, square(girth)))


def rim(shape: tuple[int, ...], width: float) -> Mask:
    mask = np.full(shape[:2], 255, np.uint8)
    inset = max(int(width), 1)
    mask[inset:-inset, inset:-inset] = 0
    return mask


def polygon(shape: tuple[int, ...], corners: Image) -> Mask:
    mask = np.zeros(shape[:2], np.uint8)
    cv2.fillConvexPoly(mask, corners.round().astype(np.int32), (255,))
    return mask


def is_speckle(drawing: Image) -> bool:
    """Whether it is noise or crumbs: nothing in it is as long as a short pen stroke."""
    boxes = np.asarray(cv2.connectedComponentsWithStats(drawing)[2])
    return bool(boxes[1:, 2:4].max(initial=0) < 0.07 * max(drawing.shape))
