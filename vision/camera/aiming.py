"""The one thing to change about where a board is, as the player who holds it would say it.

The player faces the camera, so the frame's left is their right.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from models.sketch.normalise import Image
from vision.board.finding import Board
from vision.results import Hint, Hinted, Holder

# Across the board. With fewer, a marker's line is about one pixel wide.
_FEWEST_PIXELS = 120
# Of the frame's height. Smaller boards are lying about on the table, not being shown.
_SMALLEST_SHARE = 0.3
# Beyond this share of the frame from the middle, the hint asks for a big move.
_FAR_OFF = 0.27
_NEARLY_CENTRED = 0.2
# For a board that runs out of the frame's top, right, bottom or left.
_AWAY_FROM_SIDE = (Hint.DOWN, Hint.RIGHT, Hint.UP, Hint.LEFT)


@dataclass(frozen=True)
class Target:
    """Where a board should be, and the part of the frame that is searched for one."""

    frame_size: tuple[int, int]
    holder: Holder | None

    def crop(self, frame: Image) -> Image:
        left, top, right, bottom = self._window()
        return frame[top:bottom, left:right]

    def _window(self) -> list[int]:
        low, high = self._box()
        window = np.array([low - (high - low) * 0.6, high + (high - low) * 0.6]).clip(0, self.frame_size)
        return [int(edge) for edge in window.ravel()]

    def _box(self) -> tuple[Image, Image]:
        holder = self.holder or Holder(0, 0, 1, 1)
        low = np.clip([holder.left, holder.top], 0, 0.95)
        high = np.clip([holder.right, holder.bottom], low + 0.05, 1)
        return low * self.frame_size, high * self.frame_size

    def _offset(self, corners: Image) -> Image:
        """Returns the place of a board's middle, from -0.5 to 0.5 within the holder or the frame."""
        low, high = self._box()
        return np.asarray((corners.mean(axis=0) + self._window()[:2] - (low + high) / 2) / (high - low))

    def admits(self, corners: Image) -> bool:
        return self.holder is None or bool(np.abs(self._offset(corners)).max() < 0.6)

    def centring(self, board: Board) -> float:
        return float(np.clip(1 - 2 * np.hypot(*self._offset(board.corners)), 0, 1))

    def hint(self, board: Board, ink: Image, least_share: float = _SMALLEST_SHARE) -> Hinted | None:
        """Says how to move the board, or None if it is well placed.

        `ink` is as the camera has it, not turned.
        """
        offset, centring = self._offset(board.corners), self.centring(board)
        spans = np.ptp(board.corners, axis=0)
        if cut := [side for side in range(4) if board.cut[side]]:
            side = max(cut, key=lambda side: abs(offset[1 - side % 2]))
            off, span = abs(offset[1 - side % 2]), (spans / self.frame_size)[1 - side % 2]
            # A strip of empty margin may be out of sight.
            cornered = len({each % 2 for each in cut}) > 1
            if cornered or off > _NEARLY_CENTRED or any(_reaches(ink, each) for each in cut):
                hint = Hint.FARTHER if span > 0.85 else _AWAY_FROM_SIDE[side]
                return Hinted(hint, centring, bool(off > _FAR_OFF))
        low, high = self._box()
        least = 0.55 * np.sqrt((high - low).prod())
        if self.holder is None:
            least = max(least_share * min(self.frame_size), _FEWEST_PIXELS)
        size = np.sqrt(cv2.contourArea(board.corners))
        return Hinted(Hint.CLOSER, centring, bool(size < 0.7 * least)) if size < least else None

    def holder_at(self, board: Board) -> Holder:
        corners = ((board.corners + self._window()[:2]) / self.frame_size).clip(0, 1)
        return Holder(*(round(float(share), 3) for share in (*corners.min(axis=0), *corners.max(axis=0))))


def _reaches(ink: Image, side: int) -> bool:
    turned = np.rot90(ink, side)
    return bool(turned[: int(0.05 * max(ink.shape))].any())
