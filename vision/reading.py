"""From a picture to the upright drawing on it, and what is wrong with it. No guessing happens here."""

from dataclasses import dataclass

import cv2
import numpy as np

from models.sketch.normalise import Image, pen_width
from vision.board import Board, find_board, straighten
from vision.ink import Ink, drawn_ink, photographed_ink
from vision.marks import without_logo, without_specks
from vision.masks import above, percentile, rim, square
from vision.pictures import shrunk
from vision.results import Hint, Remark

# A board is read at this size from a camera; a large photograph, whose pen may be finer, at up to the second.
_BOARD_PIXELS, _FINE_BOARD_PIXELS = 480, 900
# Of 255, for the brightest surface in view. Below it, lines drown in a webcam's noise.
_DARKEST_WHITE = 30
_MOST_GLARE_SHARE = 0.12
_FAINT_DARKNESS = 70
_TINY_SHARE = 0.2


@dataclass(frozen=True)
class Reading:
    board: Board | None
    found: Ink
    drawing: Image  # A mask of the board, upright, with nothing on it but the drawing.
    turns: int  # The quarter turns anticlockwise that made it upright.
    problem: Hint | None
    remarks: tuple[Remark, ...]

    @property
    def glaring(self) -> bool:
        return self.found.glare_share > _MOST_GLARE_SHARE


def read_picture(picture: Image) -> Reading:
    """For any picture: a photograph of a board, a drawing that fills the frame, chalk on black."""
    if picture.ndim == 2:
        picture = cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR)
    if min(picture.shape[:2]) < 32:
        picture = cv2.copyMakeBorder(
            picture, *[16] * 4, cv2.BORDER_CONSTANT, value=np.median(picture, (0, 1)).tolist()
        )
    grey = cv2.cvtColor(shrunk(picture, 320), cv2.COLOR_BGR2GRAY)
    if _is_light_on_dark(grey):
        picture, grey = ~picture, ~grey
    board = find_board(picture)
    if not _is_flat(grey):
        return read_board(picture, board)
    if board and _stands_out(board.corners * len(grey) / len(picture), grey):
        return read_board(picture, board)
    return read_board(picture, None, photographed=False)


def read_board(picture: Image, board: Board | None, photographed: bool = True) -> Reading:
    """With no board, the surface is taken to fill the picture."""
    longest = max(picture.shape[:2])
    side = int(np.clip(longest * 0.375, _BOARD_PIXELS, _FINE_BOARD_PIXELS))
    whole = board is not None and sum(board.cut) < 2
    if board and whole:
        face = straighten(picture, board.corners, side)
    elif longest < 300:
        face = cv2.resize(picture, None, fx=400 / longest, fy=400 / longest, interpolation=cv2.INTER_CUBIC)
    else:
        face = shrunk(picture, side * 4 // 3)
    if min(face.shape[:2]) < 32:
        face = cv2.copyMakeBorder(face, *[16] * 4, cv2.BORDER_REPLICATE)
    found = photographed_ink(face, whole) if photographed else drawn_ink(face)
    drawing, turns = found.mask, 0
    if photographed:
        drawing, logo_turns = without_logo(drawing) if board else (drawing, None)
        # On paper, a block of writing is as likely a caption as a heading.
        turns = (logo_turns or 0) if board and board.framed else 0
        drawing = np.ascontiguousarray(np.rot90(without_specks(drawing), turns))

    problem = None
    if is_too_dark(face):
        problem = Hint.TOO_DARK
    elif not drawing.any():
        problem = Hint.GLARE if found.glare_share > _MOST_GLARE_SHARE else Hint.BLANK
    return Reading(board, found, drawing, turns, problem, _remarks(found, drawing, turns, photographed))


def is_too_dark(picture: Image) -> bool:
    return percentile(cv2.cvtColor(picture[::4, ::4], cv2.COLOR_BGR2GRAY), 0.95) < _DARKEST_WHITE


def _remarks(found: Ink, drawing: Image, turns: int, photographed: bool) -> tuple[Remark, ...]:
    extent = max(cv2.boundingRect(drawing)[2:]) / max(drawing.shape)
    holds = {
        Remark.INK_LEFT: found.traces,
        Remark.RUNS_OFF_EDGE: photographed
        and bool((drawing & rim(drawing.shape, 0.03 * max(drawing.shape))).any()),
        Remark.UPSIDE_DOWN: turns == 2,
        Remark.SIDEWAYS: turns % 2 == 1,
        Remark.TINY: 0 < extent < _TINY_SHARE,
        Remark.FAINT: extent > 0 and found.darkness < _FAINT_DARKNESS,
    }
    return tuple(remark for remark, true in holds.items() if true)


def _is_light_on_dark(grey: Image) -> bool:
    """Most of it is dark, and what is bright is lines, not a board."""
    usual, brightest = percentile(grey, 0.5), int(grey.max())
    if usual > 120 or brightest - usual < max(35, 1.5 * (usual - percentile(grey, 0.002))):
        return False
    lines = cv2.morphologyEx(grey, cv2.MORPH_TOPHAT, square(max(grey.shape) / 14))
    bright = grey > (usual + brightest) / 2
    broad = float((lines[bright] < (brightest - usual) / 4).mean())
    marks = bright.view(np.uint8)
    slender = cv2.countNonZero(marks) > 8 * pen_width(marks) ** 2
    # Glare between the lines of a dim board is slender too.
    board_like = cv2.morphologyEx(grey, cv2.MORPH_OPEN, square(5)) > 1.5 * usual + 10
    return bool(broad < 0.4 and slender and board_like.mean() < 0.08)


def _is_flat(grey: Image) -> bool:
    """Drawn on a screen: the paper is one exact level all over, the edges included, with no ruling."""
    paper = percentile(grey, 0.6)
    exact = cv2.inRange(grey, np.array(paper - 1), np.array(paper + 1))
    rules = (exact.mean(axis=1) < 25).sum()
    return cv2.mean(exact)[0] > 0.4 * 255 and cv2.mean(exact, rim(grey.shape, 1))[0] > 0.6 * 255 and rules < 8


def _stands_out(corners: Image, grey: Image) -> bool:
    """In a picture made on a screen, a board is paler than its background, or is a large, broad frame."""
    inside = np.zeros_like(grey)
    cv2.fillConvexPoly(inside, corners.astype(np.int32), (255,))
    ground = percentile(grey, 0.5, rim(grey.shape, 1))
    if abs(percentile(grey, 0.7, inside) - ground) > 3:
        return True
    marks = above(cv2.absdiff(grey, np.full_like(grey, ground)), 25)
    size = np.sqrt(cv2.contourArea(corners))
    within = marks & cv2.erode(inside, square(7))
    # With nothing inside to compare it with, it must be broader than any pen.
    least = 1.7 * pen_width(within) if cv2.countNonZero(within) > size / 2 else 0.06 * size
    return bool(size > 0.4 * min(grey.shape) and pen_width(marks & ~inside) > least)
