"""Flat boards and sheets of paper, and pens to draw on them."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from models.sketch.normalise import Image
from vision.board import kit_board

Colour = tuple[int, int, int]
# Strokes at any scale, a picture of dark lines on white, or nothing.
Sketch = Sequence[Image] | Image | None

KINDS = ("board", "kit", "paper", "ruled", "squared")
_WIDTH, _HEIGHT = 880, 660
_FRAME_COLOURS = ((40, 40, 200), (190, 100, 30), (60, 160, 50), (30, 200, 240), (35, 35, 35), (150, 50, 140))


@dataclass(frozen=True)
class Pen:
    colour: Colour = (30, 28, 28)
    width_pixels: int = 8
    opacity: float = 0.95


def blank_face(kind: str, random: np.random.Generator) -> Image:
    upright = kind in ("paper", "ruled", "squared") and random.random() < 0.5
    face = np.full((_WIDTH, _HEIGHT, 3) if upright else (_HEIGHT, _WIDTH, 3), 242, np.uint8)
    colour = _FRAME_COLOURS[random.integers(len(_FRAME_COLOURS))]
    if kind == "board":
        _frame(face, int(random.integers(18, 45)), colour)
        logo_colour = colour if random.random() < 0.5 else (40, 40, 40)
        corner = (int(random.choice([70, 320, 560])), 100)
        cv2.putText(face, "DOODLE vs AI", corner, cv2.FONT_HERSHEY_DUPLEX, 1.2, logo_colour, 3, cv2.LINE_AA)
    elif kind == "kit":
        per_mm = _WIDTH / kit_board.WIDTH_MM
        _frame(face, round(kit_board.FRAME_MM * per_mm), colour)
        cv2.fillPoly(face, [(np.array(kit_board.MARK_MM) * per_mm).astype(np.int32)], (25, 25, 25))
    elif kind in ("ruled", "squared"):
        step = int(random.integers(22, 36))
        for offset in (0, 1):
            face[step + offset :: step] = (222, 190, 170)
            if kind == "squared":
                face[:, step + offset :: step] = (222, 190, 170)
            else:
                face[:, 70 + offset] = (165, 160, 232)
    return face


def _frame(face: Image, width: int, colour: Colour) -> None:
    face[:width] = face[-width:] = face[:, :width] = face[:, -width:] = colour


def draw(face: Image, sketch: Sketch, pen: Pen, box: tuple[float, float, float, float]) -> Image:
    """Returns the face with the sketch on it.

    `box` is the centre (x, y) and the greatest width and height, in shares of the face.
    """
    if sketch is None:
        return face
    height, width = face.shape[:2]
    centre, room = np.array(box[:2]) * (width, height), np.array(box[2:]) * (width, height)
    cover: Image = np.zeros((height, width), np.uint8)
    if isinstance(sketch, np.ndarray):
        lines = 255 - (cv2.cvtColor(sketch, cv2.COLOR_BGR2GRAY) if sketch.ndim == 3 else sketch)
        x, y, *extent = cv2.boundingRect((lines > 60).view(np.uint8))
        scale = (room / np.maximum(extent, 1)).min()
        left, top = centre - scale * (np.array([x, y]) + np.array(extent) / 2)
        cover = cv2.warpAffine(lines, np.array([[scale, 0, left], [0, scale, top]]), (width, height))
    else:
        points = np.concatenate(sketch)
        low, high = points.min(axis=0), points.max(axis=0)
        scale = (room / np.maximum(high - low, 1e-6)).min()
        for stroke in sketch:
            line = ((np.concatenate([stroke[:1], stroke]) - (low + high) / 2) * scale + centre).astype(
                np.int32
            )
            cv2.polylines(cover, [line], False, (255,), pen.width_pixels, cv2.LINE_AA)
    return paint(face, cover * np.float32(pen.opacity / 255), pen.colour)


def paint(picture: Image, share: Image, colour: Colour) -> Image:
    flat = cv2.merge([np.full(share.shape, channel, np.uint8) for channel in colour])
    return cv2.blendLinear(flat, picture, share, 1 - share)
