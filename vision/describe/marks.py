"""Open lines and dots, and the thinning that makes them measurable."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.describe.shapes import Mask, Points

# A loose end this near other ink was meant to meet it. More would close a C into a circle.
WIDEST_GAP_PX = 11
# A wider gap is closed if it is small beside the space that closing it encloses.
WIDEST_OPENING_PX = 48
OPENING_SHARE = 0.36
SHORTEST_LINE_PX = 11
MOST_ENDS = 60

# The eight neighbours, clockwise from north, each as one bit.
_RING_BITS = np.array([[128, 1, 2], [64, 0, 4], [32, 16, 8]], np.float32)
_RINGS = (np.arange(256)[:, None] >> np.arange(8)) & 1
_BRANCHES = ((_RINGS == 0) & (np.roll(_RINGS, -1, axis=1) == 1)).sum(axis=1)


@dataclass(frozen=True, eq=False)
class Mark:
    """A "dot", a "straight", "curved", "bent", "wavy", "zigzag", "winding" or "spiral" line,
    or "lines" that branch or cross."""

    kind: str
    points: Points

    @property
    def centre(self) -> Points:
        return np.asarray((self.points.min(axis=0) + self.points.max(axis=0)) / 2)


def _rings(mask: Mask) -> Mask:
    return np.asarray(cv2.filter2D(mask, cv2.CV_8U, _RING_BITS, borderType=cv2.BORDER_CONSTANT))


def thin(mask: Mask) -> Mask:
    """Guo and Hall's thinning, which OpenCV has only in its much larger contrib build."""
    n, ne, e, se, s, sw, w, nw = _RINGS.T.astype(bool)
    crossings = np.sum([~n & (ne | e), ~e & (se | s), ~s & (sw | w), ~w & (nw | n)], axis=0)
    pairs = np.minimum(
        np.sum([nw | n, ne | e, se | s, sw | w], 0), np.sum([n | ne, e | se, s | sw, w | nw], 0)
    )
    spare = (crossings == 1) & (pairs >= 2) & (pairs <= 3)
    passes = [~(spare & ~((s | sw | ~nw) & w)), ~(spare & ~((n | ne | ~se) & e))]
    skeleton = mask.copy()
    while True:
        before = cv2.countNonZero(skeleton)
        for kept in passes:
            skeleton &= cv2.LUT(_rings(skeleton), kept.astype(np.uint8))
        if cv2.countNonZero(skeleton) == before:
            return skeleton


def _loose_ends(skeleton: Mask) -> Points:
    rings = _rings(skeleton)
    return np.argwhere((skeleton > 0) & (_BRANCHES[rings] == 1) & (_RINGS.sum(axis=1)[rings] < 3))[:, ::-1]


