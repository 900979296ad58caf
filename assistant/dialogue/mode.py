"""What a mode is: a table from stage and intent to a plain function, and a few more functions.

A row's function only makes its move and acknowledges it. After every event the mode may `settle`, and its
`prompt` is said if that has changed, so a resumed game, an undo and two moves in a breath need no code.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from assistant.dialogue.draft import Draft
from assistant.dialogue.events import BoardShown, Glimpse, Request, Said
from assistant.dialogue.lines import Line
from assistant.dialogue.match import Rules
from assistant.dialogue.preferences import Preferences
from assistant.dialogue.state import Secret
from assistant.dialogue.view import PublicView
from assistant.game.outcome import Phase, Refusal
from intents.expectation import Expectation
from vision.results import Want

if TYPE_CHECKING:
    from assistant.dialogue.talk import Talk

Slots = Mapping[str, str]
ALWAYS = tuple(Phase)
IN_PLAY = tuple(phase for phase in Phase if phase not in (Phase.SETUP, Phase.OVER))
READY, DRAWING, TOKENS, VERDICT, OVER = (
    (phase,) for phase in (Phase.READY, Phase.DRAWING, Phase.TOKENS, Phase.VERDICT, Phase.OVER)
)


class Refused(Exception):
    """Drops all that a command has done so far. It never leaves `step`, which says `refused.<reason>`."""

    def __init__(self, reason: str, /, **details: object) -> None:
        self.line = Line(f"refused.{reason}", details, cue="refused")


def refuse(refusal: Refusal | None) -> None:
    if refusal:
        raise Refused(refusal.reason, **refusal.details)


def whole_number(digits: str, least: int, most: int, of: str) -> int:
    digits = digits.strip()
    if not (digits.isdecimal() and len(digits) <= len(str(most)) and least <= int(digits) <= most):
        raise Refused(f"{of}_range", least=least, most=most)
    return int(digits)


def unchanged(talk: Talk, *_: object) -> Talk:
    return talk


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


@dataclass(frozen=True)
class Row:
    """The first row that is live for an intent answers it."""

    intent: str
    stages: Collection[Phase]
    act: Callable[[Talk, Request], Talk]
    # The slots of each of its buttons, for one seat or for the table.
    offers: Callable[[Talk, str | None], Iterable[Slots]] = lambda talk, seat: ()
    when: Callable[[Talk], object] = lambda talk: True
    # The short answers that it brings to life.
    topic: str | None = None
    # Why it is refused while it isn't live, where the stage alone wouldn't explain that.
    otherwise: str | None = None
    # It answers the host's open question, so it needs no wake word, whatever the intent's usual rule.
    answers: bool = False
    # The same, and its buttons are what the host is waiting for, whatever their usual group.
    awaited: bool = False
    # While it has buttons, those that later rows wait for are left out.
    interrupts: bool = False


@dataclass(frozen=True)
class Mode:
    name: str
    rules: Rules
    table: tuple[Row, ...]
    # What the host is waiting for. It must hold no secret.
    prompt: Callable[[Talk], Line]
    standing: Callable[[Talk], Line]
    # The mode's part of the public view.
    view: Callable[[Talk], PublicView]

    # Beginning
    setup_from: Callable[[Draft, Preferences], Any] = lambda draft, preferences: draft
    check_players: Callable[[Sequence[str]], Refusal | None] = lambda players: None
    # What a rematch keeps beyond the players and options.
    rematch: Callable[[Any], Draft] = lambda game: Draft()
    welcome: Callable[[Talk], Talk] = unchanged
    spare_seats: tuple[str, ...] = ()

    # Where things stand
    stage: Callable[[Any], Phase] = lambda game: game.phase
    # What "where are we?" adds to the standing.
    details: Callable[[Talk], Sequence[Line]] = lambda talk: ()
    awaited: Callable[[Talk], Sequence[str]] = lambda talk: ()
    secrets: Callable[[Talk], Mapping[str, Secret]] = lambda talk: {}
    # Players are drawing, which in Free Play needs no start.
    drawing_now: Callable[[Talk], bool] = lambda talk: talk.stage is Phase.DRAWING
    may_hand_in: Callable[[Talk, str], bool] = lambda talk, seat: False
    # The stages in which people shout or dictate.
    crowded: Collection[Phase] = ()
    listening: Callable[[Talk, Expectation], Expectation] = lambda talk, expected: expected
    watching: Callable[[Talk], Want] = lambda talk: Want.NOTHING

    # The timer. Its length is for the drawing that is next or under way, and None for no timer.
    seconds_allowed: Callable[[Talk], float | None] = lambda talk: None
    seconds_preference: str = "draw_seconds"
    time_passed: Callable[[Talk, float, float], Talk] = unchanged
    time_up: Callable[[Talk], Talk] = unchanged
    # Seconds have passed while the host was silent, with or without a timer.
    waited: Callable[[Talk, float], Talk] = unchanged

    # Makes the moves that need nobody, such as dealing. It must be harmless to call again.
    settle: Callable[[Talk], Talk] = unchanged
    announce: Callable[[Talk, Any], Talk] = unchanged
    # A secret that went one way must never go another, so a change of route first takes it back.
    take_back_secrets: Callable[[Talk, Sequence[str]], Talk] = unchanged
    board_shown: Callable[[Talk, BoardShown], Talk] | None = None
    glimpsed: Callable[[Talk, Glimpse], Talk] = unchanged
    # Words that are no command. None where the mode has no use for them.
    overheard: Callable[[Talk, Said], Talk | None] = lambda talk, said: None
