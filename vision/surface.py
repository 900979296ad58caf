"""The paper under the ink: how it is lit, and where it is not paper at all."""

from collections.abc import Sequence

import cv2
import numpy as np

from models.sketch.normalise import Image
from vision.masks import above, percentile, rim, square

# Of the board's side. Marks narrower than this are lines; broader ones are surfaces.
_WIDEST_LINE = 1 / 18
# Skin is further than this from paper's colour, in percent; a shadow's blue or orange cast is not.
_MOST_TINT = 22
# Of 128 for the paper. No shadow that leaves a drawing readable is darker.
_DEEPEST_SHADOW = 45


class Surface:
    """Every attribute is as large as the face. All but `shortfall` are 0/255 masks."""

    def __init__(self, face: Image) -> None:
        face = cv2.GaussianBlur(face, (3, 3), 0.7)
        half = cv2.resize(face, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        # Closing, unlike a blur, keeps the edge of a shadow where it is.
        bare = cv2.morphologyEx(half, cv2.MORPH_CLOSE, square(max(half.shape) * _WIDEST_LINE))
        # Erring towards the darker side of such an edge keeps it from reading as a line.
        bare = cv2.erode(cv2.min(bare, cv2.blur(bare, (3, 3))), square(3))
        grey = cv2.cvtColor(bare, cv2.COLOR_BGR2GRAY)
        middle = ~rim(grey.shape, 0.15 * min(grey.shape))
        usual = percentile(grey, 0.7, middle)
        paper = cv2.mean(bare, middle & above(grey, usual * 0.9) & ~above(grey, usual * 1.1))[:3]

        def whole(picture: Image) -> Image:
            return cv2.resize(picture, face.shape[1::-1])

        # Under a warm lamp blue is mostly noise, so no channel is judged against much less than the grey.
        light = whole(cv2.max(bare, cv2.cvtColor(cv2.convertScaleAbs(grey, alpha=0.7), cv2.COLOR_GRAY2BGR)))
        # The same goes for deep shadow.
        light = np.maximum(light, np.uint8(0.55 * usual))
        self.shortfall = cv2.divide(cv2.subtract(whole(bare), face), light, scale=255)
        self.patches = above(whole(_unlike(paper, bare)), 127)
        self.glare = above(whole(grey), min(usual * 1.12, max(250, usual + 12)))
        self.burnt_out = self.glare & above(whole(grey), 250)


def _unlike(paper: Sequence[float], bare: Image) -> Image:
    """What is another colour than the paper, or far darker."""
    blue, green, red = (
        cv2.convertScaleAbs(channel, alpha=128 / max(level, 1))
        for channel, level in zip(cv2.split(bare), paper, strict=True)
    )
    most, least = cv2.max(cv2.max(blue, green), red), cv2.min(cv2.min(blue, green), red)
    tinted = above(cv2.divide(cv2.subtract(most, least), most, scale=100), _MOST_TINT) & ~above(least, 122)
    return np.asarray(tinted | ~above(most, _DEEPEST_SHADOW))
