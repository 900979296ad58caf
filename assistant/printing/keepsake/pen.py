"""The few marks that a keepsake is made of. Lengths are millimetres from the top left; type is in points."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from io import BytesIO

from PIL import Image, ImageOps
from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from assistant.printing.kit.sheets import LEADING, Box, Point, fitted

INK = "#221d3b"
# Vera comes with ReportLab, and has Western European letters. Other names need a font of the system's.
_REGULAR = ("Vera.ttf", "DejaVuSans.ttf", "arial.ttf", "Arial Unicode.ttf", "msyh.ttc")
_BOLD = ("VeraBd.ttf", "DejaVuSans-Bold.ttf", "arialbd.ttf", "Arial Unicode.ttf", "msyhbd.ttc")
PICTURE_PX = 400


class Pen:
    def __init__(self, size: Point, title: str) -> None:
        self._height = size[1]
        self._file = BytesIO()
        self._canvas = Canvas(self._file, (size[0] * mm, size[1] * mm), invariant=True, lang="en")
        self._canvas.setTitle(title)

    def pdf(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def text(self, text: str, box: Box, size: float, *, bold: bool = False, colour: str = INK) -> None:
        """Centred. It wraps, and shrinks until it fits."""
        text = unicodedata.normalize("NFC", text)
        font = _font_for(text, _BOLD if bold else _REGULAR)
        size, lines = fitted(text, box, size, font)
        step = size * LEADING / mm
        # Capitals stand about 0.73 of the size above the baseline.
        baseline = box.centre[1] - step * (len(lines) - 1) / 2 + 0.365 * size / mm
        self._canvas.setFont(font, size)
        self._canvas.setFillColor(HexColor(colour))
        for index, line in enumerate(lines):
            self._canvas.drawCentredString(*self._at(box.centre[0], baseline + index * step), line)

    def box(self, box: Box, fill: str, edge: str | None = None, radius: float = 3) -> None:
        self._canvas.setFillColor(HexColor(fill))
        self._canvas.setStrokeColor(HexColor(edge or fill))
        self._canvas.setLineWidth(0.7 * mm)
        size = box.width * mm, box.height * mm
        self._canvas.roundRect(*self._at(box.left, box.bottom), *size, radius * mm, bool(edge), True)

    def picture(self, image: Image.Image, box: Box) -> None:
        size = box.width * mm, box.height * mm
        corner = self._at(box.left, box.bottom)
        self._canvas.drawImage(ImageReader(image), *corner, *size, preserveAspectRatio=True)

    @contextmanager
    def tilted(self, about: Point, degrees: float) -> Iterator[None]:
        x, y = self._at(*about)
        self._canvas.saveState()
        self._canvas.translate(x, y)
        self._canvas.rotate(degrees)
        self._canvas.translate(-x, -y)
        yield
        self._canvas.restoreState()

    def _at(self, left: float, top: float) -> Point:
        return left * mm, (self._height - top) * mm


def trimmed(png: bytes) -> Image.Image | None:
    """The drawing without its empty margins, or None for a file that is no longer a picture."""
    try:
        image = Image.open(BytesIO(png)).convert("RGB")
    except (OSError, SyntaxError):
        return None
    image = image.crop(ImageOps.invert(image.convert("L")).point(lambda level: level > 40).getbbox())
    image.thumbnail((PICTURE_PX, PICTURE_PX))
    return image


def _font_for(text: str, files: tuple[str, ...]) -> str:
    for file in files:
        font = _font(file)
        if font and all(ord(letter) in font.face.charToGlyph for letter in text):
            return file
    return files[0]


@cache
def _font(file: str) -> TTFont | None:
    with suppress(TTFError):
        font = TTFont(file, file)
        registerFont(font)
        return font
    return None
