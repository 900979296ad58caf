"""Telling ink from the surface under it, in any light, and from whatever else is on the board."""

from dataclasses import dataclass

import cv2
import numpy as np

from models.sketch.normalise import Image, pen_width
from vision.masks import above, parts_touching, percentile, rim, square, strongest_channel

# Darkness is the share of the surface's light that a line takes away, from 0 to 255.
# A wide line fainter than this is what wiping leaves behind. A thin one is pencil, down to the second figure.
_FAINTEST_MARKER, _FAINTEST_PENCIL = 52, 26
# Of the darkness of the boldest lines. Lower lets ghosts in; higher loses a second, paler pen.
_LINE_SHARE = 0.34
_DARKEST_RULING = 85


@dataclass(frozen=True)
class Ink:
    mask: Image
    darkness: int  # Of the boldest lines.
    traces: bool  # Faint marks that are not part of the mask.
    covered_share: float  # Of the middle of the board, by hands and the like.
    glare_share: float


def photographed_ink(face: Image, is_board: bool) -> Ink:
    """On a straightened board, a patch of colour is a mark. In a whole picture it is some other thing."""
    side = max(face.shape[:2])
    face = cv2.GaussianBlur(face, (3, 3), 0.7)
    half = cv2.resize(face, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    surface = cv2.blur(cv2.morphologyEx(half, cv2.MORPH_CLOSE, square(side / 36)), (3, 3))
    other, glare = (
        cv2.resize(m, face.shape[1::-1], interpolation=cv2.INTER_NEAREST) for m in _not_paper(surface)
    )
    surface = cv2.resize(surface, face.shape[1::-1])
    light = cv2.cvtColor(cv2.cvtColor(surface, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    channels = cv2.divide(cv2.subtract(surface, face), cv2.max(light, surface), scale=255)

    border = rim(face.shape, 0.02 * side)
    edge = rim(face.shape, 3)
    if not is_board:
        # With no edge to come in from, a finger is known by its girth.
        other |= cv2.morphologyEx(above(strongest_channel(channels), 60), cv2.MORPH_OPEN, square(0.03 * side))
    outside = parts_touching(other, edge) if is_board and other.any() else other
    clear = ~(cv2.dilate(outside, square(0.03 * side)) | border)
    darkness, texture = _darkness(channels, clear & ~other)
    # The standard is set well inside, by the pen and not by a logo or a fingertip.
    marked = above(darkness, texture) & cv2.erode(clear, square(0.05 * side))
    inner = marked & ~rim(face.shape, 0.2 * min(face.shape[:2]))
    bold = _boldness(darkness, inner if cv2.countNonZero(inner) > side / 4 else marked)
    mask = _lines(darkness, bold, texture, glare) | (other & ~outside)

    intruders = _intruders(mask | outside, mask & clear, edge | outside)
    clear &= ~cv2.dilate(intruders, square(0.02 * side))
    things = (outside | intruders) & ~rim(face.shape, 0.035 * side)
    cuts = cv2.dilate(things, square(0.06 * side)) | rim(face.shape, 0.02 * side + 2)
    margin = cv2.dilate(things, square(0.11 * side)) | rim(face.shape, 0.04 * side)
    mask = _without_scraps(mask & clear, cuts, margin)
    middle = ~rim(face.shape, 0.1 * side)
    faint = above(darkness, max(texture + 2, 11)) & ~margin & ~cv2.dilate(mask, square(9))
    # Measured at half the lines' depth, whatever the noise left of them.
    width = pen_width(above(cv2.blur(darkness, (3, 3)), bold * 0.5) & ~margin)
    if bold < (_FAINTEST_MARKER if width > 0.0085 * side else _FAINTEST_PENCIL):
        faint, mask = faint | mask, mask & above(darkness, 2 * _FAINTEST_MARKER)
    return Ink(
        mask,
        bold,
        traces=cv2.countNonZero(cv2.morphologyEx(faint, cv2.MORPH_OPEN, square(3))) > 0.001 * mask.size,
        covered_share=cv2.mean(outside | intruders, middle)[0] / 255,
        glare_share=cv2.mean(glare & above(light[..., 0], 250), middle)[0] / 255,
    )


def drawn_ink(face: Image) -> Ink:
    """For a picture made on a screen, which holds nothing but ink."""
    paper = [
        percentile(channel, 0.5, rim(face.shape, 2) if face.std() > 100 else None)
        for channel in cv2.split(face)
    ]
    darkness = strongest_channel(cv2.absdiff(face, (*map(float, paper), 0.0)))
    bold = _boldness(darkness, above(darkness, 10))
    mask = _lines(darkness, bold, 10, None) if bold >= _FAINTEST_PENCIL else np.zeros_like(darkness)
    return Ink(mask, bold, not mask.any() and bold > 0, 0.0, 0.0)


def _not_paper(surface: Image) -> tuple[Image, Image]:
    """Masks of what is another colour or far darker than the paper, and of glare. Shadow is neither."""
    grey = cv2.cvtColor(surface, cv2.COLOR_BGR2GRAY)
    middle = ~rim(grey.shape, 0.15 * min(grey.shape))
    usual = percentile(grey, 0.6, middle)
    paper = cv2.mean(surface, middle & cv2.inRange(grey, np.array(usual * 0.9), np.array(usual * 1.1)))[:3]
    blue, green, red = (
        cv2.convertScaleAbs(channel, alpha=128 / max(level, 1))
        for channel, level in zip(cv2.split(surface), paper, strict=True)
    )
    most, least = cv2.max(cv2.max(blue, green), red), cv2.min(cv2.min(blue, green), red)
    tinted = above(cv2.divide(cv2.subtract(most, least), most, scale=100), 22) & ~above(least, 122)
    return tinted | ~above(most, 45), above(grey, min(usual * 1.12, max(250, usual + 12)))


def _darkness(channels: Image, clear: Image) -> tuple[Image, int]:
    """The darkness of lines, and the level that noise, grain and ruling stay below."""
    darkness = strongest_channel(channels)
    texture = _texture(darkness & clear)
    if texture > 30:
        # Blue or red ruling all but vanishes in its own channel, and a pen seldom does.
        def standing_out(channel: Image) -> float:
            return percentile(channel, 0.996, clear) / (_texture(channel & clear) + 8)

        darkness = max([darkness, *cv2.split(channels)], key=standing_out)
        texture = _texture(darkness & clear)
    return darkness, int(min(texture, _DARKEST_RULING) * 1.3) + 4


def _texture(darkness: Image) -> float:
    """Texture is in every tile of the board, and a drawing is not."""
    height, width = darkness.shape[0] // 8, darkness.shape[1] // 8
    peaks = (
        darkness[: 8 * height, : 8 * width].reshape(8, height, -1).max(axis=1).reshape(64, width).max(axis=1)
    )
    return float(np.percentile(peaks[peaks > 0], 30)) if (peaks > 0).sum() > 32 else 0.0


def _boldness(darkness: Image, marks: Image) -> int:
    """Taken among the darker marks, so that a board full of ghosts doesn't set the standard."""
    darkest = percentile(darkness, 0.99, marks)
    return percentile(darkness, 0.7, marks & above(darkness, darkest * 0.45))


def _lines(darkness: Image, bold: int, texture: int, glare: Image | None) -> Image:
    weak = above(darkness, max(bold * _LINE_SHARE, texture))
    if glare is not None:
        weak |= glare & above(darkness, max(bold * _LINE_SHARE / 2, texture))
    # Cutting each line at half its own depth keeps close lines apart.
    crest = cv2.compare(
        darkness, cv2.convertScaleAbs(cv2.dilate(darkness, square(5)), alpha=0.55), cv2.CMP_GE
    )
    return parts_touching(weak & crest, above(darkness, max(bold * 0.45, texture * 1.25)))


def _intruders(marks: Image, lines: Image, border: Image) -> Image:
    """Fingers, clips and bits of frame: things much thicker than the pen that come in from the edge."""
    side = max(marks.shape)
    thick = cv2.morphologyEx(
        marks, cv2.MORPH_OPEN, square(np.clip(2 * pen_width(lines), 0.02 * side, 0.04 * side))
    )
    return parts_touching(thick, border) if thick.any() else thick


def _without_scraps(mask: Image, cuts: Image, margin: Image) -> Image:
    """Drops what cutting things away left behind: fingertips, and slivers along an edge."""
    if not (mask & cuts).any():
        return mask
    count, labels = cv2.connectedComponents(mask)
    marked = mask > 0
    parts = labels[marked]
    was_cut, in_margin = (np.bincount(parts, zone[marked] > 0, count) for zone in (cuts, margin))
    kept = mask.copy()
    kept[marked] = 255 * ((was_cut == 0) | (in_margin < 0.6 * np.bincount(parts, minlength=count)))[parts]
    return kept
