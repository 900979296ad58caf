"""Reads settings.toml as people type it: quotation marks forgotten or curled, and new lines at the end."""

import re
from collections.abc import Mapping
from pathlib import Path

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Table

from assistant.decks.text_files import quoted, read_lines, wrong_line
from models.errors import Problem

MAX_SETTINGS_CHARACTERS = 100_000
# A Windows line end in UTF-32.
_MOST_BYTES_A_CHARACTER = 8

_ASSIGNMENT = re.compile(r"\s*(?P<key>[^=:#\[]+)[=:]\s*(?P<value>[^#]*)(?P<comment>#.*)?")
_NUMBER = re.compile(r"\d+([.,]\d{1,2})?")
_QUOTES = " \t\"'\u2018\u2019\u201c\u201d\u201e"
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def read_document(path: Path, defaults: Mapping[str, object]) -> tomlkit.TOMLDocument:
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return tomlkit.document()
    too_long = f"{path} is too long for a settings file: the limit is {MAX_SETTINGS_CHARACTERS} characters."
    if path.stat().st_size > MAX_SETTINGS_CHARACTERS * _MOST_BYTES_A_CHARACTER:
        raise Problem(too_long)
    lines = read_lines(path)
    if len("\n".join(lines).rstrip()) >= MAX_SETTINGS_CHARACTERS:
        raise Problem(too_long)
    if not _is_toml("\n".join(lines)):
        lines = [line if _is_toml(line) else _mended(line, defaults) for line in lines]
    try:
        document = tomlkit.parse("\n".join(lines).rstrip() + "\n")
    except (TOMLKitError, RecursionError) as error:
        raise _fault(path, lines, error) from error
    _lift_settings_out_of_tables(document, defaults)
    return document


def _is_toml(text: str) -> bool:
    try:
        tomlkit.parse(text)
    except (TOMLKitError, RecursionError):
        return False
    return True


def _mended(line: str, defaults: Mapping[str, object]) -> str:
    """Returns a line as TOML. One with no plain meaning, or that opens a longer value, stays as it is."""
    found = _ASSIGNMENT.fullmatch(line)
    text = found["value"].strip() if found else ""
    if (
        not found
        or not text.strip(_QUOTES)
        or text.count("[") != text.count("]")
        or "{" in text
        or "=" in text
    ):
        return line
    key = found["key"].strip(_QUOTES)
    value: object = text.strip(_QUOTES)
    if isinstance(defaults.get(key), tuple):
        value = [name for part in text.strip("[]").split(",") if (name := part.strip(_QUOTES))]
    elif isinstance(defaults.get(key), bool):
        value = _SWITCHES.get(text.strip(_QUOTES).casefold(), value)
    elif _NUMBER.fullmatch(text):
        value = int(text) if text.isdigit() and len(text) < 10 else float(text.replace(",", "."))
    return f"{tomlkit.dumps({key: value}).strip()}  {found['comment'] or ''}".rstrip()


def _lift_settings_out_of_tables(document: tomlkit.TOMLDocument, defaults: Mapping[str, object]) -> None:
    """Moves each setting that lies under a [heading] to the top.

    TOML gives every line below a heading to that table, which nobody who adds a setting expects.
    """
    for table in [value for value in document.values() if isinstance(value, Table)]:
        for key in [key for key in table if key in defaults]:
            item = table.item(key)
            del table[key]
            document[key] = item


def _fault(path: Path, lines: list[str], error: Exception) -> Problem:
    if twice := re.search(r'Key "(.*?)" already exists', str(error)):
        return Problem(f"{path}: {quoted(twice[1])} is there twice. Delete one of the two lines.")
    faulty = (number for number, line in enumerate(lines, 1) if not _is_toml(line))
    reached = getattr(error, "line", 1)
    number = reached if reached <= len(lines) and not _is_toml(lines[reached - 1]) else next(faulty, 1)
    advice = 'Write one setting on each line, as in wake_word = "Frida", or put # before a remark'
    return wrong_line(path, number, f"{quoted(lines[number - 1].strip())} is not a setting. {advice}.")
