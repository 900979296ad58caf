"""Telling ink from the surface under it, in any light, and from whatever else is on the board."""

from dataclasses import dataclass

import cv2
import numpy as np

from models.sketch.normalise import Image, pen_width
from vision.ink.colouring import coloured_areas
from vision.ink.surface import Surface
from vision.masks import (
    Mask,
    above,
    chroma,
    grown,
    is_speckle,
    painted,
    parts_touching,
    percentile,
    rim,
    square,
    strongest_channel,
    thicker_than,
)

# Darkness is the share of the surface's light that a line takes away, from 0 to 255.
# A fainter marker line is what wiping leaves behind. A thin line on paper is pencil, and may be fainter.
_FAINTEST_MARKER, _FAINTEST_CRAYON, _FAINTEST_PENCIL = 48, 36, 20
# Between the strongest and the weakest channel. A ghost, or a JPEG's fringe, has less.
_PALEST_COLOUR = 20
# Of the darkness of the boldest lines. Lower lets ghosts in; higher breaks a line that fades.
_LINE_SHARE = 0.34
# Beside a bolder pen, a line this dark is a pen's too. The darkest ghost takes about an eighth of the light.
_FAINTEST_SECOND_PEN = 42
# Of the face. A shorter mark, if it is faint, is grain or a JPEG's fringe.
_SHORTEST_STROKE = 0.035
# Fine grey lines on paper count from this darkness, or this many times the grain's if that is more.
_FAINTEST_GREY, _ABOVE_GRAIN = 5, 1.1
_DARKEST_RULING = 85
_TILES = 8


@dataclass(frozen=True)
class Ink:
    mask: Mask
    flat: Image  # The face in its colours, as if on evenly lit white.
    darkness: int  # Of the boldest lines.
    traces: bool  # Faint marks that are not part of the mask.
    covered_share: float = 0.0  # Of the middle of the board, by hands and the like.
    glare_share: float = 0.0
    coloured_in: bool = False
    crayoned: bool = False


def drawn_ink(face: Image) -> Ink:
    """Finds the ink in a picture made on a screen, which holds nothing but ink."""
    grey = cv2.cvtColor(face, cv2.COLOR_BGR2GRAY)
    palest = above(grey, percentile(grey, 0.9) - 1)
    paper = [float(percentile(channel, 0.5, palest)) for channel in cv2.split(face)]
    darkness = strongest_channel(cv2.absdiff(face, np.array([*paper, 0.0])))
    flat = cv2.divide(face, np.maximum([*paper, 1.0], 1.0), scale=255)
    colours = chroma(flat)
    bold = _boldness(darkness, above(darkness, 10))
    if bold < _faintest(darkness, colours, bold, wipeable=False, texture=0):
        return Ink(np.zeros_like(darkness), flat, bold, traces=bold > 0)
    mask = _lines(darkness, bold, 10, np.zeros_like(darkness)) | _pale_colours(colours, 1.5 * _PALEST_COLOUR)
    mask |= _paler_lines(darkness, mask, _FAINTEST_PENCIL, texture=10)
    return Ink(mask, flat, bold, traces=False)


