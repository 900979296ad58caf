"""The pictures that the weighing is fitted on. None is from a set that figures are reported on.

Quick, Draw! has only hasty drawings of the network's own words. Careful ones, true colours and other words
come from two emoji fonts, bent out of shape.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, islice
from operator import attrgetter
from pathlib import Path

import cv2
import numpy as np
from PIL import Image as Pillow
from PIL import ImageDraw, ImageFont

from models.sketch.normalise import Image, thin
from models.sketch.vocabulary import shipped_word
from training.simulated.crayons import coloured_in, in_crayon, under_a_camera, with_scenery
from training.simulated.files import image_file, scribbled
from training.sketch.drawings import Drawing
from vision.ink.extraction import read_picture
from vision.ink.subject import Subject
from vision.masks import grown
from vision.pictures import load_picture

# A picture and its word. A scribble's word is empty.
Labelled = Iterator[tuple[Image, str]]

_EMOJI = (*range(0x2600, 0x2800), *range(0x1F300, 0x1F700), *range(0x1F900, 0x1FB00))
_ADJECTIVE = re.compile(r"^(?:black|white|red|green|closed|open|electric|deciduous|evergreen|tropical|soft) ")
# The only size at which Noto Color Emoji is drawn.
_COLOUR_FONT_PIXELS = 109


def in_rounds(drawings: Sequence[Drawing], rounds: int) -> list[Drawing]:
    """The first drawing of each word, then the second, and so on: a shorter list starts a longer one."""
    by_word = groupby(sorted(drawings, key=attrgetter("word")), attrgetter("word"))
    return list(chain(*islice(zip(*(list(theirs) for _, theirs in by_word), strict=False), rounds)))


def subjects(labelled: Labelled) -> Iterator[tuple[Subject, str]]:
    """Yields the drawing in each picture, leaving out any that is refused."""
    for picture, word in labelled:
        if not (extraction := read_picture(picture)).problem:
            yield extraction.subject, word


def doodles(drawings: Sequence[Drawing], random: np.random.Generator) -> Labelled:
    for drawing in drawings:
        yield load_picture(image_file(drawing.strokes, random)), drawing.word


def coloured_doodles(drawings: Sequence[Drawing], random: np.random.Generator) -> Labelled:
    for drawing in drawings:
        sheet = coloured_in(drawing.strokes, random, solid=random.random() < 0.25)
        yield (
            under_a_camera(with_scenery(sheet, random) if random.random() < 0.2 else sheet, random),
            drawing.word,
        )


def scribbles(count: int, random: np.random.Generator) -> Labelled:
    for _ in range(count):
        yield load_picture(image_file(scribbled(random), random)), ""


def careful_lines(font: Path, random: np.random.Generator, named: bool = True) -> Labelled:
    for picture, word in _emoji(ImageFont.truetype(font, 380), named):
        if not (extraction := read_picture(_bent(picture, random))).problem:
            path = thin((extraction.subject.lines > 0).view(np.uint8), 8) * np.uint8(255)
            yield cv2.cvtColor(~grown(path, int(random.integers(1, 3))), cv2.COLOR_GRAY2BGR), word


def careful_crayon(font: Path, random: np.random.Generator, named: bool = True) -> Labelled:
    for picture, word in _emoji(ImageFont.truetype(font, _COLOUR_FONT_PIXELS), named):
        large = cv2.resize(picture, None, fx=3, fy=3, interpolation=cv2.INTER_CUBIC)
        yield under_a_camera(in_crayon(_bent(large, random), random), random), word


def _emoji(font: ImageFont.FreeTypeFont, named: bool) -> Labelled:
    """Yields the emoji that show a shipped word or, unless `named`, all the others."""

    def drawn(letter: str) -> Image:
        page = Pillow.new("RGB", (int(2 * font.size),) * 2, "white")
        ImageDraw.Draw(page).text((font.size,) * 2, letter, "black", font, "mm", embedded_color=True)
        return cv2.cvtColor(np.asarray(page), cv2.COLOR_RGB2BGR)

    # No letter has this number, so a font draws the box that stands for any that it lacks.
    missing = drawn("\u0378")
    for letter in map(chr, _EMOJI):
        word = shipped_word(_ADJECTIVE.sub("", unicodedata.name(letter, "").lower()))
        if bool(word) != named:
            continue
        if (picture := drawn(letter)).min() < 200 and not np.array_equal(picture, missing):
            margin = len(picture) // 6
            yield picture[margin:-margin, margin:-margin], word or ""


def _bent(picture: Image, random: np.random.Generator) -> Image:
    """Returns the picture out of proportion, and with a shaky line."""
    side = len(picture)
    places = np.dstack(np.meshgrid(np.arange(side), np.arange(side))).astype(np.float32)
    for knots, reach in ((4, 0.035), (9, 0.009), (30, 0.002)):
        shifts = random.normal(0, reach * side, (knots, knots, 2)).astype(np.float32)
        places += cv2.resize(shifts, (side, side), interpolation=cv2.INTER_CUBIC)
    return cv2.remap(picture, places[..., 0], places[..., 1], cv2.INTER_LINEAR, borderValue=(255,) * 3)
