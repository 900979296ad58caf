"""Finding the white area of a board or a sheet of paper.

A board's edge is where the surface changes, or a printed frame. A drawn rectangle is neither: it is as
thin as the other lines, and the same surface goes on beyond it.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np

from models.sketch.normalise import Image, pen_width
from vision.board.outline import across_sides, four_corners, sides_of
from vision.masks import above, eroded, percentile, polygon, rim, square, strongest_channel
from vision.pictures import shrunk

_SEARCH_PIXELS = 320
_SMALLEST_AREA_SHARE = 0.012
_SAMPLES_PER_SIDE = 20
# The share of a board that is bare.
_LEAST_PLAIN = 0.65
# A profile across a side runs from this far inside it to this far outside.
_INSIDE, _OUTSIDE = 4, 26
# Brightness is compared in levels of a logarithm, so that a step is the same in shadow as in light.
# 3 levels (5%) part white paper from a pale table; 14 are a pen's line; 48 are half the light.
_LOGARITHM = (np.log(np.arange(256) + 12) * 64 - 150).astype(np.uint8)
_FAINT_STEP, _CLEAR_STEP, _LINE_STEP, _SHADOW_STEP = 3, 7, 14, 48


@dataclass(frozen=True)
class Board:
    corners: Image  # Clockwise from the top left, in the picture's pixels.
    cut: tuple[bool, ...]  # Whether the top, right, bottom and left run out of the picture.
    framed: bool
    same_beyond: bool  # Only a band parts it from more of the same surface.
    merit: float


def find_board(picture: Image, allowed: Callable[[Image], bool] = lambda corners: True) -> Board | None:
    """The likeliest board among those whose corners are `allowed`."""
    small = shrunk(picture, _SEARCH_PIXELS)
    search = _Search(small)
    scale = np.array(picture.shape[1::-1], np.float32) / search.size

    def among(regions: Iterable[Image]) -> list[Board]:
        judged = (search.judge(corners) for corners in search.outlines(regions) if allowed(corners * scale))
        return [board for board in judged if board]

    boards = among(search.likely_regions()) or among([search.least_yellow_region()])
    boards = [board for board in boards if not any(_is_drawn_on(other, board) for other in boards)]
    boards = [board for board in boards if not search.is_in_a_drawing(board)]
    if not boards:
        return None
    best = max(boards, key=lambda board: board.merit)
    # A white table, a tray or a frame's outer edge holds the real thing.
    while inner := [board for board in boards if _holds(best, board) and board.merit > 0.4 * best.merit]:
        best = max(inner, key=lambda board: board.merit)
    # A region stops a pixel or two short of its edge.
    corners = best.corners + np.sign(best.corners - best.corners.mean(axis=0)) * 0.75
    return replace(best, corners=(corners + 0.5) * scale - 0.5)


def _holds(outer: Board, inner: Board) -> bool:
    return all(cv2.pointPolygonTest(outer.corners, corner.tolist(), True) > 1.5 for corner in inner.corners)


def _is_drawn_on(outer: Board, inner: Board) -> bool:
    smaller = cv2.contourArea(inner.corners) < 0.6 * cv2.contourArea(outer.corners)
    return (inner.same_beyond or outer.framed) and smaller and not any(outer.cut) and _holds(outer, inner)


class _Search:
    def __init__(self, small: Image) -> None:
        self.size = np.array(small.shape[1::-1], np.float32)
        self._levels = cv2.LUT(cv2.GaussianBlur(small, (3, 3), 0), _LOGARITHM)
        # Closing wipes out the lines and leaves the surfaces.
        self._surface = cv2.morphologyEx(self._levels, cv2.MORPH_CLOSE, square(9))
        self._lines = above(strongest_channel(cv2.subtract(self._surface, self._levels)), _LINE_STEP)
        self._steps = strongest_channel(cv2.morphologyEx(self._surface, cv2.MORPH_GRADIENT, square(3)))
        self._grey = cv2.cvtColor(self._surface, cv2.COLOR_BGR2GRAY)
        self._white = percentile(self._grey, 0.94)
        # Blue and red against green: a shadow leaves these alone.
        blue, green, red = cv2.split(self._surface)
        self._tints = cv2.merge([cv2.addWeighted(channel, 1, green, -1, 128) for channel in (blue, red)])

    def likely_regions(self) -> Iterator[Image]:
        yield ~above(self._steps, _FAINT_STEP)
        yield ~above(self._steps, _CLEAR_STEP + 1)
        yield self._tinted_like(above(self._grey, self._white - 5), 4) & above(
            self._grey, self._white - _SHADOW_STEP
        )
        yield above(self._grey, self._white - 12)
        yield above(self._grey, self._white - _SHADOW_STEP - 8)
        # Inside a thin frame, which closing took for a line.
        yield ~(above(self._steps, 18) | self._lines)

    def least_yellow_region(self) -> Image:
        """Returns the least yellow region.

        White paper in shadow may be darker than a wooden table, but it is still bluer.
        """
        blueness = cv2.subtract(cv2.extractChannel(self._tints, 0), cv2.extractChannel(self._tints, 1) // 2)
        return above(blueness, (percentile(blueness, 0.5) + percentile(blueness, 0.99)) / 2)

    def _tinted_like(self, sample: Image, tolerance: int) -> Image:
        usual = np.array([percentile(tint, 0.5, sample) for tint in cv2.split(self._tints)], float)
        return cv2.inRange(self._tints, usual - tolerance, usual + tolerance)

    def outlines(self, regions: Iterable[Image]) -> Iterator[Image]:
        smallest = _SMALLEST_AREA_SHARE * float(self.size.prod())
        found: list[Image] = []
        for region in regions:
            parted = cv2.morphologyEx(region, cv2.MORPH_OPEN, square(3))
            for contour in cv2.findContours(parted, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
                # Holes run the other way round.
                if -cv2.contourArea(contour, oriented=True) < smallest:
                    continue
                corners = four_corners(contour)
                if corners is not None and not any(np.abs(corners - other).max() < 3 for other in found):
                    found.append(corners)
                    yield corners

    def judge(self, corners: Image) -> Board | None:
        area = eroded(polygon(self._grey.shape, corners), 3)
        dimness = max(self._white - percentile(self._grey, 0.8, area), 0)
        x, y = across_sides(corners, np.arange(-_INSIDE, _OUTSIDE), _SAMPLES_PER_SIDE)
        beyond = (x < 0) | (y < 0) | (x > self.size[0] - 1) | (y > self.size[1] - 1)
        cut = _by_side(beyond[:, _INSIDE + 2]) > 0.6
        if cut.sum() > 2 or dimness > 40:
            return None
        lit = above(self._grey, self._white - dimness - _SHADOW_STEP - 10)
        paper = self._tinted_like(area, 9) & lit
        plainness = cv2.mean(paper, area)[0] / 255
        if plainness < _LEAST_PLAIN:
            # A sheet that is mostly coloured in still has a bare margin.
            margin = area & ~eroded(area, 0.07 * np.sqrt(cv2.countNonZero(area)))
            paper, plainness = self._tinted_like(margin, 9) & lit, _LEAST_PLAIN
            if cv2.mean(paper, margin)[0] < 0.8 * 255:
                return None

        def profiles(picture: Image) -> Image:
            return cv2.remap(picture, x, y, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)

        surface, levels = profiles(self._surface), profiles(self._levels)
        inside = np.repeat(surface[:, :1], x.shape[1], axis=1)
        band = strongest_channel(cv2.subtract(inside, levels)) > _LINE_STEP
        banded = band[:, _INSIDE - 1 : _INSIDE + 5].sum(axis=1) > 0
        change = strongest_channel(cv2.absdiff(inside, surface))
        # A slow fade of the light is no edge: the change must come at the side, not after it.
        stepped = change[:, _INSIDE + 4] > np.maximum(
            _FAINT_STEP - 1, change[:, _INSIDE + 12] * 0.6 * ~banded
        )
        alike = strongest_channel(cv2.absdiff(inside, levels)) <= _FAINT_STEP
        resumes = (alike & (band.cumsum(axis=1) > 0) & ~beyond)[:, _INSIDE:].any(axis=1)
        lines = self._lines & area
        inked = cv2.countNonZero(lines) > 25

        # Where a finger or the holder hides the edge, it counts neither way.
        visible = (profiles(paper)[:, 0] > 0) & np.repeat(~cut, _SAMPLES_PER_SIDE)
        same_beyond = (resumes & banded & visible).sum() > 0.6 * visible.sum()
        if same_beyond and not self._is_printed(band[visible], corners, lines):
            return None
        edge = banded if same_beyond else stepped | (banded & ~resumes)
        support = ((_by_side(edge & visible) + 0.05) / (_by_side(visible) + 0.1))[~cut]
        if (
            np.median(support) < 0.7
            or support.min() < 0.25
            or visible.sum() < 0.4 * _SAMPLES_PER_SIDE * len(support)
        ):
            return None

        # The edge of a shadow has the drawing running across it.
        near_lines = profiles(cv2.dilate(self._lines, square(5))) > 0
        outer_lines = near_lines[:, _INSIDE + 7]
        crossings = (_by_side(near_lines[:, 0] & outer_lines) * (_by_side(outer_lines) < 0.5))[~cut].max()
        if cut.sum() > 1 and crossings > 0.05 and not banded[visible].mean() > 0.9:
            return None
        off_centre = float(np.abs(corners.mean(axis=0) / self.size - 0.5).max())
        colourful = max(float(np.ptp(cv2.mean(self._surface, area & paper)[:3])) - 12, 0)
        if colourful > 55:
            return None
        merit = np.sqrt(cv2.countNonZero(area) / self.size.prod()) * support.mean() * plainness**2
        merit *= (
            (1 - min(off_centre, 0.5))
            * (1 if inked else 0.5)
            * 0.7 ** cut.sum()
            * (0.5 if crossings > 0.05 else 1)
        )
        merit *= np.exp(-(dimness + colourful) / 40)
        framed = bool(same_beyond) or _is_framed(levels[visible], banded[visible])
        return Board(corners, tuple(cut.tolist()), framed, bool(same_beyond), float(merit))

    def is_in_a_drawing(self, board: Board) -> bool:
        """A window in a house: small, with more drawing round it, on a sheet that fills the picture."""
        shape, corners = self._grey.shape, board.corners
        if cv2.contourArea(corners) > 0.1 * self.size.prod():
            return False
        white = above(self._grey, self._white - 20)
        paper = white & self._tinted_like(white, 5) & ~self._lines
        centre = corners.mean(axis=0)
        near, far = (polygon(shape, centre + (corners - centre) * scale) for scale in (1.3, 2.6))
        return bool(
            cv2.mean(paper, rim(shape, 8))[0] > 0.6 * 255 and cv2.mean(~paper, far & ~near)[0] > 0.12 * 255
        )

    def _is_printed(self, band: Image, corners: Image, lines: Image) -> bool:
        """Whether a band with the same surface on both sides is a frame: straight, and wider than the pen."""
        band = band[:, _INSIDE - 2 :]
        starts = band.argmax(axis=1)
        widths = (~band & (band.cumsum(axis=1) > 0)).argmax(axis=1) - starts
        width, size = np.median(widths), np.sqrt(cv2.contourArea(corners))
        even = (np.abs(starts - np.median(starts)) <= 1.5) & (np.abs(widths - width) <= max(1, 0.2 * width))
        if cv2.countNonZero(lines) > size:
            return bool(even.mean() > 0.75 and width >= max(1.7 * pen_width(lines), 3))
        return bool(even.mean() > 0.9 and width >= 0.04 * size and size > 0.35 * self.size.min())


def _by_side(samples: Image) -> Image:
    return np.asarray(samples.reshape(4, -1).mean(axis=1))


def _is_framed(levels: Image, banded: Image) -> bool:
    """Whether one colour runs round the white area, and something else lies beyond it."""
    outside = levels[:, _INSIDE:].astype(np.int16)
    near = outside[np.arange(len(outside)), outside[:, :7].sum(axis=2).argmin(axis=1)]
    changes = np.abs(outside[:, 7:] - near[:, None]).reshape(len(near), -1).max(axis=1) > 16
    tints = near - near[:, 1:2]
    alike = np.abs(tints - np.median(tints, axis=0)).max(axis=1) < 16
    return bool((banded & changes & alike).mean() > 0.55)


def straighten(picture: Image, corners: Image, longest_side: int) -> Image:
    """The board as if seen from straight ahead, at no more than `longest_side`."""
    top, right, bottom, left = np.hypot(*sides_of(corners).T)
    size = np.array([top + bottom, left + right]) / 2
    # Sampling more sparsely than this would break up thin lines.
    size *= min(max(longest_side / size.max(), 0.6), 1.5)
    width, height = np.maximum(size.astype(int), 8).tolist()
    target = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    warp = cv2.getPerspectiveTransform(corners.astype(np.float32), target)
    return shrunk(
        cv2.warpPerspective(picture, warp, (width, height), borderMode=cv2.BORDER_REPLICATE), longest_side
    )
