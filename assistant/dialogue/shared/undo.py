"""Takes back one command at a time: a move, a pause or a change of preference alike."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line, wordings
from assistant.dialogue.refusal import Refused
from assistant.dialogue.state.match import Match, Moment
from assistant.dialogue.state.parts import Exchange, History
from assistant.dialogue.state.timer import Run
from assistant.dialogue.talk import Talk


def undo(talk: Talk, request: Request) -> Talk:
    exchanges, past = talk.history.exchanges, talk.match.past
    own = [index for index, exchange in enumerate(exchanges) if request.seat in (None, exchange.seat)]
    if own and own[-1] < len(exchanges) - 1:
        after, undone = _out_of_turn(talk, *exchanges[own[-1] : own[-1] + 2])
    elif own:
        after, undone = before_exchange(talk, own[-1]), past[len(exchanges[-1].match.past) :]
    elif (undone := talk.match.last_step()) and not request.seat:
        after = talk.back_to(len(past) - len(undone)).but(history=History())
    else:
        raise Refused("nothing_to_undo")
    after = after.tell(_telling(undone[0].played.move) if undone else line("undo.done"))
    standing = talk.mode.standing(after)
    return (after if standing == talk.mode.standing(talk) else after.tell(standing)).prompting_again()


def before_exchange(talk: Talk, index: int) -> Talk:
    then, since = talk.history.exchanges[index], talk.history.exchanges[index:]
    timer = talk.timer
    if timer is None or any(exchange.touched_timer for exchange in since):
        timer = then.timer.running() if then.timer and then.timer.run is Run.COUNTING_IN else then.timer
    talk = talk if then.preferences == talk.preferences else talk.prefer(**vars(then.preferences))
    marks = replace(then.marks, errors={})
    return talk.but(
        match=then.match, marks=marks, timer=timer, history=History(talk.history.exchanges[:index])
    )


def _out_of_turn(talk: Talk, own: Exchange, following: Exchange) -> tuple[Talk, Sequence[Moment[Any]]]:
    """Phones play at once, so each can take back its own last move from under the others'."""
    start, end = len(own.match.past), len(following.match.past)
    match: Match[Any] = talk.match.with_moves_replaced(start, end)
    in_time = all(moment.game.phase is talk.phase for moment in talk.match.past[start:])
    if start >= end or not in_time or len(match.past) != len(talk.match.past) - (end - start):
        raise Refused("too_late_to_undo")
    return talk.but(match=match, history=History()), talk.match.past[start:end]


def _telling(move: Any) -> Line:
    key = f"undo.{type(move).__name__}"
    if key not in wordings():
        return line("undo.done")
    return Line(key, {field.name: getattr(move, field.name) for field in fields(move)})
