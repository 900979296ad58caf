"""The few marks that a keepsake is made of. Lengths are millimetres from the top left; type is in points."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import groupby

from anyascii import anyascii
from fpdf import FPDF
from PIL import Image, ImageOps

from assistant.printing.keepsake.fonts import Font, own_font, system_font
from assistant.printing.kit.sheets import LEADING, Box, Point

INK = "#221d3b"
PICTURE_PX = 400
MM_PER_POINT = 25.4 / 72
SHRINK_STEP = 0.94


class Pen:
    """Draws with fpdf2, which joins letters and orders right-to-left text as each script asks."""

    def __init__(self, size: Point, title: str) -> None:
        self._pdf = FPDF(unit="mm", format=size)
        self._pdf.set_title(title)
        self._pdf.set_lang("en")
        self._pdf.set_auto_page_break(False)
        self._pdf.c_margin = 0
        self._pdf.set_line_width(0.7)
        self._families: dict[Font, str] = {}
        self.new_page()

    def new_page(self) -> None:
        self._pdf.add_page()

    def pdf(self) -> bytes:
        return bytes(self._pdf.output())

    def text(self, text: str, box: Box, size: float, *, bold: bool = False, colour: str = INK) -> None:
        """Writes centred text, which wraps, and shrinks until it fits."""
        text = self._choose_fonts(unicodedata.normalize("NFC", text), bold)
        while not (lines := self._wrapped(text.split(), box, size)) and text.strip() and size > 1:
            size *= SHRINK_STEP
        step = size * LEADING * MM_PER_POINT
        self._pdf.set_text_color(colour)
        for index, line in enumerate(lines):
            width = self._pdf.get_string_width(line)
            self._pdf.set_xy(box.centre[0] - width / 2, box.centre[1] + (index - len(lines) / 2) * step)
            self._pdf.cell(width, step, line)

    def box(self, box: Box, fill: str, edge: str | None = None, radius: float = 3) -> None:
        self._pdf.set_fill_color(fill)
        self._pdf.set_draw_color(edge or fill)
        place = box.left, box.top, box.width, box.height
        self._pdf.rect(*place, "DF" if edge else "F", round_corners=True, corner_radius=radius)

    def picture(self, image: Image.Image, box: Box) -> None:
        self._pdf.image(image, box.left, box.top, box.width, box.height, keep_aspect_ratio=True)

    @contextmanager
    def tilted(self, about: Point, degrees: float) -> Iterator[None]:
        with self._pdf.rotation(degrees, *about):
            yield

    def _wrapped(self, words: list[str], box: Box, size: float) -> list[str]:
        """Returns the lines, or none if the words don't fit at that size."""
        self._pdf.set_font_size(size)
        lines: list[str] = []
        for word in words:
            if lines and self._pdf.get_string_width(f"{lines[-1]} {word}") <= box.width:
                lines[-1] += f" {word}"
            elif self._pdf.get_string_width(word) <= box.width:
                lines.append(word)
            else:
                return []
        return lines if len(lines) * size * LEADING * MM_PER_POINT <= box.height else []

    def _choose_fonts(self, text: str, bold: bool) -> str:
        """Sets fonts for the text. Returns it with the letters that no font has in Latin ones."""
        own, others, parts = own_font(bold), [], []
        for is_own, run in groupby(text, own.has):
            letters = "".join(run)
            if not is_own and (font := system_font(letters, bold)):
                others.append(self._family(font))
            elif not is_own:
                letters = anyascii("".join(each for each in letters if unicodedata.category(each) != "So"))
            parts.append(letters)
        self._pdf.set_font(self._family(own))
        self._pdf.set_fallback_fonts(others)
        self._pdf.set_text_shaping(bool(others), direction="ltr")
        return "".join(parts)

    def _family(self, font: Font) -> str:
        if font not in self._families:
            self._families[font] = f"font{len(self._families)}"
            self._pdf.add_font(self._families[font], fname=font.file)
        return self._families[font]


def trimmed(png: bytes) -> Image.Image | None:
    """Returns the drawing without its empty margins, or None for a file that is no longer a picture."""
    try:
        image = Image.open(BytesIO(png)).convert("RGB")
    except (OSError, SyntaxError):
        return None
    image = image.crop(ImageOps.invert(image.convert("L")).point(lambda level: level > 40).getbbox())
    image.thumbnail((PICTURE_PX, PICTURE_PX))
    return image
