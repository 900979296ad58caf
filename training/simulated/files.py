"""Drawings as the image files that people save from a screen, and scribbles that are of nothing."""

import numpy as np
from PIL import Image as Pillow
from PIL import ImageDraw

from training.sketch.drawings import Strokes
from vision.pictures import png


def image_file(strokes: Strokes, random: np.random.Generator) -> bytes:
    """Drawn by Pillow, which the network's training doesn't use, from 256 to 640 pixels wide, in some pen."""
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
