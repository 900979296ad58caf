"""Drawings as children make them: coloured in, with scenery, on a sheet that fills a camera's view."""

import cv2
import numpy as np

from models.sketch.normalise import Image
from vision.masks import parts_touching, rim
from vision.simulated.faces import Colour, Pen, Sketch, draw, paint

SHEET = (600, 800)
_CRAYONS = (
    (50, 40, 215),
    (40, 140, 245),
    (50, 220, 245),
    (70, 165, 60),
    (225, 170, 90),
    (175, 80, 35),
    (150, 60, 125),
    (185, 140, 240),
    (50, 85, 140),
    (115, 115, 115),
)
_YELLOW, _GREEN, _SKY = _CRAYONS[2:5]
_PENCIL, _BLACK = (110, 105, 105), (35, 32, 32)


def coloured_in(
    sketch: Sketch, random: np.random.Generator, filled: bool = True, solid: bool = False
) -> Image:
    """Returns the sketch coloured in, on white.

    `solid` is felt pen or paint, where no paper shows through.
    """
    white = np.full((*SHEET, 3), 255, np.uint8)
    size = random.uniform(0.5, 0.85)
    box = (random.normal(0.5, 0.03), random.normal(0.5, 0.03), 0.8 * size, size)
    lines = 255 - draw(white, sketch, Pen((0, 0, 0), int(random.integers(2, 7)), 1), box)[..., 0]
    walls: Image = cv2.dilate((lines > 60).view(np.uint8) * np.uint8(255), np.ones((9, 9), np.uint8))
    inside = ~walls & ~parts_touching(~walls, rim(SHEET, 1))
    count, spaces, boxes, _ = cv2.connectedComponentsWithStats(inside)
    picks = random.choice(len(_CRAYONS), random.integers(1, 5), replace=False)
    chosen = np.where(random.random(count) < 0.85, random.choice(picks, count), -1)
    chosen[(boxes[:, 4] < 80) | (np.arange(count) == 0)] = -1
    sheet = white
    for pick in picks if filled else ():
        area = cv2.dilate((chosen[np.asarray(spaces, int)] == pick).view(np.uint8), np.ones((9, 9), np.uint8))
        sheet = paint(sheet, area * (np.float32(0.95) if solid else _hatching(random)), _CRAYONS[pick])
    outline = (_BLACK, _PENCIL, _CRAYONS[picks[0]], _crayon(random))[0 if solid else random.integers(4)]
    return paint(sheet, lines / np.float32(255) * (np.float32(1) if solid else _grain(random)), outline)


def in_crayon(picture: Image, random: np.random.Generator) -> Image:
    """A clean coloured picture on white, as if copied in crayon."""
    sheet: Image = np.full((*SHEET, 3), 255, np.uint8)
    scale = random.uniform(0.55, 0.85) * SHEET[0] / max(picture.shape[:2])
    picture = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)
    top, left = (np.array(SHEET) - picture.shape[:2]) // 2
    sheet[top : top + picture.shape[0], left : left + picture.shape[1]] = picture
    edges = cv2.dilate(cv2.Canny(cv2.GaussianBlur(sheet, (5, 5), 0), 40, 110), np.ones((3, 3), np.uint8))
    share = _hatching(random)
    sheet = cv2.blendLinear(sheet, np.full_like(sheet, 255), share, 1 - share)
    return paint(
        sheet, edges / np.float32(255) * _grain(random), _PENCIL if random.random() < 0.5 else _BLACK
    )


