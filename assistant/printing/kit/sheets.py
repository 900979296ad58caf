"""The kit's pages and the marks on them. Lengths are millimetres from the top left; type is in points."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import BinaryIO

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

BLACK, WHITE = "#000000", "#ffffff"
# Pale enough for black type at 7:1, and easy on ink.
TINTS = {
    "red": "#ff9d94",
    "blue": "#9cc7ff",
    "green": "#9fdc9c",
    "yellow": "#ffe873",
    "purple": "#d0b0f5",
    "orange": "#ffc27a",
    "pink": "#ffc4e1",
    "teal": "#8be0d8",
}
# Vera comes with ReportLab and is embedded, so every printer sets the same wide, open letters.
REGULAR, BOLD = "Vera", "VeraBd"
LEADING = 1.2
CUT, FOLD = (), (2.0, 1.5)

Point = tuple[float, float]


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, margin: float) -> "Box":
        return Box(self.left + margin, self.top + margin, self.width - 2 * margin, self.height - 2 * margin)

    def grid(self, columns: int, rows: int) -> list["Box"]:
        width, height = self.width / columns, self.height / rows
        return [
            Box(self.left + column * width, self.top + row * height, width, height)
            for row in range(rows)
            for column in range(columns)
        ]


# What A4 and Letter can both print, so that their pieces come out the same size.
BODY_WIDTH, BODY_HEIGHT = 186.0, 240.0
HEADING_HEIGHT = 14.0


class Sheets:
    def __init__(self, file: BinaryIO, size: Point) -> None:
        for font in (REGULAR, BOLD):
            registerFont(TTFont(font, f"{font}.ttf"))
        self.width, self.height = size
        self.body = Box(
            (self.width - BODY_WIDTH) / 2,
            (self.height - BODY_HEIGHT + HEADING_HEIGHT) / 2,
            BODY_WIDTH,
            BODY_HEIGHT,
        )
        self.pages = 0
        pagesize = (self.width * mm, self.height * mm)
        self._canvas = Canvas(file, pagesize, invariant=True, lang="en")
        self._canvas.setTitle("sketchhost: the printable kit")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._bookmark = ""

    def bookmark_next_page(self, title: str) -> None:
        self._bookmark = title

    def page(self, title: str, instruction: str) -> Box:
        if self.pages:
            self._canvas.showPage()
        self.pages += 1
        if self._bookmark:
            self._canvas.bookmarkPage(self._bookmark)
            self._canvas.addOutlineEntry(self._bookmark, self._bookmark)
            self._bookmark = ""
        left, top = self.body.left, self.body.top - HEADING_HEIGHT
        self.text(title, Box(left, top, BODY_WIDTH - 20, 7), 14, bold=True, align=0)
        self.text(str(self.pages), Box(self.body.right - 20, top, 20, 7), 10, align=1)
        self.text(instruction, Box(left, top + 7, BODY_WIDTH, 5.5), 10, align=0)
        return self.body

    def place_later(self, name: str) -> None:
        """Keeps a place on this page for what `filling_in` draws, once the later pages are known."""
        self._canvas.doForm(name)

    @contextmanager
    def filling_in(self, name: str) -> Iterator[None]:
        self._canvas.beginForm(name)
        yield
        self._canvas.endForm()

    def save(self) -> None:
        self._canvas.save()

    def text(self, text: str, box: Box, size: float, *, bold: bool = False, align: float = 0.5) -> None:
        """Writes text that wraps, and shrinks until it fits. `align` runs from 0 (left) to 1 (right)."""
        font = BOLD if bold else REGULAR
        size, lines = fitted(text, box, size, font)
        step = size * LEADING / mm
        # Capitals stand about 0.73 of the size above the baseline.
        baseline = box.centre[1] - step * (len(lines) - 1) / 2 + 0.365 * size / mm
        self._canvas.setFont(font, size)
        self._canvas.setFillColor(HexColor(BLACK))
        for index, line in enumerate(lines):
            left = box.left + align * (box.width - stringWidth(line, font, size) / mm)
            self._canvas.drawString(*self._at((left, baseline + index * step)), line)

    def shape(self, points: Sequence[Point], fill: str | None = None, line: float = 0.0) -> None:
        self._trace([points], fill, line, closed=True)

    def box(self, box: Box, fill: str | None = None, line: float = 0.0) -> None:
        self._trace([_corners(box)], fill, line, closed=True)

    def boxes(self, boxes: Sequence[Box], fill: str) -> None:
        """Fills the boxes as one shape, so that no hairline shows between neighbours."""
        self._trace([_corners(box) for box in boxes], fill, 0.0, closed=True)

    def line(self, points: Sequence[Point], line: float = 0.2, dashes: Sequence[float] = CUT) -> None:
        with self._kept():
            self._canvas.setDash([dash * mm for dash in dashes])
            self._trace([points], None, line, closed=False)

    def strokes(self, strokes: Sequence[Sequence[Point]]) -> None:
        """Draws as a round-tipped pen does."""
        with self._kept():
            self._canvas.setLineCap(1)
            self._canvas.setLineJoin(1)
            self._trace(strokes, None, 0.35, closed=False)

    def circle(self, centre: Point, radius: float, fill: str | None = None, line: float = 0.0) -> None:
        self._pen(fill, line)
        self._canvas.circle(*self._at(centre), radius * mm, stroke=bool(line), fill=bool(fill))

    @contextmanager
    def turned(self, about: Point, degrees_anticlockwise: float) -> Iterator[None]:
        x, y = self._at(about)
        with self._kept():
            self._canvas.translate(x, y)
            self._canvas.rotate(degrees_anticlockwise)
            self._canvas.translate(-x, -y)
            yield

    @contextmanager
    def _kept(self) -> Iterator[None]:
        self._canvas.saveState()
        yield
        self._canvas.restoreState()

    def _at(self, point: Point) -> Point:
        return point[0] * mm, (self.height - point[1]) * mm

    def _pen(self, fill: str | None, line: float) -> None:
        self._canvas.setFillColor(HexColor(fill or WHITE))
        self._canvas.setLineWidth(line * mm)

    def _trace(
        self, outlines: Sequence[Sequence[Point]], fill: str | None, line: float, closed: bool
    ) -> None:
        path = self._canvas.beginPath()
        for first, *rest in outlines:
            path.moveTo(*self._at(first))
            for point in rest:
                path.lineTo(*self._at(point))
            if closed:
                path.close()
        self._pen(fill, line)
        self._canvas.drawPath(path, stroke=bool(line), fill=bool(fill))


def missing_letters(text: str) -> str:
    """Returns the letters that would print as empty boxes."""
    drawn = TTFont(REGULAR, f"{REGULAR}.ttf").face.charToGlyph
    return "".join(dict.fromkeys(letter for letter in text if ord(letter) not in drawn))


def fitted(text: str, box: Box, size: float, font: str) -> tuple[float, list[str]]:
    while True:
        lines = simpleSplit(text, font, size, box.width * mm)
        widest = max((stringWidth(line, font, size) for line in lines), default=0.0)
        if size <= 1 or (widest <= box.width * mm and len(lines) * size * LEADING <= box.height * mm):
            return size, lines
        size -= 0.5


def _corners(box: Box) -> list[Point]:
    return [(box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)]
