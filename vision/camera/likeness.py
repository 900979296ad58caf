"""Whether two frames show the same scene, and two boards the same drawing."""

import cv2
import numpy as np

from models.sketch.normalise import Image, pen_path, view
from vision.masks import above, grown, strongest_channel
from vision.pictures import shrunk

_THUMBNAIL_PIXELS = 160
_PRINT_PIXELS = 96


def thumbnail(frame: Image) -> Image:
    """Returns the frame small and of one mean brightness, so that noise and a dimmed lamp are no change."""
    small = shrunk(frame, _THUMBNAIL_PIXELS)
    return cv2.convertScaleAbs(small, alpha=100 / max(cv2.mean(small)[1], 40))


def changed_share(before: Image, after: Image, levels: int = 12) -> float:
    if before.shape != after.shape:
        return 1.0
    change = cv2.absdiff(before, after)
    return float(np.mean((strongest_channel(change) if change.ndim == 3 else change) > levels))


class InkPrint:
    """Enough of a drawing to know it again after a nudge, a shadow, or a hand over part of it."""

    def __init__(self, drawing: Image) -> None:
        on_board = cv2.resize(drawing, (_PRINT_PIXELS,) * 2, interpolation=cv2.INTER_AREA)
        self._layers = (above(on_board, 30), above(view(pen_path(drawing), _PRINT_PIXELS), 60))

    def is_part_of(self, other: "InkPrint", share: float = 0.9) -> bool:
        """Whether most of this ink is in the other, by its place on the board or by its shape alone."""
        return any(
            cv2.countNonZero(mine & grown(theirs, 2)) >= share * np.count_nonzero(mine)
            for mine, theirs in zip(self._layers, other._layers, strict=True)
        )

    def is_like(self, other: "InkPrint", partly_hidden: bool) -> bool:
        if partly_hidden and other.is_part_of(self, 0.6):
            return True
        mostly = self.is_part_of(other, 0.6) and other.is_part_of(self, 0.6)
        return mostly and (self.is_part_of(other) or other.is_part_of(self))
