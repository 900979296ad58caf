"""Reads people's own words, for `--deck FILE` and `--words FILE`. docs/decks.md lists the layouts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assistant.decks.categories import Category, category_named
from assistant.decks.columns import columns_of
from assistant.decks.lists import is_title, listed_words, stands_out
from assistant.decks.matching import word_key
from assistant.decks.rows import Found, Row, read_rows
from assistant.decks.tables import Header, header_in, words_under
from assistant.decks.text_files import quoted, wrong_line
from intents.text.words import plain_words
from models.errors import Problem

MOST_WORDS = 100_000
LONGEST_WORD_CHARACTERS = 80
# A header further down than this is taken for words.
MOST_TITLE_ROWS = 10

_CATEGORY_LIST = "Object, Person, Action, Difficult, Pop Culture or Catch-All"

# What UTF-8, Cyrillic or Chinese looks like when it is taken for Windows-1252.
_GARBLED = re.compile("\u00c3[\u00a0-\u00bf]|\u00e2\u20ac|\ufffd|[\u00a1-\u00ff]{3}|^[\u00a1-\u00ff]{2}$")


@dataclass(frozen=True)
class Entry:
    word: str
    # None suits any square.
    category: Category | None = None


@dataclass(frozen=True)
class Deck:
    entries: tuple[Entry, ...]
    # What was read, and what was left out and why: a phrase each, for whoever gave the file.
    notes: tuple[str, ...] = ()

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(entry.word for entry in self.entries)


def read_deck(path: str | Path, *, categories: bool = True) -> Deck:
    """Raises Problem with the line at fault. Without `categories`, any category is let pass and dropped."""
    path = Path(path)
    rows = read_rows(path)
    notes: list[str] = []
    entries: dict[str, Entry] = {}
    repeats = []
    columns = set()
    header, rows = _find_header(rows, path, notes)
    for line, column, cell, named in _find_words(header, rows, path):
        columns.add(column)
        word = _checked_word(cell, path, line)
        category = category_named(named) if named and categories else None
        if named and categories and not category:
            raise wrong_line(path, line, f"{quoted(named)} is not a category. Use {_CATEGORY_LIST}, or none.")
        if (key := word_key(word)) in entries:
            repeats.append(word)
        entries.setdefault(key, Entry(word, category))
        if len(entries) + len(repeats) > MOST_WORDS:
            raise wrong_line(path, line, f"the list passes the limit of {MOST_WORDS:,} words.")
    if not entries:
        raise Problem(f"{path} has no words. Put one word or phrase on each line.")
    if repeats:
        notes.append(f"left out {len(repeats)} repeated, such as {quoted(repeats[0])}")
    if garbled := next((entry.word for entry in entries.values() if _GARBLED.search(entry.word)), None):
        notes.append(f"{quoted(garbled)} looks garbled. Type it again, and save the file in UTF-8")
    count = f"read {len(entries):,} word{'s' * (len(entries) > 1)}"
    return Deck(tuple(entries.values()), (count + _source(header, rows, sorted(columns)), *notes))


def _checked_word(word: str, path: Path, line: int) -> str:
    if len(word) > LONGEST_WORD_CHARACTERS:
        why = f"is longer than {LONGEST_WORD_CHARACTERS} characters. Put each word or phrase on its own line."
        raise wrong_line(path, line, f"{quoted(word)} {why}")
    if not plain_words(word):
        raise wrong_line(path, line, f"{quoted(word)} has no letters, so nobody could guess it.")
    if re.fullmatch(r"#(NAME\?|REF!|VALUE!|N/A|DIV/0!)", word):
        raise wrong_line(path, line, f"{word} is a spreadsheet's error, not a word.")
    return word


def _find_header(rows: list[Row], path: Path, notes: list[str]) -> tuple[Header | None, list[Row]]:
    """With the rows that are left once it and any titles are taken off."""
    for index, row in enumerate(rows[: MOST_TITLE_ROWS + 1]):
        if header := header_in(row, rows[:index], rows[index + 1 :]):
            notes += [_title_note(title) for title in rows[:index] if not title.is_comment]
            return header, rows[index + 1 :]
    if rows and is_title(rows[0], rows[1:], path):
        notes.append(_title_note(rows[0]))
        return None, rows[1:]
    if rows and stands_out(rows[0], rows[1:]):
        first = f"{quoted(rows[0].filled[0])}, on line {rows[0].line},"
        notes.append(f"took {first} for a word. If it is a title, put # before it")
    return None, rows


def _title_note(row: Row) -> str:
    return f"took {quoted(row.filled[0])}, on line {row.line}, for a title"


def _find_words(header: Header | None, rows: list[Row], path: Path) -> Iterator[Found]:
    wide = sum(len(row.filled) > 1 for row in rows)
    # Under a lone heading, an odd comma is part of a phrase, and commas throughout part the words.
    if header and (len(header.row.filled) > 1 or 0 < wide <= len(rows) / 2):
        return words_under(header, rows, path)
    return listed_words(rows, path)


def _source(header: Header | None, rows: list[Row], columns: list[int]) -> str:
    if header and len(header.row.filled) > 1:
        names = [quoted(header.row.cells[index]) for index in columns]
        return f" from the column{'s' * (len(names) > 1)} {', '.join(names)}"
    if len(rows) < 2 or not columns_of(rows):
        return f" under {quoted(header.row.filled[0])}" if header else ""
    if len(columns) == 1:
        return f" from column {columns[0] + 1}"
    return f' from {len(columns)} columns. To read only one, give them headings, with "Word" over it'
