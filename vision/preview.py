"""What the camera and the network see, side by side."""

import cv2
import numpy as np

from models.sketch.normalise import VIEW_PIXELS, Image, pen_path, view
from vision.guessing.scanner import PROBLEM_TEXT, Scanner
from vision.ink.extraction import read_picture

_PANEL_PIXELS = 360


def side_by_side(picture: Image, scanner: Scanner) -> Image:
    """The picture with the board outlined, the ink found on it, and the network's view, over the guesses."""
    extraction = read_picture(picture)
    recognition = scanner.guess(extraction)
    outlined = picture.copy()
    if extraction.board:
        cv2.polylines(
            outlined, [extraction.board.corners.astype(np.int32)], True, (0, 255, 0), len(picture) // 180 + 1
        )
    seen = (
        np.zeros((VIEW_PIXELS,) * 2, np.uint8)
        if recognition.ink is None
        else view(pen_path(recognition.ink), VIEW_PIXELS)
    )
    panels = np.hstack([_panel(each) for each in (outlined, ~extraction.drawing, seen)])
    guesses = ", ".join(f"{guess.word} {guess.confidence:.0%}" for guess in recognition.guesses[:3])
    sheet = cv2.copyMakeBorder(panels, 0, 44, 0, 0, cv2.BORDER_CONSTANT)
    caption = PROBLEM_TEXT[recognition.problem] if recognition.problem else guesses
    cv2.putText(
        sheet, caption, (10, _PANEL_PIXELS + 30), cv2.FONT_HERSHEY_SIMPLEX, 0.8, (255,) * 3, 2, cv2.LINE_AA
    )
    return sheet


def _panel(picture: Image) -> Image:
    width = int(np.clip(picture.shape[1] * _PANEL_PIXELS / len(picture), 1, 3 * _PANEL_PIXELS))
    panel = cv2.resize(picture, (width, _PANEL_PIXELS), interpolation=cv2.INTER_AREA)
    return panel if panel.ndim == 3 else cv2.cvtColor(panel, cv2.COLOR_GRAY2BGR)
