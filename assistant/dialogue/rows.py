"""The parts that rows of a mode's table are written with: sets of phases, and the buttons on offer."""

from collections.abc import Callable

from assistant.dialogue.talk import Slots, Talk
from assistant.game.outcome import Phase

ALWAYS = tuple(Phase)
IN_PLAY = tuple(phase for phase in Phase if phase not in (Phase.SETUP, Phase.OVER))
READY, DRAWING, TOKENS, VERDICT, OVER = (
    (phase,) for phase in (Phase.READY, Phase.DRAWING, Phase.TOKENS, Phase.VERDICT, Phase.OVER)
)


def button(talk: Talk, seat: str | None) -> list[Slots]:
    return [{}]


def table_button(talk: Talk, seat: str | None) -> list[Slots]:
    return [] if seat else [{}]


def each_player(talk: Talk, seat: str | None) -> list[Slots]:
    return [{"player": name} for name in talk.players if seat in (None, name)]


def each(slot: str, *values: object) -> Callable[[Talk, str | None], list[Slots]]:
    return lambda talk, seat: [{slot: str(value)} for value in values]


def flip(is_on: Callable[[Talk], object]) -> Callable[[Talk, str | None], list[Slots]]:
    return lambda talk, seat: [{"switch": "off" if is_on(talk) else "on"}]
