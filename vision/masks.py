"""Small steps on pictures and 0/255 masks that finding boards and finding ink share."""

import cv2
import numpy as np

from models.sketch.normalise import Image


def square(side: float) -> Image:
    return np.ones((int(side) | 1,) * 2, np.uint8)


def above(levels: Image, threshold: float) -> Image:
    return cv2.threshold(levels, threshold, 255, cv2.THRESH_BINARY)[1]


def strongest_channel(picture: Image) -> Image:
    blue, green, red = cv2.split(picture)
    return cv2.max(cv2.max(blue, green), red)


def percentile(levels: Image, share: float, mask: Image | None = None) -> int:
    """Of 8-bit levels; 0 under an empty mask."""
    counts = cv2.calcHist([levels], [0], mask, [256], [0, 256]).ravel().cumsum()
    return int(np.searchsorted(counts, share * counts[-1]))


def parts_touching(mask: Image, seeds: Image) -> Image:
    """The connected parts of `mask` that hold a pixel of `seeds`."""
    seeds = seeds & mask
    if not cv2.hasNonZero(seeds):
        return seeds
    count, labels = cv2.connectedComponents(mask)
    kept = np.zeros(count, bool)
    kept[labels[seeds > 0]] = True
    return painted(labels, kept, mask)


def painted(labels: Image, kept: Image, mask: Image) -> Image:
    """`mask` with only the labelled parts that are `kept`."""
    marked = mask > 0
    result = np.zeros_like(mask)
    result[marked] = kept[labels[marked]] * np.uint8(255)
    return result


def grown(mask: Image, reach: float) -> Image:
    return cv2.dilate(mask, square(2 * reach)) if cv2.hasNonZero(mask) else mask


def rim(shape: tuple[int, ...], width: float) -> Image:
    mask = np.full(shape[:2], 255, np.uint8)
    inset = max(int(width), 1)
    mask[inset:-inset, inset:-inset] = 0
    return mask
