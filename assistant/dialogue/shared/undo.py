"""Takes back one command at a time: a move, a pause or a change of preference alike."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line, wordings
from assistant.dialogue.refusal import Refused
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.state.match import Moment
from assistant.dialogue.state.parts import Exchange, History
from assistant.dialogue.state.preferences import Options
from assistant.dialogue.state.timer import Run
from assistant.dialogue.talk import Talk
from assistant.game.outcome import Refusal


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
    no_move = "undo.Forfeit" if after.marks.fouls < talk.marks.fouls else "undo.done"
    after = after.tell(_telling(undone[0].played.move) if undone else line(no_move))
    standing = talk.mode.standing(after)
    return (after if standing == talk.mode.standing(talk) else after.tell(standing)).prompting_again()


def before_exchange(talk: Talk, index: int) -> Talk:
    """Returns the talk as it was before a command. A timer that none of them touched runs on."""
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
    """Takes a phone's last move out from under the others', since phones play at once."""
    start, end = len(own.match.past), len(following.match.past)
    undone, later = talk.match.past[start:end], talk.match.past[end:]
    amended = talk.match.amended(start, end)
    in_time = all(moment.game.phase is talk.phase for moment in (*undone, *later))
    # Options and drafts are saved whole, so a later one would bring the change back.
    copied = {Options, Draft} & _kinds(undone) & _kinds(later)
    if not undone or not in_time or copied or isinstance(amended, Refusal) or amended.dropped:
        raise Refused("too_late_to_undo")
    return talk.but(match=amended.match, history=History()), undone


def _kinds(moments: Sequence[Moment[Any]]) -> set[type]:
    return {type(moment.played.move) for moment in moments}


def _telling(move: Any) -> Line:
    key = f"undo.{type(move).__name__}"
    if key not in wordings():
        return line("undo.done")
    return Line(key, {field.name: getattr(move, field.name) for field in fields(move)})
