"""Reads people's own words, for `--deck FILE` and `--words FILE`. docs/decks.md lists the layouts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from assistant.decks.categories import Category, category_named
from assistant.decks.layout import Layout, find_layout, stands_out
from assistant.decks.matching import word_key
from assistant.decks.rows import Row, as_heading, read_rows
from assistant.decks.text_files import quoted, wrong_line
from intents.text.words import plain_words
from models.errors import Problem
from models.sketch.vocabulary import known_word, shipped_word

MOST_WORDS = 100_000
LONGEST_WORD_CHARACTERS = 80

_CATEGORY_LIST = "Object, Person, Action, Difficult, Pop Culture or Catch-All"
_CATEGORY_LABELS = {as_heading(each.label) + ending for each in Category for ending in ("", "s")}
_WORD_THEN_CATEGORY = re.compile(r"(.{1,80}?)\s*(?:\((.+)\)|\[(.+)\]|(?: [-\u2013=]|:) (.+))")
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


class _Found(NamedTuple):
    line: int
    column: int
    word: str
    # As written, or "".
    category: str


def read_deck(path: str | Path, *, categories: bool = True) -> Deck:
    """Reads a list or a table, or raises Problem with the line at fault. `categories` may be left out."""
    path = Path(path)
    layout = find_layout(read_rows(path), path.stem)
    notes = list(_remarks_on(layout))
    entries: dict[str, Entry] = {}
    repeats = []
    columns = set()
    for line, column, cell, named in _find_words(layout, path):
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
    return Deck(tuple(entries.values()), (count + _source(layout, sorted(columns)), *notes))


def _checked_word(word: str, path: Path, line: int) -> str:
    if len(word) > LONGEST_WORD_CHARACTERS:
        why = f"is longer than {LONGEST_WORD_CHARACTERS} characters. Put each word or phrase on its own line."
        raise wrong_line(path, line, f"{quoted(word)} {why}")
    if "://" in word:
        raise wrong_line(path, line, f"{quoted(word)} is a link. Open it, and download the list as CSV.")
    if not plain_words(word):
        raise wrong_line(path, line, f"{quoted(word)} has no letters, so nobody could guess it.")
    if re.fullmatch(r"#(NAME\?|REF!|VALUE!|N/A|DIV/0!)", word):
        raise wrong_line(path, line, f"{word} is a spreadsheet's error, not a word.")
    return word


def _find_words(layout: Layout, path: Path) -> Iterator[_Found]:
    # "ACTIONS" alone on a line opens a section too, unless it is the only such word in a list.
    labels = [row for row in layout.rows if as_heading(" ".join(row.filled)) in _CATEGORY_LABELS]
    has_sections = len(labels) + sum(row.section is not None for row in layout.rows) > 1
    label_lines = {row.line for row in labels} if has_sections or labels[:1] == layout.rows[:1] else set()
    # In a list of translations, "naranja = orange" names no category.
    pairs = (cell.partition(" = ") for row in layout.rows for cell in row.filled)
    translates = any(after and not category_named(after) and shipped_word(after) for _, _, after in pairs)
    section = ""
    for row in layout.rows:
        if layout.header and len(layout.header.filled) > 1:
            yield from _words_in(row, layout, "", path)
        elif row.section is not None:
            section = row.section
        elif row.line in label_lines:
            section = ", ".join(row.filled)
        elif not row.is_comment:
            yield from _with_written_categories(_words_in(row, layout, section, path), translates)


def _words_in(row: Row, layout: Layout, section: str, path: Path) -> list[_Found]:
    header, category = layout.header, layout.category_column
    is_repeated = header and list(map(as_heading, row.filled)) == list(map(as_heading, header.filled))
    is_rule = not as_heading("".join(row.cells))
    if (is_repeated and len(row.filled) > 1) or (row.is_comment and (len(row.filled) == 1 or is_rule)):
        return []
    cells = dict(enumerate(row.unmarked))
    if not header and len(cells) == 1:
        return [_Found(row.line, 0, cells[0], section)] if cells[0] else []
    # "Person, Place or Animal" may be typed without quotation marks.
    is_last = category is not None and all(index < category for index in layout.word_columns)
    if category and is_last and category_named(rest := ", ".join(row.cells[category:])):
        cells = {index: cell for index, cell in cells.items() if index < category} | {category: rest}
    if header and any(cell for index, cell in cells.items() if index >= len(header.cells)):
        why = f"there are more cells than the header on line {header.line} has"
        raise wrong_line(path, row.line, f"{why}. Put quotation marks round a phrase that holds a comma.")
    named = "" if category is None else cells.get(category, "")
    found = [
        _Found(row.line, index, cell, layout.word_columns[index] or named or section)
        for index, cell in cells.items()
        if cell and index in layout.word_columns
    ]
    if named and not found:
        raise wrong_line(path, row.line, f"the category {quoted(named)} has no word beside it.")
    return found


def _with_written_categories(row: list[_Found], translates: bool) -> Iterator[_Found]:
    """Takes the category out of "Action: swim, hop" or "cat (animal)", and leaves "Frozen (2013)" whole."""
    before, _, after = row[0].word.partition(":") if row else ("", "", "")
    if after.strip() and category_named(before):
        row = [found._replace(category=before) for found in (row[0]._replace(word=after.strip()), *row[1:])]
    for found in row:
        pair = _WORD_THEN_CATEGORY.fullmatch(found.word[: 4 * LONGEST_WORD_CHARACTERS])
        named = (pair[2] or pair[3] or pair[4]) if pair else ""
        named = "" if translates and found.word.endswith(f" = {named}") else named
        yield found._replace(word=pair[1], category=named) if pair and category_named(named) else found


def _remarks_on(layout: Layout) -> Iterator[str]:
    for title in layout.titles:
        yield f"took {quoted(title.filled[0])}, on line {title.line}, for a title"
    if layout.rows and not (layout.titles or layout.header):
        first, *below = layout.rows
        if first.section is None and stands_out(first, below) and not known_word(first.filled[0]):
            taken = f"took {quoted(first.filled[0])}, on line {first.line}, for a word"
            yield f"{taken}. If it is a title, put # before it"


def _source(layout: Layout, columns: list[int]) -> str:
    """Completes "read 24 words"."""
    if layout.header and len(layout.header.filled) > 1:
        names = [quoted(layout.header.cells[index]) for index in columns]
        return f" from the column{'s' * (len(names) > 1)} {', '.join(names)}"
    if layout.header:
        return f" under {quoted(layout.header.filled[0])}"
    if sum(len(row.filled) > 1 for row in layout.rows) < 2:
        return ""
    if len(columns) == 1:
        return f" from column {columns[0] + 1}"
    advice = 'To read only one, give them headings, with "Word" over it. To skip headings, put # before them'
    return f" from {len(columns)} columns. {advice}"
