"""The squares of a Classic board, and the project's own layout."""

from dataclasses import dataclass

from assistant.decks.categories import Category


@dataclass(frozen=True)
class Square:
    # None on a Wild square.
    category: Category | None
    all_play: bool = False


# From Start, at index 0, to Finish, which is All Play.
Track = tuple[Square, ...]

STANDARD_SQUARES = 40
# Each colour has one All Play before Finish. Uneven gaps keep any one roll from being the best throughout.
_ALL_PLAY_AT = (4, 9, 15, 20, 25, 32)
_WILD_AT = (12, 23, 36)


def standard_track(finish: int = STANDARD_SQUARES) -> Track:
    """Returns a track of the six colours in turn. A longer one repeats the pattern."""
    colours = list(Category)
    squares: list[Square] = []
    coloured = 0
    for index in range(finish):
        place = index % STANDARD_SQUARES
        if place in _WILD_AT:
            squares.append(Square(None))
        else:
            squares.append(Square(colours[coloured % len(colours)], place in _ALL_PLAY_AT))
            coloured += 1
    return (*squares, Square(Category.CATCH_ALL, all_play=True))
