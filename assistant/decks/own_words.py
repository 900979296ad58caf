"""Reads people's own words, for `--deck FILE` and `--words FILE`. docs/decks.md lists the layouts."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from assistant.decks.categories import Category, category_named
from assistant.decks.matching import word_key
from assistant.decks.rows import Row, read_rows
from assistant.decks.text_files import quoted, wrong_line
from intents.words import plain_words
from models.errors import Problem

MOST_WORDS = 100_000
LONGEST_WORD_CHARACTERS = 80
# A header further down than this is taken for words.
MOST_TITLE_ROWS = 10

_WORD_HEADING = re.compile(
    r"(the |my |our |secret |pictionary )?(word|clue|phrase|term|prompt|answer|entry|entries|text)s?"
    r"( ?list| to draw| or phrases?| phrases?| s| \d+)?"
)
_NAME_HEADING = re.compile(r"(name|item|title|thing|card)s?")
_CATEGORY_HEADING = re.compile(r"(word )?(category|categories|type|kind|colou?r|group|square|theme)( name)?")
_OTHER_HEADING = re.compile(
    r"|(card )?(card|number|no|nr|num|id|index)|(note|comment|hint|remark)s?|difficulty|level"
)
_TITLE = re.compile(r"\b(words|word list|wordlist|pictionary|clues|(my|our) .{0,40}(list|deck|cards))\b")
_COMMENT = re.compile(r"#|//|```")
_BULLET = re.compile(r"^([-*\u2022\u2013\u00b7]|\d+[.)]|\[[ x]\])(\s+|$)")
_SECTION = re.compile(r"#++(.+)|\[(.+)\]|(.+):|[=*-]{2,}+(.*[^=*-])[=*-]{2,}")
_WORD_THEN_CATEGORY = re.compile(r"(.+?)\s*(?:\((.+)\)|\[(.+)\]|(?: [-\u2013=]|:) (.+))")
_CATEGORY_LIST = "Object, Person, Action, Difficult, Pop Culture or Catch-All"

# Line number, word, and its category as written.
_Found = tuple[int, str, str]


@dataclass(frozen=True)
class Entry:
    word: str
    # None suits any square.
    category: Category | None = None


@dataclass(frozen=True)
class Deck:
    entries: tuple[Entry, ...]
    # What was left out and why, a phrase each, for whoever gave the file.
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
    for line, cell, named in _find_words(rows, path, notes):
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
    return Deck(tuple(entries.values()), tuple(notes))


def _checked_word(word: str, path: Path, line: int) -> str:
    if len(word) > LONGEST_WORD_CHARACTERS:
        why = f"is longer than {LONGEST_WORD_CHARACTERS} characters. Put each word or phrase on its own line."
        raise wrong_line(path, line, f"{quoted(word)} {why}")
    if not plain_words(word):
        raise wrong_line(path, line, f"{quoted(word)} has no letters, so nobody could guess it.")
    if re.fullmatch(r"#(NAME\?|REF!|VALUE!|N/A|DIV/0!)", word):
        raise wrong_line(path, line, f"{word} is a spreadsheet's error, not a word.")
    return word


def _find_words(rows: list[Row], path: Path, notes: list[str]) -> Iterator[_Found]:
    for index, row in enumerate(rows[: MOST_TITLE_ROWS + 1]):
        if columns := _header(row, rows[:index], rows[index + 1 :]):
            notes += [_title_note(title) for title in rows[:index] if not _is_comment(title)]
            return _under_header(columns, row, rows[index + 1 :], path)
    if len(rows) > 1 and _is_title(rows[0], rows[1:]):
        notes.append(_title_note(rows[0]))
        rows = rows[1:]
    return _without_header(rows, path)


def _title_note(row: Row) -> str:
    return f"took {quoted(row.filled[0])}, on line {row.line}, for a title"


def _heading(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", cell.casefold()))


def _is_comment(row: Row) -> bool:
    first = row.filled[0]
    return bool(_COMMENT.match(first)) or not "".join(row.cells).strip("-=_*: ")


def _is_title(row: Row, below: list[Row]) -> bool:
    if len(row.filled) > 1 or _is_comment(row) or _section(row) is not None:
        return False
    set_apart = below[0].line > row.line + 1 and below[-1].line - below[0].line == len(below) - 1
    return bool(
        _TITLE.search(_heading(row.filled[0]))
        or (set_apart and len(below) > 2 and " " in row.filled[0])
        or (all(len(other.filled) > 1 for other in below) and " " in row.filled[0])
    )


@dataclass(frozen=True)
class _Columns:
    # The columns that hold words, each with the category that its heading gives.
    words: dict[int, str]
    category: int | None = None


def _header(row: Row, above: list[Row], below: list[Row]) -> _Columns | None:
    headings = [_heading(cell) for cell in row.cells]

    def matching(pattern: re.Pattern[str]) -> list[int]:
        return [index for index, heading in enumerate(headings) if pattern.fullmatch(heading)]

    category = next(iter(matching(_CATEGORY_HEADING)), None)
    words = matching(_WORD_HEADING)
    if len(row.filled) == 1:
        # Further down a plain list, "text" or "answer" is a word to draw.
        is_header = not above or (headings[words[0]].startswith("word") if words else False)
        titles_only = len(above) < 3 or row.line > above[-1].line + 1
        return _Columns({words[0]: ""}) if words and is_header and titles_only else None
    others = matching(_OTHER_HEADING)
    rest = [index for index in range(len(headings)) if index != category and index not in others]
    if not words and category is not None and not any(len(other.filled) > 2 for other in above):
        words = matching(_NAME_HEADING)[-1:] or (rest if len(rest) == 1 else [])
    if words:
        # In a row of many words, "answer" is one of them.
        sure = (
            category is not None or len(words) + len(others) == len(headings) or "word" in headings[words[0]]
        )
        return _Columns(dict.fromkeys(words, ""), category) if sure else None
    if [headings[index].removesuffix(" clue") for index in rest] in (["red", "blue"], ["blue", "red"]):
        return _Columns(dict.fromkeys(rest, ""))
    named = {index: row.cells[index] for index in rest}
    known = {category_named(name) for name in named.values()} - {None}
    if len(known) >= 2 and len(known) > len(named) / 2 and _category_column([row, *below]) is None:
        return _Columns(named)
    return None


def _under_header(columns: _Columns, header: Row, rows: list[Row], path: Path) -> Iterator[_Found]:
    if len(header.filled) == 1 and not any(len(row.filled) > 1 for row in rows):
        yield from _without_header(rows, path)
        return
    for row in rows:
        if (_is_comment(row) and len(row.filled) == 1) or not "".join(row.cells).strip("-: "):
            continue
        if list(map(_heading, row.filled)) == list(map(_heading, header.filled)):
            continue
        cells = row.cells + ("",) * len(header.cells)
        named = "" if columns.category is None else cells[columns.category]
        if any(row.cells[len(header.cells) :]):
            if columns.category == len(header.cells) - 1 and category_named(
                whole := ", ".join(row.cells[columns.category :])
            ):
                named = whole  # "Person, Place or Animal", typed without quotation marks.
            else:
                why = f"there are more cells than the header on line {header.line} has. Put quotation marks"
                raise wrong_line(path, row.line, f"{why} round a phrase that holds a comma.")
        found = [
            (row.line, cells[index], name or named) for index, name in columns.words.items() if cells[index]
        ]
        if named and not found:
            raise wrong_line(path, row.line, f"the category {quoted(named)} has no word beside it.")
        yield from found


def _category_column(rows: list[Row]) -> int | None:
    """The column in which most rows name a category, where words stand beside it."""
    wide = [row for row in rows[:1000] if len(row.filled) > 1]
    counts = Counter(
        index for row in wide for index, cell in enumerate(row.cells[:20]) if category_named(cell)
    )
    best = counts.most_common(1)
    if not best or best[0][1] < len(wide) / 2:
        return None
    # In one row of many words, "orange" is a fruit.
    return best[0][0] if best[0][1] > 1 or all(len(row.filled) == 2 for row in wide) else None


def _section(row: Row) -> str | None:
    """The category that a heading opens: "" for a heading that names none, and None for no heading."""
    text = ", ".join(row.filled)
    if marked := _SECTION.fullmatch(text):
        name = next(group for group in marked.groups() if group).strip("# ")
        return name if category_named(name) else None if text.startswith("#") else ""
    return text if _heading(text) in _official_headings() else None


@cache
def _official_headings() -> set[str]:
    return {_heading(name) for category in Category for name in (category.label, category.label + "s")}


def _without_header(rows: list[Row], path: Path) -> Iterator[_Found]:
    sections = list(map(_section, rows))
    column = _category_column([row for row, opened in zip(rows, sections, strict=True) if opened is None])
    # A lone "action" among other words is a word.
    bare_sections = len(sections) - sections.count(None) > 1 or any(sections[:1])
    section = ""
    for row, opened in zip(rows, sections, strict=True):
        if opened is not None and (bare_sections or _SECTION.fullmatch(", ".join(row.filled))):
            section = opened
            continue
        if _is_comment(row):
            continue
        cells = [_BULLET.sub("", cell) for cell in row.cells]
        named = section
        if column is not None and len(row.filled) > 1 and column < len(cells):
            if category_named(rest := ", ".join(cells[column:])):
                cells[column:] = [rest]
            named = cells[column] or section
            leading = [cell for cell in cells[:column] if cell and not cell.isdigit()]
            # After "word, category" come remarks; after a leading category, more words.
            cells = leading or cells[column + 1 :]
        elif column is not None and column < len(cells) and category_named(cells[column]) and len(cells) > 1:
            raise wrong_line(path, row.line, f"the category {quoted(cells[column])} has no word beside it.")
        words = [cell for cell in cells if cell]
        if len(words) > 1 and words[0].isdigit():
            del words[0]
        if words:
            before, _, after = words[0].partition(":")
            if after.strip() and category_named(before):
                named, words[0] = before, after.strip()
        for word in words:
            yield (row.line, *_split_category(word, named))


def _split_category(cell: str, otherwise: str) -> tuple[str, str]:
    """Takes "cat (animal)" and "cat - animal", and leaves "Frozen (2013)" whole."""
    if len(cell) <= 2 * LONGEST_WORD_CHARACTERS and (pair := _WORD_THEN_CATEGORY.fullmatch(cell)):
        named = pair[2] or pair[3] or pair[4]
        if category_named(named):
            return pair[1], named
    return cell, otherwise
