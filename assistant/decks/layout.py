"""Finds where a file's words are. Every file is a table: perhaps titles, perhaps a header, then the rows.

A header says what each column is for. With none, a column's own cells say it.
"""

import re
from dataclasses import dataclass
from enum import Enum

from assistant.decks.categories import category_named
from assistant.decks.rows import Row, as_heading
from models.sketch.vocabulary import known_word

# A header further down than this is taken for words.
MOST_TITLE_ROWS = 10
# A column is judged by this many rows, and only this many columns are.
SAMPLE_ROWS, SAMPLE_COLUMNS = 1000, 20

_LEVEL = (
    r"(very |super )?(easy|simple|medium|normal|moderate|hard|difficult|tricky|expert|beginner|advanced)"
    r"|(level|round) \d+"
)
_TOPIC = (
    r"animals|people|places|things|movies|films|foods?|fruits|sports|vehicles|jobs|nature|countries|books"
    r"|songs|toys|clothes|holidays|characters|transport|vegetables|kids|adults"
)
_GROUP = re.compile(rf"({_LEVEL}|{_TOPIC})( words| ones)?")
_TITLE = re.compile(
    r"\b(words|word list|wordlist|pictionary|clues|(my|our) .{0,40}(list|deck|cards))\b"
    rf"|^(what|which) .*\bdraw\b|^({_TOPIC}|ideas|list|deck)(?<!food)$"
)
_FIGURE = re.compile(
    r"[#$]?[\d\s.,:/%+-]+(pts?|points?|[ap]m\b.*|t[\d:.]+z?|gmt.*|utc.*)?|\S+@\S+\.\w+|https?://\S+", re.I
)
_REMARK = re.compile(rf"{_LEVEL}|yes|no|true|false|[ynxemh]|[*\u2605\u2b50\u2713\u2714]+", re.I)
# Others, such as "answer" or "square", are things to draw as well.
_SURE_HEADING = re.compile("word|clue|prompt|phrase|categor")
# These name a category, but one of them beside one other word is likelier a thing to draw.
_ALSO_DRAWN = ("orange", "television", "tv")


class Heading(Enum):
    """What a heading says of its column. The first that fits counts."""

    WORDS = (
        r"(the |my |our |secret |pictionary )?(word|clue|phrase|term|prompt|answer|entry|entries|text)s?"
        r"( ?list| to draw| or phrases?| phrases?| s| \d+)?"
    )
    CATEGORY = r"(word )?(category|categories|type|kind|colou?r|group|square|theme)( name)?"
    OTHER = (
        r"|(card )?(card|number|no|nr|num|id|index)|(note|comment|hint|remark)s?|difficulty|level|points"
        r"|score|timestamp|date( added)?|(start|completion|last modified) time|(your )?e ?mail( address)?"
        r"|who( .*)?|(\w+ )?by|author|player|username|(what (is|s) )?(your|first|last|player) name"
    )
    # One of several columns of words, such as "Easy" or "Animals".
    GROUP = _GROUP.pattern
    # As a form's question has it.
    QUESTION = r"(?=.* ).*\b(words?|clues?|prompts?|phrases?|draw|drawing|ideas?|suggestions?)\b.*"
    # Of the words, or of a person.
    NAME = r"(name|item|title|thing)s?"


@dataclass(frozen=True)
class Layout:
    titles: list[Row]
    header: Row | None
    rows: list[Row]
    # The columns that hold words, each with the category that its heading gives.
    word_columns: dict[int, str]
    category_column: int | None


def find_layout(rows: list[Row], file_name: str) -> Layout:
    top = [
        (row, [each for each in rows[:index] if not each.is_comment], rows[index + 1 :])
        for index, row in enumerate(rows[: MOST_TITLE_ROWS + 1])
    ]
    for row, above, below in top:
        if len(row.filled) > 1 and _is_header(row, above, below[:SAMPLE_ROWS]):
            return Layout(above, row, below, *_by_headings(row, below))
    for row, above, below in top:
        if len(row.filled) == 1 and _is_lone_header(row, above, below):
            # An odd comma is then part of a phrase, but commas throughout part the words.
            if sum(len(each.filled) > 1 for each in below) > len(below) / 2:
                return Layout([*above, row], None, below, *_by_content(below))
            return Layout(above, row, below, {row.cells.index(row.filled[0]): ""}, None)
    titles = rows[:1] if len(rows) > 1 and _is_title(rows[0], rows[1:], file_name) else []
    return Layout(titles, None, rows[len(titles) :], *_by_content(rows[len(titles) :]))


