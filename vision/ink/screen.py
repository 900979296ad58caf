"""Pictures that are not photographs of dark ink: those made on a screen, and chalk on black."""

import cv2
import numpy as np

from models.sketch.normalise import Image, pen_width
from vision.masks import (
    above,
    eroded,
    grown,
    parts_touching,
    percentile,
    polygon,
    rim,
    square,
    strongest_channel,
    weakest_channel,
)
from vision.pictures import shrunk


def is_light_on_dark(grey: Image) -> bool:
    """Whether most of it is dark, and what is bright is lines, not a board."""
    return is_chalked(grey) or _is_drawn_in_white(grey)


def light_and_dark_swapped(picture: Image) -> Image:
    """Swaps light and dark. Each colour keeps its hue, so yellow chalk is still yellow."""
    lift = 255 - strongest_channel(picture).astype(np.int16) - weakest_channel(picture)
    return np.asarray((picture + lift[..., None]).astype(np.uint8))


def is_chalked(picture: Image) -> bool:
    """A blackboard may be dusty, on a pale wall. Its middle is dark and even, with pale lines."""
    grey = cv2.cvtColor(shrunk(picture, 320), cv2.COLOR_BGR2GRAY) if picture.ndim == 3 else picture
    height, width = grey.shape
    middle = grey[height // 5 : height - height // 5, width // 5 : width - width // 5]
    usual = percentile(middle, 0.5)
    if usual > 115:
        return False
    slate = cv2.medianBlur(middle, 21)
    chalk = above(cv2.subtract(middle, slate), 35)
    # Dense chalk passes for the slate, and the gaps in it must not pass for dark ink.
    darker = above(cv2.subtract(np.minimum(slate, np.uint8(usual)), middle), 15)
    even = cv2.mean(above(cv2.absdiff(slate, np.full_like(slate, usual)), 25))[0] < 0.12 * 255
    marked = cv2.countNonZero(chalk)
    return even and marked > max(width / 2, 6 * cv2.countNonZero(darker), 15 * pen_width(chalk) ** 2)


def _is_drawn_in_white(grey: Image) -> bool:
    usual, brightest = percentile(grey, 0.5), int(grey.max())
    if usual > 120 or brightest - usual < max(35, 1.5 * (usual - percentile(grey, 0.002))):
        return False
    bright = above(grey, (usual + brightest) / 2)
    broad = cv2.morphologyEx(grey, cv2.MORPH_OPEN, square(max(grey.shape) / 14))
    if cv2.mean(above(broad, usual + (brightest - usual) / 3), bright)[0] > 100:
        return False
    if (grey == usual).mean() > 0.5 and usual < 50 and (broad > usual + 20).mean() < 0.02:
        return True
    # Glare between the lines of a dim board is slender too, but it lies on something broad and pale.
    slender = cv2.countNonZero(bright) > 8 * pen_width(bright) ** 2
    return bool(
        slender and (cv2.morphologyEx(grey, cv2.MORPH_OPEN, square(7)) > 1.5 * usual + 10).mean() < 0.08
    )


def is_flat(grey: Image) -> bool:
    """Whether it was made on a screen: the paper is one exact level all over, unshaded and unruled."""
    paper = percentile(grey, 0.9)
    exact = above(grey, paper - 2)
    if cv2.mean(exact)[0] < 0.3 * 255:
        return False
    bare = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, square(13))
    unmarked = (cv2.subtract(bare, grey) < 10) & (grey > 0.3 * paper)
    shaded = unmarked & (np.abs(bare.astype(np.int16) - paper) > 4)
    # Shading runs out to the picture's edge. A filled shape does not.
    shaded = parts_touching(shaded.view(np.uint8), rim(grey.shape, 2) & np.uint8(1)) > 0
    rules = (exact.mean(axis=1) < 25) & (np.median(grey, axis=1) > 0.6 * paper)
    return bool(shaded.mean() < 0.02 and rules.sum() < 8)


def is_printed_frame(corners: Image, grey: Image) -> bool:
    """Whether a flat picture holds a board.

    Only a large, true frame, much broader than any pen inside it, makes a board.
    """
    if cv2.contourArea(corners) < 0.96 * np.prod(cv2.minAreaRect(corners)[1]):
        return False
    inside = polygon(grey.shape, corners)
    marks = ~above(grey, percentile(grey, 0.9) - 25)
    size = np.sqrt(cv2.contourArea(corners))
    core = eroded(inside, 0.18 * size)
    breadth = pen_width(np.pad(marks & ~inside, 1))
    if cv2.hasNonZero(marks & core):
        broad = breadth > 2.1 * pen_width(marks & grown(core, 4))
    else:
        has_logo = cv2.hasNonZero(marks & eroded(inside, 0.05 * size))
        broad = breadth > (0.04 if has_logo else 0.085) * size
    # A frame is all there is outside: a television has legs, a suitcase a handle.
    beyond = marks & ~grown(inside, 2 * breadth + 2)
    return bool(size > 0.4 * min(grey.shape) and broad and cv2.countNonZero(beyond) < breadth * size / 4)
