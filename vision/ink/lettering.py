"""Finds the rows of marks that are laid out as letters are. A model then says which of them are writing."""

import cv2
import numpy as np

from models.sketch.normalise import Image
from vision.masks import Mask, painted

_MOST_MARKS = 200
# Neighbouring letters are within this many times each other's height, and this many heights apart.
_HEIGHT_RATIO, _WIDEST_GAP = 2.3, 1.0
# Of the smaller. Neighbours share at least the first of its height, and at most the second of its width.
_LEAST_LEVEL, _MOST_NESTED = 0.4, 0.7
# A word is at least this many times as long as it is tall, and this share of the drawing's longer side.
_LEAST_ASPECT, _LEAST_LENGTH = 1.1, 0.12
# A dot or a crossbar may lie this far outside its row, in shares of the row's height.
_OVERHANG = 0.25


def rows_of_marks(ink: Mask) -> list[Mask]:
    """Returns each row, level or upright, as a mask. The one that looks most like letters is first."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(ink)
    low, high = stats[:, :2], stats[:, :2] + stats[:, 2:4]
    marks = np.argsort(-stats[1:, cv2.CC_STAT_AREA])[:_MOST_MARKS] + 1
    shortest = _LEAST_LENGTH * max(cv2.boundingRect(ink)[2:])
    found = []
    for along, across in ((0, 1), (1, 0)):
        for members in _runs(low[marks][:, [along, across]], high[marks][:, [along, across]]):
            start, end = low[marks[members]].min(axis=0), high[marks[members]].max(axis=0)
            length, height = (end - start)[[along, across]]
            if length > max(_LEAST_ASPECT * height, shortest):
                slack = _OVERHANG * height
                row = painted(labels, ((low >= start - slack) & (high <= end + slack)).all(axis=1), ink)
                strokes_met = np.count_nonzero(np.diff(row, axis=across)) / 2 / height
                found.append((strokes_met, row))
    return [row for _, row in sorted(found, key=lambda each: -each[0])]


def _runs(low: Image, high: Image) -> Image:
    """Groups boxes that stand side by side along the first axis. Each row of the result marks one group."""
    size = high - low
    shared = np.minimum(high[:, None], high) - np.maximum(low[:, None], low)
    least, tallest = np.minimum(size[:, None], size), np.maximum(size[:, None], size)[..., 1]
    linked = np.eye(len(size), dtype=bool) | (
        (tallest < _HEIGHT_RATIO * least[..., 1])
        & (shared[..., 1] > _LEAST_LEVEL * least[..., 1])
        & (shared[..., 0] > -_WIDEST_GAP * tallest)
        & (shared[..., 0] < _MOST_NESTED * least[..., 0])
    )
    while ((further := linked @ linked) != linked).any():
        linked = further
    return np.asarray(np.unique(linked, axis=0))
