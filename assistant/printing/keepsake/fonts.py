"""Finds a font for each script. Vera comes with ReportLab and has only Western European letters."""

import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import reportlab
import uharfbuzz
from platformdirs import site_data_dir, user_data_path

# It has a box for every letter.
_PLACEHOLDERS = "lastresort"


@dataclass(frozen=True)
class Font:
    # Of a collection, the first font is meant.
    file: Path

    def has(self, letters: str) -> bool:
        font = uharfbuzz.Font(_face(self))
        return all(font.get_nominal_glyph(ord(letter)) for letter in letters)


def own_font(bold: bool) -> Font:
    return Font(Path(reportlab.__file__).with_name("fonts") / ("VeraBd.ttf" if bold else "Vera.ttf"))


def system_font(letters: str, bold: bool) -> Font | None:
    """Returns the plainest of the system's fonts that has all the letters."""

    def oddness(font: Font) -> tuple[bool, bool, bool, int]:
        name = font.file.stem.lower()
        is_plain = any(family in name for family in ("sans", "arial", "segoe", "helvetica"))
        return not is_plain, "mono" in name, ("bold" in name) != bold, len(name)

    return next((font for font in sorted(_system_fonts(), key=oddness) if font.has(letters)), None)


@cache
def _system_fonts() -> list[Font]:
    files = (file for folder in _folders() for file in sorted(folder.rglob("*.[oOtT][tT][fFcC]")))
    fonts = (Font(file) for file in files if os.access(file, os.R_OK) and file.is_file())
    return [font for font in fonts if _has_outlines(font) and _PLACEHOLDERS not in font.file.stem.lower()]


def _folders() -> Iterator[Path]:
    if sys.platform == "win32":
        yield Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
        yield user_data_path() / "Microsoft/Windows/Fonts"
    elif sys.platform == "darwin":
        yield from (Path("/System/Library/Fonts"), Path("/Library/Fonts"), Path.home() / "Library/Fonts")
    else:
        shared = site_data_dir(multipath=True).split(os.pathsep)
        yield from (Path(folder, "fonts") for folder in (*shared, str(user_data_path())))


def _has_outlines(font: Font) -> bool:
    """Whether a PDF can embed it as it is, which leaves out fonts of coloured emoji."""
    tables = set(_face(font).table_tags)
    has_metrics = tables >= {"OS/2", "post", "name"}
    return has_metrics and bool(tables & {"glyf", "CFF "}) and not tables & {"sbix", "COLR", "SVG ", "CBDT"}


def _face(font: Font) -> uharfbuzz.Face:
    return uharfbuzz.Face(uharfbuzz.Blob.from_file_path(font.file))
