"""Ink as the network sees it, whatever the pen and the picture's size. Training and play share this.

The ink is reduced to the path of the pen's tip, then drawn again with one standard pen.
"""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Image = NDArray[Any]

VIEW_PIXELS = 64
# About twice the network's resolution. More would keep detail that the network cannot see, and slow training.
PATH_PIXELS = 120
_MARGIN_PIXELS = 3
# The share of a view's side that the drawing spans.
USUAL_FILL = 0.9

# Clockwise from the pixel above, one bit a neighbour.
_NEIGHBOUR_BITS = np.array([[128, 1, 2], [64, 0, 4], [32, 16, 8]], np.float32)


def _survivors(second_pass: bool) -> Image:
    """Which neighbourhoods keep their centre, by Guo and Hall's thinning rule (1989)."""
    table = np.ones(256, np.uint8)
    for code in range(256):
        n, ne, e, se, s, sw, w, nw = (bool(code >> bit & 1) for bit in range(8))
        sides = ((n, ne, e), (e, se, s), (s, sw, w), (w, nw, n))
        crossings = sum(not first and (corner or last) for first, corner, last in sides)
        weight = min(sum(a or b for a, b, _ in sides), sum(b or c for _, b, c in sides))
        shielded = ((n or ne or not se) and e) if second_pass else ((s or sw or not nw) and w)
        table[code] = not (crossings == 1 and 2 <= weight <= 3 and not shielded)
    return table


_PASSES = (_survivors(False), _survivors(True))


def thin(mask: Image, rounds: int) -> Image:
    """Peels a 0/1 mask towards lines one pixel wide, about a pixel from each side a round."""
    for table in _PASSES * rounds:
        codes = cv2.filter2D(mask, -1, _NEIGHBOUR_BITS, borderType=cv2.BORDER_CONSTANT)
        mask = mask & cv2.LUT(codes, table)
    return mask


def pen_width(ink: Image) -> float:
    """The mean width in pixels of the lines in a mask: their area over half their outline."""
    crossings = cv2.countNonZero(cv2.absdiff(ink[1:], ink[:-1])) if len(ink) > 1 else 0
    crossings += cv2.countNonZero(cv2.absdiff(ink[:, 1:], ink[:, :-1])) if ink.shape[1] > 1 else 0
    # Counting along the two axes overstates a curve's length by 4/π.
    return 2 * cv2.countNonZero(ink) / max(crossings * np.pi / 4, 1)


def _widened(mask: Image) -> Image:
    return cv2.dilate(mask, np.ones((3, 3), np.uint8))


def pen_path(ink: Image) -> Image:
    """From a 0/255 mask with some ink in it to the pen's path, 0/1, about PATH_PIXELS across."""
    x, y, width, height = cv2.boundingRect(ink)
    ink = ink[max(y - 1, 0) : y + height + 1, max(x - 1, 0) : x + width + 1]
    scale = PATH_PIXELS / max(ink.shape)
    pen = min(pen_width(ink) * scale, PATH_PIXELS / 8)
    size = (max(round(ink.shape[1] * scale), 1), max(round(ink.shape[0] * scale), 1))
    cover = cv2.resize(ink, size, interpolation=cv2.INTER_AREA if scale < 0.7 else cv2.INTER_LINEAR)
    enough = min(115 * min(pen, 1), int(cover.max()) - 1)
    bold, faint = ((cover > least).view(np.uint8) for least in (enough, 95 * min(scale, 1)))
    # The finest line covers too little of either row when it falls between two, or lies beside a broad pen.
    lost = faint & ~_widened(bold)
    mask = np.pad(bold | faint & _widened(lost), _MARGIN_PIXELS)
    # Stopping once single lines are thin leaves filled areas filled.
    return thin(mask, int(pen / 2 + 1.2))


def view(
    path: Image,
    side: int,
    fill: float = USUAL_FILL,
    shift: tuple[float, float] = (0.0, 0.0),
    squaring: float = 0.0,
) -> Image:
    """The path drawn with the standard pen on a square, white on black.

    `shift` is in shares of the side. `squaring` stretches the shorter axis: 1 would make it fill the square.
    """
    x, y, width, height = cv2.boundingRect(path)
    longer = max(width, height, PATH_PIXELS // 2)
    across, down = (
        2 * side * fill / longer * min(longer / max(n, 1), 4) ** squaring for n in (width, height)
    )
    left = side * (1 + 2 * shift[0]) - across * (x + (width - 1) / 2) - 0.5
    top = side * (1 + 2 * shift[1]) - down * (y + (height - 1) / 2) - 0.5
    # Blurring first keeps one-pixel lines from breaking up when they are resampled.
    soft = cv2.GaussianBlur(path * np.uint8(255), (3, 3), 0)
    placed = cv2.warpAffine(soft, np.array([[across, 0, left], [0, down, top]]), (2 * side, 2 * side))
    return cv2.convertScaleAbs(cv2.resize(placed, (side, side), interpolation=cv2.INTER_AREA), alpha=1.6)
