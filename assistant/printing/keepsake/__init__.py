"""A game on paper, for the fridge. It is made from the public view, so no secret can be on it.

Importing this is cheap: the PDF libraries load when a page is made.
"""

from collections.abc import Callable
from datetime import date
from io import BytesIO
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Literal

from assistant.dialogue.views.view import PublicView
from assistant.storage.home import write_whole

# A drawing's PNG by its name, or None if it was not kept.
Pictures = Callable[[str], bytes | None]
# Sharp on paper, and small enough to send.
PICTURE_DPI = 150
POINTS_PER_INCH = 72
# PDFium must not be used by two threads at once, and each phone that downloads has its own.
_PDFIUM = Lock()


def keepsake(view: PublicView, pictures: Pictures, kind: Literal["pdf", "png"] = "pdf") -> bytes:
    from assistant.printing.keepsake.page import draw_pages

    pdf = draw_pages(view, pictures, date.today())
    return pdf if kind == "pdf" else _as_png(pdf)


def save_keepsake(view: PublicView, pictures: Pictures, folder: Path) -> Path:
    """Writes the PDF and a PNG of its first page, both or neither, under a new name. Returns the PDF's."""
    pdf = keepsake(view, pictures)
    paths = (folder / f"{date.today()}-{view.mode}-{number}.pdf" for number in count(1))
    path = next(path for path in paths if not path.exists() and not path.with_suffix(".png").exists())
    png = _as_png(pdf)
    write_whole(path, pdf)
    try:
        write_whole(path.with_suffix(".png"), png)
    except OSError:
        path.unlink()
        raise
    return path


def _as_png(pdf: bytes) -> bytes:
    import pypdfium2

    file = BytesIO()
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        document[0].render(scale=PICTURE_DPI / POINTS_PER_INCH).to_pil().save(file, "PNG")
    return file.getvalue()
