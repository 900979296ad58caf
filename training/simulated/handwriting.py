"""Words as a player might write them on a board, alone or as a drawing's caption."""

import cv2
import numpy as np
from PIL import Image as Pillow
from PIL import ImageDraw, ImageFont

from models.sketch.normalise import Image, pen_width, thin
from vision.masks import Mask, above, grown

PLACES = ("alone", "below", "above", "beside", "over")
_SIDE = 640


def written(text: str, font: ImageFont.FreeTypeFont, random: np.random.Generator) -> Mask:
    """Returns the pen's path through `text`, in any case, with a shaky hand and a slant."""
    text = (text.upper(), text.lower(), text.title())[random.choice(3, p=(0.5, 0.3, 0.2))]
    text = text.replace(" ", "\n") if random.random() < 0.4 else text
    size = int(font.size)
    page = Pillow.new("L", (size * (len(text) + 2), size * 2 * (text.count("\n") + 2)))
    ImageDraw.Draw(page).multiline_text((size, size), text, 255, font, spacing=size // 3)
    letters = np.pad(_cropped(above(np.asarray(page), 100)), size // 2)
    height, width = letters.shape
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    knots = random.normal(0, random.uniform(0.01, 0.05) * size, (3 * height // size, 3 * width // size, 2))
    shifts = cv2.resize(knots.astype(np.float32), (width, height), interpolation=cv2.INTER_CUBIC)
    x += shifts[..., 0] + np.float32(random.normal(0, 0.1)) * (y - height / 2)
    y += shifts[..., 1] + np.float32(random.normal(0, 0.2)) * size * (x / width - 0.5)
    shaky = above(cv2.remap(letters, x, y, cv2.INTER_LINEAR), 100)
    return _cropped(thin(shaky // 255, size // 8) * np.uint8(255))


def captioned(drawing: Mask, word: Mask, place: str, random: np.random.Generator) -> Image:
    """Returns a picture, dark on white, of the word in one of `PLACES` about the drawing."""
    sheet = np.zeros((_SIDE, _SIDE), np.uint8)
    length = random.uniform(0.3, 0.8)
    drawing_box, word_box = {
        "alone": (None, (0.5, 0.5, length, 0.5)),
        "below": ((0.5, 0.38, 0.8, 0.6), (random.uniform(0.42, 0.58), 0.82, length, 0.2)),
        "above": ((0.5, 0.62, 0.8, 0.6), (random.uniform(0.42, 0.58), 0.18, length, 0.2)),
        "beside": ((0.28, 0.5, 0.45, 0.7), (0.75, random.uniform(0.3, 0.7), 0.4, 0.3)),
        "over": ((0.5, 0.5, 0.85, 0.85), (*random.uniform(0.4, 0.6, 2), 0.6 * length + 0.1, 0.25)),
    }[place]
    pen = random.uniform(3, 8)
    for ink, box in ((drawing, drawing_box), (word, word_box)):
        if box:
            sheet |= _placed(_cropped(ink), box, pen)
    return cv2.cvtColor(~sheet, cv2.COLOR_GRAY2BGR)


def _cropped(mask: Mask) -> Mask:
    left, top, width, height = cv2.boundingRect(mask)
    return mask[top : top + height, left : left + width]


def _placed(ink: Mask, box: tuple[float, ...], pen: float) -> Mask:
    """Fits ink into `box`: a centre (x, y) and a greatest width and height, in shares of the sheet."""
    size = np.array(ink.shape[::-1])
    scale = (np.array(box[2:]) * _SIDE / size).min()
    left, top = np.array(box[:2]) * _SIDE - scale * size / 2
    placing = np.array([[scale, 0, left], [0, scale, top]])
    moved = above(cv2.warpAffine(cv2.blur(ink, (2, 2)), placing, (_SIDE, _SIDE)), 30)
    return grown(moved, max(pen - pen_width(moved), 0) / 2)
