"""Splits a list or a CSV into cells, keeping each row's line number for messages."""

import csv
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from assistant.decks.categories import category_named
from assistant.decks.text_files import read_lines, wrong_line
from models.errors import Problem

# A spreadsheet's full width is 16,384.
MOST_CELLS_A_ROW = 20_000

_DELIMITERS = "\t;|,"
_QUOTED = re.compile(r'"[^"]*"')
_COMMENT = re.compile(r"#|//|```")
# Chinese and Japanese keyboards' commas and semicolon, outside quotation marks.
_WIDE_COMMA = re.compile('("[^"]*")|[\uff0c\u3001\uff1b]')
_EXCEL_HINT = re.compile(r'"?sep=(.)"?', re.IGNORECASE)
# Bullets, numbers and tick boxes, as editors and notes apps save them. U+F0B7 is Word's bullet.
_MARKS = re.compile(
    r"^(([-*+>\u2013\u2014]|\(?\d+[.)]|[a-z]\)|\[[ xX\u2713]?\])(\s+|$)"
    r"|[\u00b7\u2022\u2023\u2043\u25a0-\u25ff\u2610-\u2612\u2705\u2713-\u2718\u2b1c\uf0a7\uf0b7]\ufe0f?\s*)+"
)
_EMPHASIS = re.compile(r"(\*\*|__|~~|`)(.+)\1")
_SECTION = re.compile(r"#++(.+)|\[([^]]+)\]|(.+):|[=-]{2,}+(.*[^=-])[=-]{2,}")
_OTHER_FORMATS = {
    re.compile(r'\s*\{.*"(doc_id|resource_id)"', re.S): (
        "only a pointer to a document in Google Drive. Open that, and download it as CSV or plain text"
    ),
    re.compile(r'\s*(\{\s*"|\[\s*[{["])'): "JSON. Put one word or phrase on each line of a plain text file",
    re.compile(r"\s*(<(!|\?xml|(html|head|meta|body|table|tr|ul|ol|li|div|p)\b)|MIME-Version:)", re.I): (
        "a web page or XML. Save it as CSV or as plain text"
    ),
}


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]

    @cached_property
    def filled(self) -> tuple[str, ...]:
        return tuple(cell for cell in self.cells if cell)

    @property
    def is_comment(self) -> bool:
        return bool(_COMMENT.match(self.filled[0])) or not "".join(self.cells).strip("-=_*: ")

    @cached_property
    def unmarked(self) -> tuple[str, ...]:
        """The cells without their bullets, tick boxes and emphasis."""
        bare = (_MARKS.sub("", cell) for cell in self.cells)
        return tuple(found[2] if (found := _EMPHASIS.fullmatch(cell)) else cell for cell in bare)

    @cached_property
    def section(self) -> str | None:
        """The category that this row opens: "" for a heading that names none, and None for no heading."""
        text = ", ".join(self.filled)
        if marked := _SECTION.fullmatch(text):
            name = next(filter(None, marked.groups())).strip("# ")
            return name if category_named(name) else None if text.startswith("#") else ""
        if (stressed := _EMPHASIS.fullmatch(text)) and category_named(stressed[2]):
            return stressed[2]
        return None

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


def as_heading(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", cell.casefold()))


def read_rows(path: Path) -> list[Row]:
    """Returns the rows that hold anything."""
    lines = read_lines(path)
    for start, what in _OTHER_FORMATS.items():
        if start.match("\n".join(lines[:50])):
            raise Problem(f"{path} is {what}.")
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        lines[0] = ""
    delimiter = hint[1] if hint and hint[1] in _DELIMITERS else _delimiter(lines)
    # In a line that is already split, a wide comma is part of a phrase.
    lines = [
        line if delimiter in line else _WIDE_COMMA.sub(lambda found: found[1] or delimiter, line)
        for line in lines
    ]
    reader = csv.reader((line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            runs_on = any("\n" in cell for cell in cells)
            if runs_on and "".join(lines[line - 1 : reader.line_num]).count('"') % 2:
                raise wrong_line(path, line, "a quotation mark opens here and never closes.")
            if len(cells) > MOST_CELLS_A_ROW:
                raise wrong_line(
                    path, line, f"this passes the limit of {MOST_CELLS_A_ROW:,} cells on a line."
                )
            rows.append(Row(line, tuple(" ".join(cell.split()) for cell in cells)))
            line = reader.line_num + 1
    except csv.Error as error:
        raise wrong_line(path, line, "this is far too long. Is a quotation mark left open?") from error
    return [row for row in rows if row.filled]


def _delimiter(lines: list[str]) -> str:
    """Returns the one on most lines. A tie goes to the rarer one, since commas also stand inside cells."""
    bare = [_QUOTED.sub("", line).strip() for line in lines if not line.lstrip().startswith("# ")]
    lines_with = {mark: sum(mark in line for line in bare) for mark in _DELIMITERS}
    best = max(_DELIMITERS, key=lines_with.__getitem__)
    if lines_with[best]:
        return best
    return "\t" if any("\t" in line for line in lines) else ","
