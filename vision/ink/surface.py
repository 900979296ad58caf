"""The paper under the ink: how it is lit, and where it is not paper at all."""

from collections.abc import Sequence

import cv2
import numpy as np

from models.sketch.normalise import Image
from vision.masks import above, grown, parts_touching, percentile, rim, square, weakest_channel

# Of the board's side. Marks narrower than this are lines; broader ones are surfaces.
_WIDEST_LINE = 1 / 18
# Skin is further than this from paper's colour, in percent; a shadow's blue or orange cast is not.
_MOST_TINT = 22
# Of 128 for the paper. No shadow that leaves a drawing readable is darker.
_DEEPEST_SHADOW = 45
# Of 255. On darker paper, a sensor's noise has as much colour as a pale crayon.
_DIMMEST_COLOUR = 85


class Surface:
    """The surface of a board or a sheet. Every attribute is as large as the face.

    `shortfall` is the light that lines take away, `flat` the face as if its paper were white and evenly lit,
    and the rest are 0/255 masks.
    """

    def __init__(self, face: Image) -> None:
        sharp, face = face, cv2.GaussianBlur(face, (3, 3), 0.7)
        half = cv2.resize(face, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        # Closing, unlike a blur, keeps the edge of a shadow where it is.
        bare = cv2.morphologyEx(half, cv2.MORPH_CLOSE, square(max(half.shape) * _WIDEST_LINE))
        # Erring towards the darker side of such an edge keeps it from reading as a line.
        bare = cv2.erode(cv2.min(bare, cv2.blur(bare, (3, 3))), square(3))
        grey = cv2.cvtColor(bare, cv2.COLOR_BGR2GRAY)
        middle = ~rim(grey.shape, 0.15 * min(grey.shape))
        # Any colour takes light from some channel. The middle may be all colouring, with paper round it.
        palest = weakest_channel(bare)
        coloured_in = percentile(palest, 0.7, middle) < 0.8 * percentile(palest, 0.8)
        sample = above(palest, 0.9 * percentile(palest, 0.8)) if coloured_in else middle
        usual = percentile(grey, 0.7, sample)
        paper = cv2.mean(bare, sample & above(grey, usual * 0.9) & ~above(grey, usual * 1.1))[:3]

        def whole(picture: Image) -> Image:
            return cv2.resize(picture, face.shape[1::-1])

        # Under a warm lamp blue is mostly noise, so no channel is judged against much less than the grey.
        light = whole(cv2.max(bare, cv2.cvtColor(cv2.convertScaleAbs(grey, alpha=0.7), cv2.COLOR_GRAY2BGR)))
        # The same goes for deep shadow.
        light = np.maximum(light, np.uint8(0.55 * usual))
        self.shortfall = cv2.divide(cv2.subtract(whole(bare), face), light, scale=255)
        patches, tinged = _unlike(paper, bare)
        self.patches = above(whole(patches), 127)
        hidden = grown(parts_touching(tinged | patches, patches), 2)
        self.flat: Image = cv2.divide(sharp, whole(_carried_under(bare, hidden, paper)), scale=255)
        self.well_lit = above(whole(grey), _DIMMEST_COLOUR if usual > _DIMMEST_COLOUR else 255)
        self.glare = above(whole(grey), min(usual * 1.12, max(250, usual + 12)))
        self.burnt_out = self.glare & above(whole(grey), 250)


def _carried_under(bare: Image, hidden: Image, paper: Sequence[float]) -> Image:
    """The paper's light, carried on beneath what hides it."""
    if not cv2.hasNonZero(hidden):
        return bare

    def spread(picture: Image) -> Image:
        small = cv2.resize(picture, (24, 24), interpolation=cv2.INTER_AREA).astype(np.float32)
        return cv2.GaussianBlur(small, (0, 0), 2.5)

    shown = spread(~hidden)[..., None] / 255
    light = (spread(cv2.bitwise_and(bare, bare, mask=~hidden)) + 0.03 * np.array(paper)) / (shown + 0.03)
    return cv2.copyTo(cv2.resize(light.clip(1, 255).astype(np.uint8), bare.shape[1::-1]), hidden, bare.copy())


def _unlike(paper: Sequence[float], bare: Image) -> tuple[Image, Image]:
    """What is another colour than the paper, or far darker; and what is at least a little so."""
    blue, green, red = (
        cv2.convertScaleAbs(channel, alpha=128 / max(level, 1))
        for channel, level in zip(cv2.split(bare), paper, strict=True)
    )
    most, least = cv2.max(cv2.max(blue, green), red), cv2.min(cv2.min(blue, green), red)
    tint, dimmed = cv2.divide(cv2.subtract(most, least), most, scale=100), ~above(least, 122)
    unlike = above(tint, _MOST_TINT) & dimmed | ~above(most, _DEEPEST_SHADOW)
    return unlike, above(tint, _MOST_TINT / 3) & dimmed | ~above(most, 2 * _DEEPEST_SHADOW)
