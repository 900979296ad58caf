"""A laid-out recipe as a hand would draw it."""

from collections.abc import Sequence
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from assistant.coop.recipes.language import Recipe
from assistant.coop.recipes.layout import lay_out
from assistant.coop.recipes.outlines import Path, bounds, distances, turned

# Lengths are in board widths.
MARGIN = 0.04
MARKER_WIDTH = 0.011
WOBBLE = 0.004
WOBBLE_LENGTH = 0.09
SLIP = 0.003
TILT_DEGREES = 4


def draw(recipe: Recipe, seed: int) -> list[Path]:
    chance = Random(f"{recipe.word} {seed}")
    tilt = np.radians(chance.uniform(-TILT_DEGREES, TILT_DEGREES))
    strokes = [turned(wobbled(path, chance) - 0.5, tilt) * (1, -1) + 0.5 for path in lay_out(recipe, chance)]
    return _kept_on_board(strokes)


def wobbled(path: Path, chance: Random) -> Path:
    along = distances(path)
    # A hand strays less on a small shape.
    reach = WOBBLE * min(1.0, 0.25 + along[-1] / 0.4)
    drift = np.array([chance.gauss(0, SLIP), chance.gauss(0, SLIP)])
    for slowness in (1, 2.3, 5):
        phases = [chance.uniform(0, 2 * np.pi) for _ in range(2)]
        waves = np.sin(along[:, None] * np.pi / (WOBBLE_LENGTH * slowness) + phases)
        drift = drift + waves * reach * slowness**0.5 * chance.uniform(0.3, 1)
    return np.asarray(path + drift)


def _kept_on_board(strokes: list[Path]) -> list[Path]:
    low, high = bounds(strokes)
    scale = min(1.0, (1 - 2 * MARGIN) / (high - low).max())
    half = (high - low) * scale / 2
    centre = np.minimum(np.maximum((low + high) / 2, MARGIN + half), 1 - MARGIN - half)
    return [(stroke - (low + high) / 2) * scale + centre for stroke in strokes]


def paint(strokes: Sequence[Path], side_px: int) -> NDArray[np.uint8]:
    board = np.full((side_px, side_px), 255, np.uint8)
    fraction_bits = 4
    lines = [np.round(stroke * side_px * 2**fraction_bits).astype(np.int32) for stroke in strokes]
    cv2.polylines(board, lines, False, 20, max(1, round(MARKER_WIDTH * side_px)), cv2.LINE_AA, fraction_bits)
    return board
