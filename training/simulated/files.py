"""Drawings as the image files that people save from a screen, and scribbles that are of nothing."""

import cv2
import numpy as np
from PIL import Image as Pillow
from PIL import ImageDraw

from models.sketch.normalise import Image
from training.sketch.drawings import Strokes
from vision.pictures import png
from vision.simulated.faces import Pen, paint


def image_file(strokes: Strokes, random: np.random.Generator) -> bytes:
    """Returns a PNG drawn by Pillow, which the network's training doesn't use, from 256 to 640 pixels wide,
    in some pen.
    """
    side = int(random.integers(256, 641))
    pen = max(round(side * random.uniform(0.005, 0.022)), 2)
    picture = Pillow.new("L", (side, side), 255)
    for stroke in strokes:
        points = (np.concatenate([stroke[:1], stroke]) / 255 * 0.8 + 0.1) * side
        ImageDraw.Draw(picture).line(points.ravel().tolist(), 0, pen, joint="curve")
    return png(np.asarray(picture))


def scribbled(random: np.random.Generator) -> Strokes:
    """A pen that wanders with momentum and bounces off the sides. Training has scribbles like it."""
    heading = np.cumsum(np.convolve(random.normal(0, 1.1, random.integers(150, 400)), np.ones(3) / 3, "same"))
    path = np.cumsum(np.stack([np.cos(heading), np.sin(heading)], 1) * random.uniform(12, 25), axis=0)
    return [np.abs((path + 128) % 510 - 255)]


def in_two_pens(face: Image, strokes: Strokes, pens: tuple[Pen, Pen]) -> Image:
    """Returns the face with a drawing on it, whose strokes the two pens take by turns."""
    points = np.concatenate(strokes)
    middle, size = (points.min(axis=0) + points.max(axis=0)) / 2, np.ptp(points, axis=0).max()
    for number, stroke in enumerate(strokes):
        placed = (stroke[[0, *range(len(stroke))]] - middle) / size * 0.55 * min(face.shape[:2])
        line = (placed + np.array(face.shape[1::-1]) * (0.5, 0.56)).astype(np.int32)
        pen, cover = pens[number % 2], np.zeros(face.shape[:2], np.uint8)
        cv2.polylines(cover, [line], False, (255,), pen.width_pixels, cv2.LINE_AA)
        face = paint(face, cover * np.float32(pen.opacity / 255), pen.colour)
    return face