def photographed_ink(face: Image, is_board: bool, wipeable: bool) -> Ink:
    """Finds the ink in a photograph. `face` is a straightened board, or else a whole picture."""
    side, surface = max(face.shape[:2]), Surface(face)
    marks = above(strongest_channel(surface.shortfall), 60) | surface.patches
    broad = thicker_than(marks, 0.03 * side) | surface.patches
    colours = chroma(cv2.blur(surface.flat, (3, 3))) & surface.well_lit
    hatched = cv2.morphologyEx(above(colours, 2 * _PALEST_COLOUR), cv2.MORPH_CLOSE, square(0.012 * side))
    colouring, crayoned = coloured_areas(surface, broad | thicker_than(hatched, 0.08 * side), is_board)
    coloured_in = cv2.countNonZero(colouring) > 0.015 * colouring.size
    foreign = (_from_the_edge(surface.patches) if is_board else _not_drawn(broad, marks)) & ~colouring
    filled = surface.patches & ~foreign
    clear = ~(grown(foreign, 0.015 * side) | rim(face.shape, 0.02 * side))
    darkness, texture = _darkness(surface.shortfall, clear & ~filled & ~colouring)

    # The standard is set well inside, by the pen and not by a logo or a fingertip.
    marked = above(darkness, texture) & ~grown(~clear, 0.025 * side)
    inner = marked & ~rim(face.shape, 0.2 * min(face.shape[:2]))
    bold = _boldness(darkness, inner if cv2.countNonZero(inner) > side / 4 else marked)
    wiped = bold < _faintest(darkness & marked, colours, bold, wipeable, texture)
    # Beside crayon, a faint line is pencil and not a ghost.
    standard = 4 * _FAINTEST_MARKER if wiped else min(bold, 70) if coloured_in and not wipeable else bold
    mask = _lines(darkness, standard, texture, surface.glare) | filled
    if not wipeable:
        mask |= _pencil(surface.shortfall, clear & ~colouring & ~filled, mask)
    if not wiped:
        mask |= _paler_lines(darkness & clear, mask, _FAINTEST_SECOND_PEN, texture)
    # Ruling and a noisy sensor have colours of their own.
    if not wiped and _texture(colours & clear & ~colouring) < _PALEST_COLOUR:
        mask |= _pale_colours(colours, _PALEST_COLOUR * (2 if wipeable else 1))

    # Fingers, clips and bits of frame come in from the edge, and are much thicker than the pen.
    girth = np.clip(2 * pen_width(mask & clear), 0.02 * side, 0.04 * side)
    foreign |= _from_the_edge(thicker_than(mask | foreign, girth) & ~grown(colouring, girth))
    things = foreign & ~rim(face.shape, 0.015 * side)
    margin = grown(things, 0.055 * side) | rim(face.shape, 0.04 * side)
    cuts = grown(things, 0.03 * side) | rim(face.shape, 0.02 * side + 2)
    mask = _without_scraps(mask & clear & ~grown(foreign, 0.01 * side), cuts, margin)
    if not is_board:
        mask = _without_surroundings(mask, cuts)
    if bold < _FAINTEST_MARKER and not coloured_in and (_is_one_rule(mask) or is_speckle(mask)):
        mask = np.zeros_like(mask)

    faint = above(darkness, max(texture + 2, 11)) & ~margin & ~grown(mask, 5)
    middle = ~rim(face.shape, 0.1 * side)
    # Glare that lines show through hides nothing.
    shows_through = cv2.countNonZero(mask & surface.burnt_out) > 0.1 * side
    return Ink(
        mask,
        surface.flat,
        max(bold, percentile(strongest_channel(~surface.flat), 0.7, colouring)),
        traces=cv2.countNonZero(cv2.erode(faint, square(3))) > 0.0004 * mask.size,
        covered_share=cv2.mean(foreign, middle)[0] / 255,
        glare_share=0.0 if shows_through else cv2.mean(surface.burnt_out, middle)[0] / 255,
        coloured_in=coloured_in,
        crayoned=crayoned,
    )


def _is_one_rule(mask: Mask) -> bool:
    """Whether the ink is one straight line, such as the margin of ruled paper."""
    points = cv2.findNonZero(mask)
    return points is not None and bool(min(cv2.minAreaRect(points)[1]) < 0.015 * max(mask.shape))


def _from_the_edge(mask: Image) -> Mask:
    return parts_touching(mask, rim(mask.shape, 3))


def _not_drawn(solid: Mask, marks: Mask) -> Mask:
    """Marks solid things that reach the picture's edge, or that no line is joined to."""
    side = max(solid.shape)
    return _from_the_edge(solid) | (solid & ~parts_touching(marks, ~grown(solid, 0.04 * side)))


