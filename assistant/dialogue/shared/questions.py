"""Answers to a question of the host's own, which come before anything else in every table."""

from collections.abc import Callable
from dataclasses import replace

from assistant.dialogue.commands.labels import action_for
from assistant.dialogue.commands.obeying import obey
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.refusal import Refused
from assistant.dialogue.rows import ALWAYS
from assistant.dialogue.state.parts import Question
from assistant.dialogue.talk import Row, Slots, Talk
from assistant.game.scoring import Token


def offer(talk: Talk, requests: tuple[Request, ...]) -> Talk:
    asked = line("missed.did_you_mean", labels=[action_for(requests[0].intent, requests[0].slots).label])
    return talk.but(question=Question(asked, requests[:1], others=requests[1:]))


def _close(talk: Talk, request: Request) -> tuple[Talk, Question]:
    assert talk.question
    if request.seat and (talk.question.for_table or talk.question.yes[0].seat != request.seat):
        raise Refused("not_your_move")
    return talk.but(question=None), talk.question


def _yes(talk: Talk, request: Request) -> Talk:
    talk, question = _close(talk, request)
    return obey(talk, question.yes)


def _no(talk: Talk, request: Request) -> Talk:
    talk, question = _close(talk, request)
    if question.others:
        return offer(talk, question.others)
    return obey(talk, question.no) if question.no else talk.say("game.okay")


def _unsure(talk: Talk, request: Request) -> Talk:
    """Answers a shrug: with no, except that a saved game is better taken up than left."""
    return _yes(talk, request) if talk.question and talk.question.patient else _no(talk, request)


def _complete(talk: Talk, request: Request) -> Talk:
    talk, question = _close(talk, request)
    (value,) = request.slots.values()
    half = replace(question.yes[0], follows=False, then=None)
    return obey(talk, [half.with_slots(**{str(question.missing): value})])


def _wanting(*slots: str | None) -> Callable[[Talk], bool]:
    return lambda talk: talk.question is not None and talk.question.missing in slots


def _answers(talk: Talk, seat: str | None) -> list[Slots]:
    assert talk.question
    if seat and (talk.question.for_table or talk.question.yes[0].seat != seat):
        return []
    match talk.question.missing:
        case "token":
            return [{"token": token} for token in Token]
        case "on" | "player":
            return [{"player": name} for name in talk.players if name != talk.question.yes[0].slots.get("by")]
    return [{}]


def _answering(intent: str, act: Callable[[Talk, Request], Talk], topic: str, *slots: str | None) -> Row:
    otherwise = "no_question" if topic == "confirm" else "not_asked"
    return Row(intent, ALWAYS, act, _answers, _wanting(*slots), topic, otherwise, interrupts=True)


ROWS = (
    _answering("yes", _yes, "confirm", None),
    _answering("no", _no, "confirm", None),
    _answering("pick", _complete, "pick", "player", "on"),
    _answering("pick_token", _complete, "pick_token", "token"),
    _answering("name_players", _complete, "names", "name"),
    Row("no", ALWAYS, _no, when=_wanting("player", "on", "token", "name"), topic="confirm", interrupts=True),
    Row(
        "you_choose",
        ALWAYS,
        _unsure,
        when=_wanting(None),
        topic="shrug",
        otherwise="no_question",
        answers=True,
        interrupts=True,
    ),
)