def close_gaps(skeleton: Mask) -> Mask:
    """Hands rarely close a shape exactly."""
    closed = _with(skeleton, _bridges(skeleton, WIDEST_GAP_PX))
    openings = _bridges(closed, WIDEST_OPENING_PX // 2) + _end_pairs(closed)
    # Dropping one bridge can open the space that another closed.
    for _ in range(2):
        openings = _enclosing(openings, closed)
    return _with(closed, openings)


def _with(lines: Mask, bridges: list[Points]) -> Mask:
    return cv2.polylines(lines.copy(), [bridge.astype(np.int32) for bridge in bridges], False, 1)


def _ends_of_long_lines(lines: Mask) -> list[Points]:
    _, labels, stats, _ = cv2.connectedComponentsWithStats(lines)
    ends = [
        end
        for end in _loose_ends(lines)
        if stats[labels[end[1], end[0]], cv2.CC_STAT_AREA] > 3 * WIDEST_GAP_PX
    ]
    return ends[:MOST_ENDS]


def _bridges(lines: Mask, reach_px: int) -> list[Points]:
    """Draws a line from each loose end to the nearest ink that it isn't already part of."""
    padded, bridges = np.pad(lines, reach_px), []
    for end in _ends_of_long_lines(lines):
        x, y = end
        _, labels = cv2.connectedComponents(padded[y : y + 2 * reach_px + 1, x : x + 2 * reach_px + 1].copy())
        others = np.argwhere((labels > 0) & (labels != labels[reach_px, reach_px]))[:, ::-1] - reach_px
        if len(others) and np.hypot(*others.T).min() <= reach_px:
            bridges.append(np.array([end, end + others[np.hypot(*others.T).argmin()]]))
    return bridges


def _end_pairs(lines: Mask) -> list[Points]:
    """Loose ends that are each other's nearest."""
    ends = np.array(_ends_of_long_lines(lines)).reshape(-1, 2)
    apart = np.linalg.norm(ends[:, None] - ends, axis=2) + np.eye(len(ends)) * 1e6
    pairs = [(one, row.argmin()) for one, row in enumerate(apart) if row.min() < WIDEST_OPENING_PX]
    return [ends[[one, other]] for one, other in pairs if one < other and apart[other].argmin() == one]


def _enclosing(bridges: list[Points], lines: Mask) -> list[Points]:
    """Keeps the bridges with the open board on one side and a roomy space on the other."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(1 - _with(lines, bridges), connectivity=4)
    areas: Points = stats[:, cv2.CC_STAT_AREA]
    kept = []
    for bridge in bridges:
        x, y = bridge.sum(axis=0) // 2
        around = {int(label) for label in labels[y - 2 : y + 3, x - 2 : x + 3].flat}
        sides = around - {0, labels[0, 0]}
        room = max((areas[side] for side in sides), default=0)
        alone = len(sides) == 1 and labels[0, 0] not in around
        roomy = [side for side in sides if areas[side] > 0.15 * room]
        if (
            not alone
            and len(roomy) == 1
            and np.hypot(*(bridge[1] - bridge[0])) < OPENING_SHARE * np.sqrt(room)
        ):
            kept.append(bridge)
    return kept


def find_marks(skeleton: Mask, outlines: Mask, pen_px: float) -> list[Mark]:
    """What is left of the skeleton without the shapes' outlines."""
    left = skeleton & (1 - outlines)
    count, labels, stats, _ = cv2.connectedComponentsWithStats(left)
    near_outline = cv2.dilate(outlines, np.ones((3, 3)))
    marks = []
    for label in np.argsort(-stats[1:count, cv2.CC_STAT_AREA])[:100] + 1:
        part = (labels == label).astype(np.uint8)
        points = np.argwhere(part)[:, ::-1]
        span = stats[label, [cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT]].max()
        if (part & near_outline).any():
            # Anything shorter is a stroke's overshoot.
            if span >= SHORTEST_LINE_PX + pen_px / 2:
                marks.append(Mark(_line_kind(part, points), points))
        else:
            marks.append(
                Mark("dot" if span < max(SHORTEST_LINE_PX, pen_px) else _line_kind(part, points), points)
            )
    return marks


def _line_kind(part: Mask, points: Points) -> str:
    contour = max(cv2.findContours(part, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0], key=len)[:, 0]
    breadth, length = sorted(cv2.minAreaRect(points.astype(np.float32))[1])
    if breadth < 0.11 * length + 1.5:
        return "straight" if len(cv2.approxPolyDP(contour, 2.5, True)) < 9 else "wavy"
    ends = [np.abs(contour - end).sum(axis=1).argmin() for end in _loose_ends(part)]
    if len(ends) < 2:
        return "curved"
    # The contour runs out along the line and back, so from one end to the other is half of it.
    halves = [
        (abs(abs(a - b) / len(contour) - 0.5), min(a, b), max(a, b)) for a in ends for b in ends if a != b
    ]
    _, start, stop = min(halves, default=(0, 0, len(contour) // 2))
    path = contour[start : stop + 1]
    strays = np.linalg.norm(points[:, None] - path[::2], axis=2).min(axis=1)
    if strays.max() > max(0.7 * SHORTEST_LINE_PX, 0.07 * len(path)):
        return "lines"
    turns = _turns(path, max(2.5, 0.02 * length))
    if abs(turns.sum()) > max(2.6 * np.pi, 0.85 * np.abs(turns).sum()):
        return "spiral"
    if np.count_nonzero(np.diff(np.sign(turns))) >= 2:
        if len(path) > 2.6 * length:
            return "winding"
        return "zigzag" if np.percentile(np.abs(turns), 30) > 1.35 else "wavy"
    return "bent" if len(turns) and np.abs(turns).max() > 0.6 * np.abs(turns).sum() > 0.6 else "curved"


def _turns(path: Points, tolerance_px: float) -> Points:
    """The angle at each corner of the path, once simplified."""
    steps = np.diff(cv2.approxPolyDP(path, tolerance_px, False)[:, 0], axis=0)
    return np.asarray((np.diff(np.arctan2(steps[:, 1], steps[:, 0])) + np.pi) % (2 * np.pi) - np.pi)