def stands_out(row: Row, below: list[Row]) -> bool:
    """Whether capitals set a row apart from those below it, as they do a title, headings, or names."""
    rest = [cell for each in below[:SAMPLE_ROWS] for cell in each.filled]
    if len(below) < 2 or row.is_comment:
        return False
    if all(cell.isupper() for cell in row.filled):
        return not any(cell.isupper() for cell in rest)
    is_capitalised = all(cell[0].isupper() for cell in row.filled)
    return is_capitalised and sum(cell[0].isupper() for cell in rest) <= len(rest) / 5


def _heading(cell: str) -> Heading | None:
    found = next((each for each in Heading if re.fullmatch(each.value, as_heading(cell)[:200])), None)
    return found or (Heading.GROUP if category_named(cell) else None)


def _is_header(row: Row, above: list[Row], below: list[Row]) -> bool:
    """Whether a row of several cells reads as headings, and is unlike the rows under it."""
    cells = row.filled[:SAMPLE_COLUMNS]
    headings = set(map(_heading, cells))
    if Heading.WORDS in headings and (Heading.CATEGORY in headings or not headings & {None, Heading.GROUP}):
        return True
    columns = [(row.cell(index), under) for index, under in _columns(below).items()]
    is_first = all(len(each.filled) != len(row.filled) for each in above)
    # A line of several words in a list heads nothing.
    is_over_table = bool(columns) and 2 * sum(len(each.cells) > 1 for each in below) >= len(below)
    if not (is_first and is_over_table) or (_is_alike(columns) and (None in headings or len(cells) == 2)):
        return False
    return (
        sum(map(_evidence, cells)) > 0.5
        or any(cell and len(under) > 1 and all(map(_FIGURE.fullmatch, under)) for cell, under in columns)
        or (stands_out(row, below) and (headings != {None} or len(below) > 2))
    )


def _evidence(cell: str) -> float:
    """Returns how much a cell speaks for its row being a header. A thing to draw speaks against."""
    if heading := _heading(cell):
        is_sure = _SURE_HEADING.search(as_heading(cell)) or heading is Heading.QUESTION
        return 2 if is_sure else 0.75 if heading is Heading.GROUP else 1
    return -1 if known_word(cell) else -0.5 if cell[0].islower() else -0.25


def _is_alike(columns: list[tuple[str, list[str]]]) -> bool:
    """Whether a cell is a figure, a level or a category, like those under it, as in "cat,Animal"."""
    kinds = _FIGURE.fullmatch, lambda cell: _REMARK.fullmatch(cell) or category_named(cell)
    return any(
        fits(cell) and 2 * len(list(filter(fits, under))) > len(under)
        for cell, under in columns
        for fits in kinds
    )


def _is_lone_header(row: Row, above: list[Row], below: list[Row]) -> bool:
    """Whether it is "Words" or the like, with only titles above it. Further down a list, it is drawn."""
    if _heading(row.filled[0]) is not Heading.WORDS or row.is_comment:
        return False
    if not _SURE_HEADING.search(as_heading(row.filled[0])):
        return row.line == 1
    titles = above[1:] if above and _is_title(above[0], [*above[1:], row, *below], "") else above
    return len(titles) < 3 and all(_could_be_title(each.filled[0]) for each in titles)


def _could_be_title(text: str) -> bool:
    return text[0].isupper() and not known_word(text)


def _is_title(row: Row, below: list[Row], file_name: str) -> bool:
    """Whether a first line reads like a title, or could be one and is set apart from the rest."""
    text = row.filled[0]
    if len(row.filled) > 1 or row.is_comment or row.section is not None:
        return False
    is_underlined = len(below) > 1 and not "".join(below[0].cells).strip("-=")
    if _TITLE.search(as_heading(text)) or is_underlined:
        return True
    is_spaced = below[0].line > row.line + 1 and below[-1].line - below[0].line == len(below) - 1
    is_over_marks = row.unmarked == row.cells and all(each.unmarked != each.cells for each in below)
    is_set_apart = (
        (len(below) > 1 and (is_spaced or is_over_marks))
        or all(len(each.filled) > 1 for each in below)
        or (stands_out(row, below) and as_heading(text) == as_heading(file_name))
    )
    return is_set_apart and (" " in text or _could_be_title(text))