def with_scenery(sheet: Image, random: np.random.Generator) -> Image:
    """A sun in one top corner and a signature at the foot, and perhaps grass and a strip of sky."""
    height, width = SHEET
    sun, grass, sky, name = np.zeros((4, height, width), np.uint8)
    centre = np.array([random.choice([85, width - 85]), 85])
    cv2.circle(sun, centre.tolist(), 30, (1,), -1)
    for angle in np.arange(9) * 0.7:
        ray = centre + np.outer([34, 58], [np.cos(angle), np.sin(angle)])
        cv2.polylines(sun, [ray.astype(np.int32)], False, (1,), 4)
    grass[-int(random.integers(25, 60)) :] = random.random() < 0.5
    sky[: int(random.integers(20, 40))] = random.random() < 0.3
    corner = (int(random.choice([30, width - 130])), height - 65)
    # Joined-up loops, since OpenCV's fonts differ from one version to the next.
    turn = np.linspace(0, 10 * np.pi, 120)
    loops = np.stack(
        [2.8 * turn + 9 * np.sin(turn), (9 + 4 * np.sin(0.7 * turn)) * np.cos(turn) - 12], axis=1
    )
    cv2.polylines(name, [(corner + loops).astype(np.int32)], False, (1,), 2)
    for area, colour in ((sky, _SKY), (grass, _GREEN)):
        sheet = paint(sheet, area * _hatching(random), colour)
    return paint(paint(sheet, sun * _grain(random), _YELLOW), name * _grain(random), _BLACK)


def under_a_camera(sheet: Image, random: np.random.Generator) -> Image:
    """A lamp that flickers lays bands across the picture, and the light falls off to one side."""
    y, x = np.mgrid[-0.5 : 0.5 : sheet.shape[0] * 1j, -0.5 : 0.5 : sheet.shape[1] * 1j].astype(np.float32)
    bands = random.uniform(0, 0.04) * np.sin(y * random.uniform(25, 90))
    light = 1 + bands + random.normal(0, 0.1) * x + random.normal(0, 0.1) * y - 0.2 * (x * x + y * y)
    tint = (random.uniform(0.92, 1, 3) * random.uniform(0.7, 0.92)).astype(np.float32)
    lit = cv2.GaussianBlur(sheet, (3, 3), 0.7) * light[..., None] * tint
    return np.asarray((lit + 2 * random.standard_normal(lit.shape, np.float32)).clip(0, 255).astype(np.uint8))


def in_chalk(sketch: Sketch, random: np.random.Generator, framed: bool = False) -> Image:
    """Returns the sketch in chalk, on a blackboard that has been wiped before.

    A framed one hangs on a pale wall.
    """
    board: Image = np.full((*SHEET, 3), (55, 75, 45) if random.random() < 0.5 else (52, 48, 48), np.uint8)
    dust = cv2.resize(random.random((6, 8), np.float32), SHEET[::-1], interpolation=cv2.INTER_CUBIC)
    board = paint(board, (0.14 * dust).clip(0, 1), (230, 230, 230))
    pen = Pen((0, 0, 0), int(random.integers(4, 11)), 1)
    lines = 255 - draw(np.full_like(board, 255), sketch, pen, (0.5, 0.5, 0.6, 0.65))[..., 0]
    board = paint(board, lines / np.float32(255) * _grain(random), (235, 238, 238))
    for width, colour in ((22, (70, 120, 170)), (70, (215, 222, 225))) if framed else ():
        board = cv2.copyMakeBorder(board, width, width, width, width, cv2.BORDER_CONSTANT, value=colour)
    return under_a_camera(board, random)


def _crayon(random: np.random.Generator) -> Colour:
    return _CRAYONS[random.integers(len(_CRAYONS))]


def _grain(random: np.random.Generator) -> Image:
    """How much wax sticks at each point of the paper."""
    tooth = cv2.GaussianBlur(random.standard_normal(SHEET, np.float32), (3, 3), 0)
    return np.asarray((random.uniform(0.6, 0.95) + 0.4 * tooth).clip(0, 1), np.float32)


def _hatching(random: np.random.Generator) -> Image:
    """Strokes side by side at some slant, pressed unevenly, with paper between them."""
    side = sum(SHEET)
    streaks: Image = random.standard_normal((side // int(random.integers(3, 7)), side // 70), np.float32)
    streaks = cv2.resize(streaks, (side, side))
    turn = cv2.getRotationMatrix2D((side / 2, side / 2), random.uniform(0, 180), 1)
    turn[:, 2] -= (side - np.array(SHEET[::-1])) / 2
    pressed = random.uniform(0.4, 1) + random.uniform(0.2, 0.5) * cv2.warpAffine(streaks, turn, SHEET[::-1])
    return np.asarray(pressed.clip(0, 1) * _grain(random), np.float32)
