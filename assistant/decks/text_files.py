"""The lines of a small text file, however an editor or a spreadsheet saved it."""

import re
import unicodedata
from pathlib import Path

from intents.text.encoding import text_of
from models.errors import Problem

# A list of every word in a dictionary is about a fifth of this.
LARGEST_FILE_BYTES = 5_000_000
MOST_LINES = 200_000

_OTHER_FORMATS = {
    b"PK\x03\x04": "a spreadsheet or a word processor's document",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or a word processor's document",
    b"{\\rtf": "rich text",
    b"%PDF": "a PDF",
}
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]")
_LINE_END = re.compile("\r{0,2}\n|[\r\f\v\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f]")


def read_lines(path: Path) -> list[str]:
    data = _read(path)
    for start, what in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise Problem(f"{path} is {what}. Save it as CSV or as plain text.")
    lines = _LINE_END.split(unicodedata.normalize("NFC", _INVISIBLE.sub("", text_of(data))))
    if len(lines) > MOST_LINES:
        raise Problem(f"{path} is longer than the limit of {MOST_LINES:,} lines.")
    for number, line in enumerate(lines, 1):
        if _CONTROL.search(line):
            raise wrong_line(path, number, "this is not text. Save the file as CSV or plain text, in UTF-8.")
    return lines


def wrong_line(path: Path, number: int, why: str) -> Problem:
    return Problem(f"{path}, line {number}: {why}")


def quoted(text: str) -> str:
    """Quotes a person's text, cut short enough for a one-line message."""
    return f'"{text}"' if len(text) <= 40 else f'"{text[:37]}..."'


def _read(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Problem(f"{path} is a folder. Name a text or CSV file in it.")
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE_BYTES + 1)
    except OSError as error:
        raise Problem(f"Can't read {path}: {error.strerror}.") from error
    if len(data) > LARGEST_FILE_BYTES:
        raise Problem(f"{path} is larger than the limit of {LARGEST_FILE_BYTES // 1_000_000} MB.")
    return data