def _darkness(shortfall: Image, clear: Image) -> tuple[Image, int]:
    """The darkness of lines, and the level that noise, grain and ruling stay below."""
    darkness = strongest_channel(shortfall)
    texture = _texture(darkness & clear)
    if texture > 22:
        # Blue or red ruling all but vanishes in its own channel, and noise in a blur. A pen seldom does.
        inner = clear & ~rim(clear.shape, 0.2 * min(clear.shape))
        blue, green, red = cv2.split(shortfall)
        blurred = cv2.GaussianBlur(cv2.addWeighted(blue, 0.65, green, 0.65, 0), (5, 5), 1.4)
        options = [(each, _texture(each & clear)) for each in (blue, green, red, blurred)]
        darkness, texture = max(
            [(darkness, texture), *options], key=lambda pair: percentile(pair[0], 0.99, inner) / (pair[1] + 8)
        )
    return darkness, int(min(texture, _DARKEST_RULING) * 1.25) + 3


def _texture(darkness: Image) -> float:
    """Returns how dark the surface's own texture is.

    That is in every tile of the board, and runs out to opposite edges. A drawing does neither.
    """

    def usual_peak(area: Image, rows: int, columns: int, share: float) -> float:
        height, width = area.shape[0] // rows, area.shape[1] // columns
        bands = area[: rows * height, : columns * width].reshape(rows, height, -1).max(axis=1)
        peaks = np.sort(bands.reshape(rows * columns, width).max(axis=1))
        peaks = peaks[peaks > 0]
        return float(peaks[int(share * len(peaks))]) if len(peaks) > rows * columns / 4 else 0.0

    depth = max(int(0.05 * max(darkness.shape)), 1)
    at_edges = max(
        min(usual_peak(turned[:, :depth], _TILES, 1, 0.5), usual_peak(turned[:, -depth:], _TILES, 1, 0.5))
        for turned in (darkness, darkness.T)
    )
    all_over = usual_peak(darkness, _TILES, _TILES, 0.3)
    return min(all_over, 1.3 * at_edges) if at_edges else all_over


def _boldness(darkness: Image, marks: Image) -> int:
    """Returns the pen's darkness.

    It is taken among the darker marks, so that a board full of ghosts doesn't set the standard.
    """
    darkest = percentile(darkness, 0.99, marks)
    return percentile(darkness, 0.7, marks & above(darkness, darkest * 0.45))


def _faintest(darkness: Image, colours: Image, bold: int, wipeable: bool, texture: int) -> int:
    if wipeable or bold >= _FAINTEST_MARKER:
        return _FAINTEST_MARKER
    lines = above(cv2.blur(darkness, (3, 3)), bold * 0.45)
    if pen_width(lines) < _widest_pencil(darkness):
        return _FAINTEST_PENCIL
    # Noise in a shadow comes in broad, coloured blotches, as crayon does.
    if bold < 1.7 * texture or is_speckle(lines):
        return _FAINTEST_MARKER
    return _FAINTEST_PENCIL if percentile(colours, 0.5, lines) > _PALEST_COLOUR else _FAINTEST_CRAYON


def _pale_colours(colours: Image, palest: float) -> Mask:
    """Marks pale but colourful lines.

    Yellow or sky blue takes little light away beside a black line, but no ghost is as colourful.
    """
    return parts_touching(above(colours, palest) & _crests(colours, 3), above(colours, 1.4 * palest))


def _lines(darkness: Image, bold: int, texture: int, glare: Mask) -> Mask:
    weak = above(darkness, max(bold * _LINE_SHARE, texture))
    weak |= glare & above(darkness, max(bold * _LINE_SHARE / 2, texture))
    return parts_touching(weak & _crests(darkness), above(darkness, max(bold * 0.45, texture * 1.25)))


def _paler_lines(darkness: Image, bolder: Mask, faintest: int, texture: int) -> Mask:
    """Returns a second pen's strokes. They are judged by their own darkness, and not against the first's."""
    weak = above(darkness, max(0.6 * faintest, texture)) & _crests(darkness) & ~grown(bolder, 1)
    return _strokes(parts_touching(weak, above(darkness, max(faintest, texture * 1.25))))


