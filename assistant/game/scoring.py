"""Tokens, and the four ways to advance in Versus."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from assistant.game.boards import Result


class Token(StrEnum):
    PLUS = "plus"
    MINUS = "minus"


@dataclass(frozen=True)
class PlaceToken:
    by: str
    token: Token
    on: str


class Way(StrEnum):
    DRAWING = "drawing"
    PLUS = "plus"
    MINUS = "minus"
    AGAINST_THE_ODDS = "against_the_odds"


@dataclass(frozen=True)
class Advance:
    player: str
    # Each way that earned a space, with whose drawing it was about.
    ways: tuple[tuple[Way, str], ...]
    start: int
    end: int


def ways_to_advance(
    player: str, players: Sequence[str], tokens: Sequence[PlaceToken], results: Mapping[str, Result]
) -> tuple[tuple[Way, str], ...]:
    placed = {(token.by, token.token): token.on for token in tokens}
    got = results.get(player) is Result.GOT
    plus, minus = placed.get((player, Token.PLUS), ""), placed.get((player, Token.MINUS), "")
    doubts = [placed.get((other, Token.MINUS)) == player for other in players if other != player]
    earned = (
        (got, Way.DRAWING, player),
        (results.get(plus) is Result.GOT, Way.PLUS, plus),
        (results.get(minus) is Result.MISSED, Way.MINUS, minus),
        (got and bool(doubts) and all(doubts), Way.AGAINST_THE_ODDS, player),
    )
    return tuple((way, drawing) for holds, way, drawing in earned if holds)
