"""The lines of a small text file, however an editor or a spreadsheet saved it."""

import codecs
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from models.errors import Problem

# A list of every word in a dictionary is about a fifth of this.
LARGEST_FILE_BYTES = 5_000_000
MOST_LINES = 200_000

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    lines = _LINE_END.split(unicodedata.normalize("NFC", _INVISIBLE.sub("", _decode(data, path))))
    if len(lines) > MOST_LINES:
        raise Problem(f"{path} is longer than the limit of {MOST_LINES:,} lines.")
    for number, line in enumerate(lines, 1):
        if _CONTROL.search(line):
            raise wrong_line(path, number, "this is not text. Save the file as CSV or plain text, in UTF-8.")
    return lines


def wrong_line(path: Path, number: int, why: str) -> Problem:
    return Problem(f"{path}, line {number}: {why}")


def quoted(text: str) -> str:
    """A person's text, short enough for a one-line message."""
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


def _decode(data: bytes, path: Path) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    if encoding:
        try:
            return data.decode(encoding)
        except UnicodeError as error:
            raise Problem(f"{path} is damaged or is not text. Save it again, in UTF-8.") from error
    with suppress(UnicodeError):
        return data.decode("utf-8")
    # Line by line, because a list pasted together from two files can mix encodings.
    older = "mac-roman" if b"\r" in data and b"\n" not in data else "cp1252"
    return "".join(_decode_line(line, older) for line in data.splitlines(keepends=True))


def _decode_line(line: bytes, older_encoding: str) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeError:
        return line.decode(older_encoding, errors="replace").replace("\ufffd", "\x00")


def _unmarked_utf16(data: bytes) -> str | None:
    """Latin letters in UTF-16 have a zero in every other byte."""
    for encoding, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    return None
