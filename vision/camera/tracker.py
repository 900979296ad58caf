"""Following what is in front of the camera from frame to frame, looking closely only when it changes."""

import cv2
import numpy as np

from models.sketch.normalise import Image, pen_width
from vision.board.finding import Board, find_board, straighten
from vision.camera.aiming import Target
from vision.camera.likeness import changed_share, thumbnail
from vision.ink.extraction import Extraction, read_photograph
from vision.masks import grown, is_speckle, rim
from vision.results import Hint, Hinted, Remark

# Of the thumbnail. Less than this is noise; a short pen stroke is more.
ANY_CHANGE = 0.0005
# Of 255. Colours on anything dimmer are things on a table, and no sheet that fills the view.
_DIMMEST_COLOURED_SHEET = 165
# A board is still if its corners keep within this share of its size, which a hand can manage...
_WOBBLE_SHARE = 0.035
# ...and no more than this share of its face changes.
_FACE_CHANGE = 0.02
_FACE_PIXELS = 48
_MOST_COVERED_SHARE = 0.08


class Tracker:
    """Tracks the board, not the frame: people may move behind it all evening."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.board: Board | None = None
        self.thumbnail: Image = np.zeros((0, 0), np.uint8)
        self.still_since = self.changed_at = 0.0
        self._picture = self._face = self._corners = self.thumbnail
        self._extraction: Extraction | None = None
        self._first_corners: Image | None = None

    def see(self, frame: Image, seconds: float) -> bool:
        """Whether anything has changed."""
        self._picture = self.target.crop(frame)
        small = thumbnail(self._picture)
        if changed_share(self.thumbnail, small) < ANY_CHANGE:
            return False
        self.thumbnail, self._extraction, self.changed_at = small, None, seconds
        self.board = find_board(self._picture, self.target.admits)
        corners, face = np.zeros((4, 2)), cv2.cvtColor(small, cv2.COLOR_BGR2GRAY)
        if self.board:
            corners = self.board.corners
            face = straighten(face, corners * len(small) / len(self._picture), _FACE_PIXELS)
        if self._first_corners is None:
            self._first_corners = corners
        face = cv2.blur(cv2.resize(face, (_FACE_PIXELS,) * 2, interpolation=cv2.INTER_AREA), (3, 3))
        face = cv2.convertScaleAbs(face, alpha=150 / max(cv2.mean(face)[0], 1))[4:-4, 4:-4]
        if (
            changed_share(self._face, face, 14) > _FACE_CHANGE
            or np.abs(corners - self._corners).max() > _WOBBLE_SHARE * np.ptp(corners, axis=0).max()
        ):
            self.still_since, self._corners, self._face = seconds, corners, face
        return True

    def extraction(self, afresh: bool = False) -> Extraction:
        if self._extraction is None or afresh:
            self._extraction = read_photograph(self._picture, self.board)
        return self._extraction

    def misplacement(self) -> Hinted | None:
        if not self.board:
            return None
        extraction = self.extraction()
        return self.target.hint(self.board, np.rot90(extraction.drawing, -extraction.turns))

    def fault(self) -> Hinted | None:
        """The first thing to put right before a scan."""
        extraction = self.extraction()
        if self.drawing_fills_view():
            return Hinted(Hint.FARTHER, 1.0) if Remark.RUNS_OFF_EDGE in extraction.remarks else None
        if not self.board or self.is_furniture():
            return Hinted(Hint.TOO_DARK) if extraction.problem is Hint.TOO_DARK else None
        flaw = extraction.problem or (Hint.GLARE if extraction.glaring else None)
        if not flaw and is_speckle(extraction.drawing):
            flaw = Hint.BLANK
        if extraction.found.covered_share > _MOST_COVERED_SHARE:
            flaw = Hint.COVERED
        return self.misplacement() or (Hinted(flaw, self.target.centring(self.board)) if flaw else None)

    def is_furniture(self) -> bool:
        """A napkin or a pale table top: blank, and either small, or half out of view from the start."""
        if not self.board or not self.extraction().problem:
            return False
        share = cv2.contourArea(self.board.corners) / self._picture[..., 0].size
        if not any(self.board.cut):
            return share < 0.04 and not self.board.framed
        if self.board.framed and share > 0.1:
            return False
        return bool(np.abs(self.board.corners - self._first_corners).max() < 0.05 * len(self._picture))

    def shows_plain_surface(self) -> bool:
        """Whether the view is evenly pale, colouring-in aside."""
        found = self.extraction().found
        bare = self.thumbnail.reshape(-1, 3)
        if found.coloured_in and not self.extraction().board:
            bare = self.thumbnail[grown(cv2.resize(found.mask, self.thumbnail.shape[1::-1]), 2) == 0]
        if bare.size < 0.3 * self.thumbnail.size:
            return False
        even = np.percentile(bare[:, 1], 15) > 0.55 * np.percentile(bare[:, 1], 90)
        pale = self._paleness(75 if found.coloured_in else 50) > 70
        return bool(even and pale and found.covered_share < 0.02)

    def drawing_fills_view(self) -> bool:
        """Whether pen lines cross the middle of a plain surface: paper so near that its edges are out of
        sight.
        """
        extraction = self.extraction()
        if (
            (extraction.board and sum(extraction.board.cut) < 2)
            or extraction.problem
            or not self.shows_plain_surface()
        ):
            return False
        drawing, side = extraction.drawing, min(extraction.drawing.shape)
        large = min(cv2.boundingRect(drawing)[2:]) > 0.15 * side and cv2.countNonZero(drawing) > 2 * side
        central = cv2.hasNonZero(drawing & ~rim(drawing.shape, 0.2 * side))
        # The gaps between the fingers of a pale hand are dark too, but they are stubby.
        slender = cv2.countNonZero(drawing) > 45 * pen_width(drawing) ** 2
        coloured = extraction.found.coloured_in and self._paleness(75) > _DIMMEST_COLOURED_SHEET
        return large and central and (coloured or (slender and not extraction.found.coloured_in))

    def _paleness(self, percentile: int) -> float:
        return float(np.percentile(self._picture[::16, ::16].min(axis=2), percentile))
