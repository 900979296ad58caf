"""The race track of the AI's modes, and Classic's coloured board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, sqrt

from assistant.game.classic.track import Square
from assistant.printing.kit.options import Options
from assistant.printing.kit.sheets import BLACK, TINTS, WHITE, Box, Sheets

# More would leave no room for a mover, so a longer track runs on to the next page.
MOST_SQUARES_A_PAGE = 42


@dataclass(frozen=True)
class _Face:
    fill: str
    label: str
    banner: str = ""


def draw_track(sheets: Sheets, options: Options) -> None:
    faces = [_Face(WHITE, str(space)) for space in range(1, options.spaces)]
    faces = [_Face(TINTS["green"], "Start"), *faces, _Face(TINTS["yellow"], "Finish")]
    for _, face, box in _snake(sheets, faces, "Track", "The host keeps the score, so this is only for show."):
        sheets.text(face.label, box.inset(2), 40, bold=True)


def draw_classic_track(sheets: Sheets, options: Options) -> None:
    faces = [_classic_face(square) for square in options.classic_track]
    ends = {0: "START", len(faces) - 1: "FINISH"}
    for index, face, box in _snake(sheets, faces, "Classic track", "The host rolls and keeps the score."):
        top, middle, bottom = box.inset(1.2).grid(1, 3)
        sheets.text(ends.get(index, str(index)), top, 12, bold=True)
        sheets.text(face.label, middle, 9)
        if face.banner:
            sheets.box(bottom, WHITE, line=0.6)
            sheets.text(face.banner, bottom.inset(1), 10, bold=True)


def _classic_face(square: Square) -> _Face:
    banner = "ALL PLAY" if square.all_play else ""
    if square.category is None:
        return _Face(WHITE, "WILD: any category", banner)
    return _Face(TINTS[square.category.colour], square.category.label, banner)


def _snake(sheets: Sheets, faces: Sequence[_Face], title: str, note: str) -> Iterator[tuple[int, _Face, Box]]:
    """Draws the squares to and fro down the page, with an arrow from each to the next."""
    columns = ceil(sqrt(min(len(faces), MOST_SQUARES_A_PAGE) * 0.75))
    rows = ceil(min(len(faces), MOST_SQUARES_A_PAGE) / columns)
    for start in range(0, len(faces), MOST_SQUARES_A_PAGE):
        grid = sheets.page(title, note).grid(columns, rows)
        path = [
            box for row in range(rows) for box in grid[row * columns : (row + 1) * columns][:: (-1) ** row]
        ]
        path = path[: len(faces) - start]
        for offset, cell in enumerate(path):
            face, box = faces[start + offset], cell.inset(1.8)
            sheets.box(box, face.fill, line=0.5)
            if offset:
                _arrow(sheets, path[offset - 1], cell)
            yield start + offset, face, box


def _arrow(sheets: Sheets, before: Box, after: Box) -> None:
    (x0, y0), (x1, y1) = before.centre, after.centre
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    with sheets.turned((x, y), -90 if y1 > y0 else 0 if x1 > x0 else 180):
        sheets.shape([(x - 1.8, y - 3.5), (x + 1.8, y), (x - 1.8, y + 3.5)], BLACK)
