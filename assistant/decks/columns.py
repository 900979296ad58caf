"""Tells a table's columns of words from those of numbers, dates and remarks, by what they hold."""

import re
from collections import Counter

from assistant.decks.categories import category_named
from assistant.decks.rows import Row

# A column is judged by this many rows, and only this many columns are.
SAMPLE_ROWS, SAMPLE_COLUMNS = 1000, 20

_FIGURE = re.compile(
    r"[#$]?[\d\s.,:/%+-]+(pts?|points?|[ap]m\b.*|t[\d:.]+z?|gmt.*|utc.*)?|\S+@\S+\.\w+|https?://\S+",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r"(very |super )?(easy|simple|medium|normal|moderate|hard|difficult|tricky|expert)|level \d+"
    r"|yes|no|true|false|[ynxemh]|[*\u2605\u2b50\u2713\u2714]+",
    re.IGNORECASE,
)
# These name a category, but one of them beside one other word is likelier a thing to draw.
_ALSO_DRAWN = ("orange", "television", "tv")


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell))


def columns_of(rows: list[Row]) -> dict[int, list[str]]:
    """The filled cells of each column that at least half of the rows use."""
    wide = [row for row in rows[:SAMPLE_ROWS] if len(row.filled) > 1]
    columns: dict[int, list[str]] = {}
    for row in wide:
        for index, cell in enumerate(row.cells[:SAMPLE_COLUMNS]):
            columns.setdefault(index, []).extend([cell] if cell else [])
    return {index: cells for index, cells in columns.items() if len(cells) >= len(wide) / 2}


def side_columns(rows: list[Row]) -> set[int]:
    """Those that hold something about the words: points, a date, a level, who thought of it."""
    columns = columns_of(rows)
    # In one row of many words, "1984" is one of them.
    least = 1 if len(rows) == 1 and len(columns) == 2 else 2
    sides = {index for index, cells in columns.items() if len(cells) >= least and _is_side(cells)}
    return sides if sides != set(columns) else set()


def _is_side(cells: list[str]) -> bool:
    remarks = sum(is_figure(cell) or bool(_REMARK.fullmatch(cell)) for cell in cells)
    different = len({cell.casefold() for cell in cells})
    return remarks > len(cells) * 0.6 or different <= len(cells) * 0.7


def category_column(rows: list[Row]) -> int | None:
    """The column in which most rows name a category, where words stand beside it."""
    wide = [row for row in rows[:SAMPLE_ROWS] if len(row.filled) > 1]
    columns = columns_of(wide)
    named = {index: list(filter(category_named, cells)) for index, cells in columns.items()}
    for index, count in Counter({index: len(names) for index, names in named.items()}).most_common():
        cells = columns[index]
        # "Hard" is a category, but not beside "easy".
        if count < len(wide) / 2 or (count < len(cells) and all(map(_REMARK.fullmatch, cells))):
            continue
        in_pairs = all(len(row.filled) == 2 for row in wide)
        if count > 1 or (in_pairs and named[index][0].casefold() not in _ALSO_DRAWN):
            return index
    return None
