"""Splits a list or a CSV into cells, keeping each row's line number for messages."""

import csv
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from assistant.decks.text_files import read_lines, wrong_line

# A spreadsheet's full width is 16,384.
MOST_CELLS_A_ROW = 20_000

_DELIMITERS = "\t;|,"
_QUOTED = re.compile(r'"[^"]*"')
_COMMENT = re.compile(r"#|//|```")
# Chinese and Japanese keyboards' commas and semicolon, outside quotation marks.
_WIDE_COMMA = re.compile('("[^"]*")|[\uff0c\u3001\uff1b]')
_EXCEL_HINT = re.compile(r'"?sep=(.)"?', re.IGNORECASE)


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


class Found(NamedTuple):
    line: int
    column: int
    word: str
    # As written, or "".
    category: str


def as_heading(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", cell.casefold()))


def read_rows(path: Path) -> list[Row]:
    """The rows that hold anything."""
    lines = read_lines(path)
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
    """The one on most lines. A tie goes to the rarer character, since commas also stand inside cells."""
    bare = [_QUOTED.sub("", line).strip() for line in lines if not line.lstrip().startswith("# ")]
    lines_with = {mark: sum(mark in line for line in bare) for mark in _DELIMITERS}
    best = max(_DELIMITERS, key=lines_with.__getitem__)
    if lines_with[best]:
        return best
    return "\t" if any("\t" in line for line in lines) else ","
