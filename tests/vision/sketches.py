"""Fixtures for every test that shows the scanner a drawing."""

import cv2
import numpy as np
import pytest

from models.siglip.files import Tower, prepare
from vision.guessing.scanner import Scanner


def _ring(x, y, radius):
    angles = np.linspace(0, 2 * np.pi, 40)
    return np.stack([x + radius * np.cos(angles), y + radius * np.sin(angles)], axis=1)


def _ray(angle):
    return np.outer([32, 50], [np.cos(angle), np.sin(angle)]) + 50


_SKETCHES = {
    "house": [
        [(15, 45), (15, 95), (85, 95), (85, 45)],
        [(14, 46), (50, 5), (86, 46), (14, 46)],
        [(42, 95), (42, 72), (56, 72), (56, 95)],
        [(64, 55), (77, 55), (77, 67), (64, 67), (64, 55)],
        [(66, 22), (66, 6), (76, 6), (76, 34)],
    ],
    "sun": [_ring(50, 50, 24), *map(_ray, np.arange(9) * 2 * np.pi / 9)],
    "envelope": [[(0, 0), (100, 1), (101, 62), (1, 63), (0, 0)], [(0, 0), (50, 36), (100, 1)]],
    "ladder": [
        [(30, 0), (28, 100)],
        [(62, 0), (64, 100)],
        *([(30, y), (63, y + 1)] for y in range(14, 95, 18)),
    ],
    "door": [[(25, 100), (25, 0), (75, 1), (76, 100), (25, 100)], _ring(66, 54, 3.5)],
    "square": [[(0, 0), (100, 2), (99, 100), (2, 98), (0, 0)]],
}


@pytest.fixture(scope="session")
def scanner():
    cv2.setNumThreads(1)
    return Scanner()


@pytest.fixture(scope="session")
def with_siglip():
    prepare(Tower.PICTURES)
    return Scanner(has_siglip=True)


@pytest.fixture(scope="session")
def sketches():
    return {word: [np.array(line, float) for line in lines] for word, lines in _SKETCHES.items()}


@pytest.fixture(scope="session")
def on_white(sketches):
    def draw(word, side=400, pen=4, margin=0.12):
        picture = np.full((side, side, 3), 255, np.uint8)
        lines = [
            ((line / 101 * (1 - 2 * margin) + margin) * side).astype(np.int32) for line in sketches[word]
        ]
        return cv2.polylines(picture, lines, False, (0, 0, 0), pen, cv2.LINE_AA)

    return draw