def _by_headings(header: Row, below: list[Row]) -> tuple[dict[int, str], int | None]:
    """Returns the columns of words and the column of categories."""
    headings = list(map(_heading, header.cells))

    def columns(*kinds: Heading | None) -> list[int]:
        return [index for index, heading in enumerate(headings) if heading in kinds]

    sides = _side_columns(below)
    unknown = [index for index in columns(None) if index not in sides]
    category = next(iter(columns(Heading.CATEGORY)), None)
    words = (
        columns(Heading.WORDS)
        or columns(Heading.QUESTION)
        or (columns(Heading.NAME)[-1:] if category is not None else [])
        or sorted(columns(Heading.GROUP) + unknown)
        or columns(Heading.NAME, None)
        or [index for index, cell in enumerate(header.cells) if as_heading(cell) == "card"]
    )
    names = {index: header.cells[index] for index in words}
    # Red and blue alone are the two clues of a card.
    is_sorted = len(words) > 1 and {as_heading(name).removesuffix(" clue") for name in names.values()} != {
        "red",
        "blue",
    }
    return {
        index: name if is_sorted and category_named(name) else "" for index, name in names.items()
    }, category


def _by_content(rows: list[Row]) -> tuple[dict[int, str], int | None]:
    """Returns the same with no header: every column holds words, unless it holds something about them."""
    rows = [row for row in rows if row.section is None and not row.is_comment]
    category, sides = _category_column(rows), _side_columns(rows)
    width = max((len(row.cells) for row in rows), default=0)
    words = [index for index in range(width) if index not in sides and index != category]
    # After "word, category" come remarks. After a leading category come more words.
    leading = [index for index in words if category is not None and index < category]
    return dict.fromkeys(leading or words, ""), category


def _columns(rows: list[Row]) -> dict[int, list[str]]:
    """Returns the filled cells of each column that at least half of the rows of several cells use."""
    wide = [row for row in rows[:SAMPLE_ROWS] if len(row.filled) > 1]
    columns: dict[int, list[str]] = {}
    for row in wide:
        for index, cell in enumerate(row.cells[:SAMPLE_COLUMNS]):
            columns.setdefault(index, []).extend([cell] if cell else [])
    return {index: cells for index, cells in columns.items() if len(cells) >= len(wide) / 2}


def _side_columns(rows: list[Row]) -> set[int]:
    """Returns those that hold something about the words: points, a date, a level, who thought of it."""

    def is_side(cells: list[str]) -> bool:
        remarks = sum(bool(_FIGURE.fullmatch(cell) or _REMARK.fullmatch(cell)) for cell in cells)
        return remarks > len(cells) * 0.6 or len({cell.casefold() for cell in cells}) <= len(cells) * 0.7

    columns = _columns(rows)
    # In one row of many words, "1984" is one of them.
    least = 1 if len(rows) == 1 and len(columns) == 2 else 2
    sides = {index for index, cells in columns.items() if len(cells) >= least and is_side(cells)}
    return sides if sides != set(columns) else set()


def _category_column(rows: list[Row]) -> int | None:
    """Returns the column in which most rows name a category, where words stand beside it."""
    wide = [row for row in rows[:SAMPLE_ROWS] if len(row.filled) > 1]
    columns = _columns(wide)
    named = {index: list(filter(category_named, cells)) for index, cells in columns.items()}
    for index in sorted(named, key=lambda index: -len(named[index])):
        names, cells = named[index], columns[index]
        # "Hard" is a category, but not beside "easy".
        if len(names) < len(wide) / 2 or (len(names) < len(cells) and all(map(_REMARK.fullmatch, cells))):
            continue
        if len(names) > 1 or (
            all(len(row.filled) == 2 for row in wide) and names[0].casefold() not in _ALSO_DRAWN
        ):
            return index
    return None
