"""From a picture to the upright drawing on it, and what is wrong with it. No guessing happens here."""

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from models.sketch.normalise import Image
from vision.board.finding import Board, find_board, straighten
from vision.board.marks import without_logo, without_strays
from vision.ink.finding import Ink, drawn_ink, photographed_ink
from vision.ink.screen import is_flat, is_light_on_dark, is_printed_frame, light_and_dark_swapped
from vision.ink.subject import Subject
from vision.masks import percentile, polygon, rim, weakest_channel
from vision.pictures import shrunk
from vision.results import Hint, Remark

# A board is read at this size from a camera; a large photograph, whose pen may be finer, at up to the second.
_BOARD_PIXELS, _FINE_BOARD_PIXELS = 480, 900
# Of 255, for the brightest surface in view. Below it, lines drown in a webcam's noise.
_DARKEST_WHITE = 24
_MOST_GLARE_SHARE = 0.12
_FAINT_DARKNESS = 70
_TINY_SHARE = 0.2
# A supposed board's area, as a share of the picture. The smaller, the likelier it is to be part of a drawing.
_SPECK_OF_A_BOARD_SHARE, _WINDOW_SHARE, _MODEST_BOARD_SHARE = 0.03, 0.1, 0.3
# Its whiteness, against the picture's edge. A real board is whiter than the table, and a drawn window is not.
_DINGY, _OFF_WHITE, _NEARLY_AS_WHITE, _PLAINLY_WHITER = 0.8, 0.85, 0.95, 1.06
# With more of its middle under hands and the like, a whole picture is of a room and not of one sheet.
_MOST_COVERED_SHARE = 0.05


@dataclass(frozen=True)
class Extraction:
    board: Board | None
    found: Ink
    drawing: Image  # A mask of the board, upright, with nothing on it but the drawing.
    turns: int  # The quarter turns anticlockwise that made it upright.
    problem: Hint | None
    remarks: tuple[Remark, ...]
    photographed: bool
    is_upright: bool  # For certain: a logo or a player has said so.

    @cached_property
    def subject(self) -> Subject:
        """The drawing as the models need it. There is none if there is a problem."""
        flat = np.ascontiguousarray(np.rot90(self.found.flat, self.turns))
        return Subject(self.drawing, flat, self.photographed)

    @property
    def glaring(self) -> bool:
        return self.found.glare_share > _MOST_GLARE_SHARE


def read_picture(picture: Image) -> Extraction:
    """Extracts the drawing from any picture: a photograph of a board, a drawing alone, chalk on black."""
    if picture.ndim == 2:
        picture = cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR)
    if min(picture.shape[:2]) < 32:
        picture = cv2.copyMakeBorder(
            picture, 16, 16, 16, 16, cv2.BORDER_CONSTANT, value=np.median(picture, (0, 1)).tolist()
        )
    grey = cv2.cvtColor(shrunk(picture, 320), cv2.COLOR_BGR2GRAY)
    if is_light_on_dark(grey):
        picture = light_and_dark_swapped(picture)
        grey = cv2.cvtColor(shrunk(picture, 320), cv2.COLOR_BGR2GRAY)
    board = find_board(picture)
    if not is_flat(grey):
        return read_photograph(picture, board)
    if board and is_printed_frame(board.corners * len(grey) / len(picture), grey):
        return read_board(picture, board)
    return read_board(picture, None, photographed=False)


def read_stored(picture: Image) -> Extraction:
    """Extracts the drawing from a subject's own picture, which is upright and holds nothing else."""
    return replace(read_board(picture, None, photographed=False), is_upright=True)


def read_photograph(picture: Image, board: Board | None) -> Extraction:
    """Extracts the drawing on the board, or else the whole picture's if the board is only a part of that.

    A window in a coloured house, or the bare foot of its sheet, may pass for a board.
    """
    on_board = read_board(picture, board)
    if board is None:
        return on_board
    share, whiteness = cv2.contourArea(board.corners) / picture[..., 0].size, _whiteness(board, picture)
    is_blank = on_board.problem is Hint.BLANK
    holds_no_whole_drawing = is_blank or Remark.RUNS_OFF_EDGE in on_board.remarks
    is_unconvincing = share < _MODEST_BOARD_SHARE or any(board.cut) or whiteness < _DINGY
    is_doubtful = share < _SPECK_OF_A_BOARD_SHARE or (holds_no_whole_drawing and is_unconvincing)
    if whiteness >= (_PLAINLY_WHITER if is_doubtful else _OFF_WHITE):
        return on_board
    whole = read_board(picture, None)
    is_colouring = whole.found.coloured_in and (is_doubtful or whole.found.crayoned)
    is_window = is_blank and share < _WINDOW_SHARE and whiteness < _NEARLY_AS_WHITE
    is_legible = not whole.problem and whole.found.covered_share < _MOST_COVERED_SHARE
    return whole if (is_colouring or is_window) and is_legible else on_board


def read_board(picture: Image, board: Board | None, photographed: bool = True) -> Extraction:
    """Extracts the drawing on one board. With no board, the surface is taken to fill the picture."""
    longest = max(picture.shape[:2])
    side = int(np.clip(longest * 0.375, _BOARD_PIXELS, _FINE_BOARD_PIXELS))
    whole = board is not None and (sum(board.cut) < 2 or _holds_the_middle(board, picture))
    if board and whole:
        face = straighten(picture, board.corners, side)
    elif longest < 300:
        face = cv2.resize(picture, None, fx=400 / longest, fy=400 / longest, interpolation=cv2.INTER_CUBIC)
    else:
        face = shrunk(picture, side * 4 // 3)
    if min(face.shape[:2]) < 32:
        face = cv2.copyMakeBorder(face, 16, 16, 16, 16, cv2.BORDER_REPLICATE)
    framed = board is not None and board.framed
    found = photographed_ink(face, whole, wipeable=framed) if photographed else drawn_ink(face)
    drawing, by_logo = without_logo(found.mask, framed) if board else (found.mask, None)
    if found.coloured_in and not framed:
        # What looks like a logo on a coloured sheet is a sun, or grass.
        drawing, by_logo = found.mask, None
    turns = by_logo or 0
    drawing = np.ascontiguousarray(np.rot90(without_strays(drawing, photographed, found.coloured_in), turns))

    problem = None
    if _is_too_dark(face):
        problem = Hint.TOO_DARK
    elif not drawing.any():
        problem = Hint.GLARE if found.glare_share > _MOST_GLARE_SHARE else Hint.BLANK
    remarks = _remarks(found, drawing, turns, photographed)
    # On bare paper, a solid patch may be a part of the drawing.
    return Extraction(
        board, found, drawing, turns, problem, remarks, photographed, framed and by_logo is not None
    )


def _whiteness(board: Board, picture: Image) -> float:
    """The board's whiteness, against the whitest at the picture's edge. Paper on a table is well above 1."""
    white = weakest_channel(picture[::8, ::8])
    inside = percentile(white, 0.7, polygon(white.shape, board.corners / 8))
    return inside / max(percentile(white, 0.85, rim(white.shape, 3)), 1)


def _holds_the_middle(board: Board, picture: Image) -> bool:
    """Whether the picture's middle is well inside it. If not, it may be only the lit part of the paper."""
    height, width = picture.shape[:2]
    return bool(cv2.pointPolygonTest(board.corners, (width / 2, height / 2), True) > min(width, height) / 4)


def _is_too_dark(picture: Image) -> bool:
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
