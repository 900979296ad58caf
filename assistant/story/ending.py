"""A finished game of any mode, looked back on. `moves` are those between the states."""

from collections.abc import Sequence
from typing import Any

from assistant.game import classic as classic_rules
from assistant.game import coop, practice
from assistant.story import classic, guesses, together, versus
from assistant.story.remark import Award, Remark


def recap(games: Sequence[Any], moves: Sequence[object]) -> list[Remark]:
    match game := games[-1]:
        case classic_rules.Game():
            return classic.recap(games, moves)
        case coop.Game() | practice.Game():
            # The score is already the count of what the AI got.
            return guesses.memorable(game.gallery)
    return versus.recap(games)


def awards(games: Sequence[Any], moves: Sequence[object]) -> tuple[Award, ...]:
    """Returns one award for each player, in seating order."""
    match game := games[-1]:
        case classic_rules.Game():
            return classic.awards(games, moves)
        case coop.Game():
            return together.coop_awards(game)
        case practice.Game():
            return together.practice_awards(game)
    return versus.awards(games)
