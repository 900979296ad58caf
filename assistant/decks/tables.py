"""Finds a table's header, and the words under it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assistant.decks.categories import category_named
from assistant.decks.columns import SAMPLE_ROWS, category_column, columns_of, is_figure, side_columns
from assistant.decks.rows import Found, Row, as_heading
from assistant.decks.text_files import quoted, wrong_line

_WORD_HEADING = re.compile(
    r"(the |my |our |secret |pictionary )?(word|clue|phrase|term|prompt|answer|entry|entries|text)s?"
    r"( ?list| to draw| or phrases?| phrases?| s| \d+)?"
)
# As a form's question has it.
_ASKS_FOR_WORDS = re.compile(r".*\b(words?|clues?|prompts?|phrases?|draw|drawing|ideas?|suggestions?)\b.*")
_NAME_HEADING = re.compile(r"(name|item|title|thing|card)s?")
_CATEGORY_HEADING = re.compile(r"(word )?(category|categories|type|kind|colou?r|group|square|theme)( name)?")
_OTHER_HEADING = re.compile(
    r"|(card )?(card|number|no|nr|num|id|index)|(note|comment|hint|remark)s?|difficulty|level|points|score"
    r"|timestamp|date( added)?|(start|completion|last modified) time|(your )?e ?mail( address)?"
    r"|who( .*)?|(\w+ )?by|author|player|username|(what (is|s) )?(your|first|last|player) name"
)


@dataclass(frozen=True)
class Header:
    row: Row
    # The columns that hold words, each with the category that its heading gives.
    words: dict[int, str]
    category: int | None = None


def header_in(row: Row, above: list[Row], below: list[Row]) -> Header | None:
    headings = [as_heading(cell) for cell in row.cells]

    def matching(pattern: re.Pattern[str]) -> list[int]:
        return [index for index, heading in enumerate(headings) if pattern.fullmatch(heading)]

    words = matching(_WORD_HEADING)
    if len(row.filled) == 1:
        # Further down a plain list, "text" or "answer" is a word to draw.
        is_header = not above or (headings[words[0]].startswith("word") if words else False)
        titles_only = len(above) < 3 or row.line > above[-1].line + 1
        return Header(row, {words[0]: ""}) if words and is_header and titles_only else None
    category = next(iter(matching(_CATEGORY_HEADING)), None)
    others = matching(_OTHER_HEADING)
    rest = [index for index in range(len(headings)) if index != category and index not in others]
    if not words and category is not None and not any(len(other.filled) > 2 for other in above):
        words = matching(_NAME_HEADING)[-1:] or (rest if len(rest) == 1 else [])
    is_first = not any(len(other.filled) > 1 for other in above) and not any(map(is_figure, row.filled))
    is_first &= any(len(other.filled) > 1 for other in below[:SAMPLE_ROWS])
    if words:
        # In a row of many words, "answer" is one of them.
        is_sure = category is not None or len(words) + len(others) == len(headings)
        is_sure |= "word" in headings[words[0]] or (is_first and headings[words[0]] not in ("answer", "text"))
        if is_sure or (is_first and _stands_over_figures(row, below)):
            return Header(row, dict.fromkeys(words, ""), category)
        return None
    if [headings[index].removesuffix(" clue") for index in rest] in (["red", "blue"], ["blue", "red"]):
        return Header(row, dict.fromkeys(rest, ""))
    named = {index: row.cells[index] for index in rest}
    known = {category_named(name) for name in named.values()} - {None}
    if len(known) >= 2 and len(known) > len(named) / 2 and category_column([row, *below]) is None:
        return Header(row, named)
    if is_first and rest and _has_other_headings(row, below, others):
        asking = [index for index in matching(_ASKS_FOR_WORDS) if index in rest]
        filled = sorted(set(rest) - side_columns(below))
        unnamed = [index for index in filled if headings[index] != "name"]
        return Header(row, dict.fromkeys(asking or unnamed or filled or rest, ""), category)
    return None


def _has_other_headings(row: Row, below: list[Row], others: list[int]) -> bool:
    """Whether a first row with no known heading for its words is a header all the same."""
    # "Hint" and "card" can be drawn too, so one such heading counts only over remarks, or as one of a pair.
    known = {index for index in others if row.cells[index]}
    is_pair = len(row.filled) == 2 and all(cell[0].isupper() for cell in row.filled)
    has_known = bool(known) and (is_pair or len(known) > 1 or bool(known & side_columns(below)))
    has_known &= category_column([row, *below]) is None
    asks = any(cell.endswith("?") and _ASKS_FOR_WORDS.fullmatch(as_heading(cell)) for cell in row.filled)
    return has_known or asks or _stands_over_figures(row, below)


def _stands_over_figures(row: Row, below: list[Row]) -> bool:
    return any(
        len(cells) > 1 and all(map(is_figure, cells)) and any(row.cells[index : index + 1])
        for index, cells in columns_of(below).items()
    )


def words_under(header: Header, rows: list[Row], path: Path) -> Iterator[Found]:
    width = len(header.row.cells)
    for row in rows:
        if (row.is_comment and len(row.filled) == 1) or not "".join(row.cells).strip("-: "):
            continue
        if list(map(as_heading, row.filled)) == list(map(as_heading, header.row.filled)):
            continue
        cells = row.cells + ("",) * width
        named = "" if header.category is None else cells[header.category]
        if any(row.cells[width:]):
            if header.category == width - 1 and category_named(whole := ", ".join(row.cells[width - 1 :])):
                named = whole  # "Person, Place or Animal", typed without quotation marks.
            else:
                why = f"there are more cells than the header on line {header.row.line} has"
                raise wrong_line(
                    path, row.line, f"{why}. Put quotation marks round a phrase that holds a comma."
                )
        found = [
            Found(row.line, index, cells[index], name or named)
            for index, name in header.words.items()
            if cells[index]
        ]
        if named and not found:
            raise wrong_line(path, row.line, f"the category {quoted(named)} has no word beside it.")
        yield from found
