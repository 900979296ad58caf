"""Reads an owner's own Classic board: its squares in order, from Start to Finish."""

import re
from pathlib import Path

from assistant.decks.categories import Category, category_named
from assistant.decks.rows import Row, read_rows
from assistant.decks.text_files import quoted, wrong_line
from assistant.game.classic.track import Square, Track
from models.errors import Problem

MOST_SQUARES = 500

_MARK = re.compile(r"\b(all ?play|ap|wild|start|finish)\b")
_FILLER = re.compile(r"\b(\d+|square|space|normal|plain)\b")
_HEADER = re.compile(r"\b(colou?rs?|category|board|track)\b")
_HELP = 'Write a colour, a colour and "All Play", or "Wild".'


def read_track(path: str | Path) -> Track:
    path = Path(path)
    squares: list[Square] = []
    finished_at = None
    for row in read_rows(path):
        if row.filled[0].startswith("#") or (not squares and _HEADER.search(" ".join(row.cells).casefold())):
            continue
        for category, marks in _squares(row, path):
            if finished_at:
                raise wrong_line(path, row.line, f"Finish was on line {finished_at}, and must come last.")
            if "finish" in marks:
                finished_at = row.line
            if not category and "wild" not in marks:
                category = (
                    Category.OBJECT if "start" in marks else Category.CATCH_ALL if finished_at else None
                )
                if not category:
                    raise wrong_line(path, row.line, f"this square has no colour. {_HELP}")
            squares.append(Square(None if "wild" in marks else category, "all play" in marks))
            if len(squares) > MOST_SQUARES:
                raise wrong_line(path, row.line, f"the track passes the limit of {MOST_SQUARES} squares.")
    if len(squares) < 2:
        raise Problem(f"{path} needs at least a Start and a Finish. Put one square on each line. {_HELP}")
    return (*squares[:-1], Square(squares[-1].category, all_play=True))


def _squares(row: Row, path: Path) -> list[tuple[Category | None, set[str]]]:
    """Reads the squares of one row. A cell that says only "All Play" belongs to the colour beside it."""
    squares: list[tuple[Category | None, set[str]]] = []
    for cell in row.filled:
        words = _FILLER.sub("", re.sub(r"[\W_]+", " ", cell.casefold()))
        marks = {"all play" if mark.startswith("a") else mark for mark in _MARK.findall(words)}
        name = _MARK.sub("", words).strip()
        category = category_named(name)
        if name and not category:
            raise wrong_line(path, row.line, f"{quoted(cell)} is not a square. {_HELP}")
        coloured = bool(category) or "wild" in marks
        if squares and not (coloured and (squares[-1][0] or "wild" in squares[-1][1])):
            squares[-1] = (squares[-1][0] or category, squares[-1][1] | marks)
        elif coloured or marks:
            squares.append((category, marks))
    return squares
