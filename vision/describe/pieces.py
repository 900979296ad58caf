"""The plain shapes in a drawing as things to point at: a name, a place, and the area that each covers."""

import cv2
import numpy as np

from models.sketch.normalise import Image, pen_width
from vision.describe.finding import BORDER_PX, drawing_scale, find_parts
from vision.describe.shapes import IRREGULAR
from vision.describe.wording import NUMBERS, by_kind


def named_pieces(ink: Image) -> list[tuple[str, Image]]:
    """Shapes of one kind and size go together, as "two circles". The biggest come first."""
    left, top, width, height = cv2.boundingRect(ink)
    scale, pieces = drawing_scale(ink), []
    shapes = [shape for shape in find_parts(ink).shapes if shape.kind != IRREGULAR]
    for alike in by_kind([shape for shape in shapes if shape.area < 0.45 * width * height * scale**2]):
        group = [shape for shape in alike if shape.area > alike[0].area / 3]
        outlines = [((shape.outline - BORDER_PX) / scale + (left, top)).astype(np.int32) for shape in group]
        area = cv2.fillPoly(np.zeros_like(ink), outlines, (255,))
        cv2.polylines(area, outlines, True, (255,), round(2 * pen_width(ink) + 2 / scale))
        count = f"{NUMBERS[len(group)]} " if len(group) < len(NUMBERS) else ""
        pieces.append((f"{count}{group[0].kind}s" if len(group) > 1 else group[0].kind, area))
    return pieces


def place_of(area: Image, drawing: Image) -> str:
    """Says where a part is in the drawing, in the viewer's left and right."""
    (x, y, wide, tall), (left, top, width, height) = cv2.boundingRect(area), cv2.boundingRect(drawing)
    across, down = (x + wide / 2 - left) / width, (y + tall / 2 - top) / height
    row = "top" if down < 0.38 else "bottom" if down > 0.62 else ""
    column = "left" if across < 0.38 else "right" if across > 0.62 else ""
    return f"at the {row} {column}".strip() if row else f"on the {column}" if column else "in the middle"