def _pencil(shortfall: Image, clear: Image, bolder: Mask) -> Mask:
    """Returns faint grey lines that are too fine to be ghosts, and too long to be noise."""
    # Grey has far less noise than any one channel.
    grey = cv2.cvtColor(shortfall, cv2.COLOR_BGR2GRAY)
    fine = cv2.morphologyEx(grey, cv2.MORPH_TOPHAT, square(1.5 * _widest_pencil(grey))) & clear
    level = max(_FAINTEST_GREY, _ABOVE_GRAIN * _texture(fine))
    lines = _strokes(above(fine, level) & _crests(grey) & ~grown(bolder, 1))
    if not cv2.hasNonZero(lines):
        return lines
    # A JPEG's ripples keep close beside a bold line.
    lines = parts_touching(lines, above(fine, 1.4 * level) & ~grown(bolder, 0.02 * max(grey.shape)))
    # A fold runs out to the paper's edge.
    lines &= ~parts_touching(lines, rim(grey.shape, 0.04 * max(grey.shape)))
    whole_width = above(grey, percentile(grey, 0.7, lines) / 2) & grown(lines, 5) & ~grown(bolder, 3)
    is_drawn = pen_width(cv2.medianBlur(whole_width, 3)) < _widest_pencil(lines) and not _run_one_way(lines)
    return lines if is_drawn else np.zeros_like(lines)


def _run_one_way(lines: Mask) -> bool:
    """Whether they are parallel, as ruling and a table's grain are."""
    soft = cv2.blur(lines, (3, 3))
    across, down = (cv2.Sobel(soft, cv2.CV_32F, *order).ravel() for order in ((1, 0), (0, 1)))
    least, most = np.linalg.eigvalsh([[across @ across, across @ down], [across @ down, down @ down]])
    return bool(least <= 0.2 * most)


def _widest_pencil(face: Image) -> float:
    return max(0.008 * max(face.shape), 4.5)


def _strokes(mask: Mask) -> Mask:
    """Returns the parts that are as long as a short stroke."""
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(mask)
    return painted(labels, boxes[:, 2:4].max(axis=1) > _SHORTEST_STROKE * max(mask.shape), mask)


def _crests(levels: Image, reach: int = 2) -> Mask:
    """Cuts each line at half its own depth, which keeps close lines apart."""
    return np.asarray(cv2.compare(levels, cv2.convertScaleAbs(grown(levels, reach), alpha=0.55), cv2.CMP_GE))


def _without_scraps(mask: Mask, cuts: Mask, margin: Image) -> Image:
    """Drops what cutting things away left behind: fingertips, and slivers along an edge."""
    if not cv2.hasNonZero(mask & cuts):
        return mask
    count, labels = cv2.connectedComponents(mask)
    marked = mask > 0
    parts = labels[marked]
    was_cut, in_margin = (np.bincount(parts, zone[marked] > 0, count) for zone in (cuts, margin))
    return painted(labels, (was_cut == 0) | (in_margin < 0.6 * np.bincount(parts, minlength=count)), mask)


def _without_surroundings(mask: Mask, cuts: Mask) -> Image:
    """The paper's own edge, a binding and the table's grain run out of the picture, and miss its middle."""
    kept = ~parts_touching(mask, cuts) | parts_touching(mask, ~rim(mask.shape, 0.25 * min(mask.shape)))
    # A big outline may do the same, but it is one line that goes most of the way round.
    _, _, boxes, _ = cv2.connectedComponentsWithStats(mask & ~kept)
    rings = (boxes[1:, 2:4] > 0.6 * np.array(mask.shape[::-1])).all(axis=1)
    return mask if rings.any() and cv2.countNonZero(mask & kept) < boxes[1:, 4].sum() / 4 else mask & kept
