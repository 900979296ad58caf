"""Finds the words in a file with no header, and whether its first line is a title."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from assistant.decks.categories import Category, category_named
from assistant.decks.columns import category_column, side_columns
from assistant.decks.rows import Found, Row, as_heading
from assistant.decks.text_files import quoted, wrong_line
from models.sketch.vocabulary import known_word

_LONGEST_PAIR_CHARACTERS = 160
_TITLE = re.compile(
    r"\b(words|word list|wordlist|pictionary|clues|(my|our) .{0,40}(list|deck|cards))\b"
    r"|^(what|which) .*\bdraw\b"
    r"|^(animals|people|places|things|movies|films|foods|fruits|sports|vehicles|jobs|ideas|list|deck)$"
)
_BULLET = re.compile(r"^([-*\u2022\u2013\u00b7]|\d+[.)]|\[[ x]\])(\s+|$)")
_SECTION = re.compile(r"#++(.+)|\[(.+)\]|(.+):|[=*-]{2,}+(.*[^=*-])[=*-]{2,}")
_WORD_THEN_CATEGORY = re.compile(r"(.+?)\s*(?:\((.+)\)|\[(.+)\]|(?: [-\u2013=]|:) (.+))")


def is_title(row: Row, below: list[Row], path: Path) -> bool:
    if len(row.filled) > 1 or not below or row.is_comment or _section(row) is not None:
        return False
    text = row.filled[0]
    set_apart = below[0].line > row.line + 1 and below[-1].line - below[0].line == len(below) - 1
    is_underlined = len(below) > 1 and not "".join(below[0].cells).strip("-=")
    is_over_table = all(len(other.filled) > 1 for other in below)
    is_over_bullets = not _BULLET.match(text) and all(_BULLET.match(other.filled[0]) for other in below)
    # A lone word must look the part as well as stand in a title's place.
    could_be = " " in text or (text[0].isupper() and not known_word(text))
    is_placed = (len(below) > 2 and (set_apart or is_over_bullets)) or is_over_table
    return bool(
        _TITLE.search(as_heading(text))
        or is_underlined
        or (could_be and is_placed)
        or (stands_out(row, below) and as_heading(text) == as_heading(path.stem))
    )


def stands_out(row: Row, below: list[Row]) -> bool:
    """By its capitals alone, which a title has, and a name too."""
    if len(row.filled) > 1 or len(below) < 2 or row.is_comment or _section(row) is not None:
        return False
    text, rest = row.filled[0], [other.filled[0] for other in below]
    if known_word(text):
        return False
    return (text[0].isupper() and sum(word[0].isupper() for word in rest) <= len(rest) / 5) or (
        text.isupper() and not any(word.isupper() for word in rest)
    )


def _section(row: Row) -> str | None:
    """The category that a heading opens: "" for a heading that names none, and None for no heading."""
    text = ", ".join(row.filled)
    if marked := _SECTION.fullmatch(text):
        name = next(group for group in marked.groups() if group).strip("# ")
        return name if category_named(name) else None if text.startswith("#") else ""
    return text if as_heading(text) in _official_headings() else None


@cache
def _official_headings() -> set[str]:
    return {as_heading(name) for category in Category for name in (category.label, category.label + "s")}


def listed_words(rows: list[Row], path: Path) -> Iterator[Found]:
    sections = list(map(_section, rows))
    of_words = [
        row for row, opened in zip(rows, sections, strict=True) if opened is None and not row.is_comment
    ]
    column, sides = category_column(of_words), side_columns(of_words)
    # A lone "action" among other words is a word.
    bare_sections = len(sections) - sections.count(None) > 1 or any(sections[:1])
    section = ""
    for row, opened in zip(rows, sections, strict=True):
        if opened is not None and (bare_sections or _SECTION.fullmatch(", ".join(row.filled))):
            section = opened
            continue
        if row.is_comment:
            continue
        cells = [_BULLET.sub("", cell) for cell in row.cells]
        kept = [index for index, cell in enumerate(cells) if cell and (index not in sides or len(cells) == 1)]
        named = section
        if column is not None and len(row.filled) > 1 and column < len(cells):
            if category_named(rest := ", ".join(cells[column:])):
                cells[column:] = [rest]
            named = cells[column] or section
            leading = [index for index in kept if index < column and not cells[index].isdigit()]
            # After "word, category" come remarks; after a leading category, more words.
            kept = leading or [index for index in kept if column < index < len(cells)]
        elif column is not None and column < len(cells) and category_named(cells[column]) and len(cells) > 1:
            raise wrong_line(path, row.line, f"the category {quoted(cells[column])} has no word beside it.")
        if len(kept) > 1 and cells[kept[0]].isdigit():
            del kept[0]
        if kept:
            before, _, after = cells[kept[0]].partition(":")
            if after.strip() and category_named(before):
                named, cells[kept[0]] = before, after.strip()
        for index in kept:
            yield Found(row.line, index, *_split_category(cells[index], named))


def _split_category(cell: str, otherwise: str) -> tuple[str, str]:
    """Takes "cat (animal)" and "cat - animal", and leaves "Frozen (2013)" whole."""
    if len(cell) <= _LONGEST_PAIR_CHARACTERS and (pair := _WORD_THEN_CATEGORY.fullmatch(cell)):
        named = pair[2] or pair[3] or pair[4]
        if category_named(named):
            return pair[1], named
    return cell, otherwise
