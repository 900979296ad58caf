"""The drawing phase of Versus: how long each player has, and who has finished, in a round or in the race."""

from collections.abc import Sequence

from assistant.dialogue.events import BoardShown, Request
from assistant.dialogue.lines import line
from assistant.dialogue.refusal import Refused
from assistant.dialogue.shared import boards, clues, timing, verdicts
from assistant.dialogue.talk import Slots, Talk
from assistant.game.boards import Judge, Result, StartDrawing, StopDrawing
from assistant.game.challenges import Challenge
from assistant.game.outcome import Phase
from assistant.game.versus.state import Finish, Round
from intents.text.manner import Manner


def timed(talk: Talk) -> bool:
    return talk.mode.name == "versus"


def racing(talk: Talk) -> bool:
    return bool(talk.game.round.tiebreak)


def seconds_allowed(talk: Talk, players: Sequence[str] = ()) -> float | None:
    now: Round = talk.game.round
    chosen = talk.preferences
    seconds = chosen.speed_round_seconds if now.challenge is Challenge.SPEED_ROUND else chosen.draw_seconds
    return timing.stretched(talk, seconds, players or now.players) if timed(talk) or now.tiebreak else None


def starts_unannounced(talk: Talk) -> bool:
    return seconds_allowed(talk) is None and not racing(talk)


def drawing_now(talk: Talk) -> bool:
    return talk.phase is Phase.DRAWING or (talk.phase is Phase.READY and starts_unannounced(talk))


def still_drawing(talk: Talk) -> list[str]:
    now: Round = talk.game.round
    finished = {*now.finish_seconds} if now.tiebreak else {*talk.marks.done, *now.handed_in}
    return [name for name in now.players if name not in finished]


def drawers(talk: Talk) -> Sequence[str]:
    under_way = drawing_now(talk) or talk.phase not in (Phase.READY, Phase.OVER)
    return talk.game.round.players if under_way else ()


def finished(talk: Talk) -> set[str]:
    """Those who have handed in, dropped their markers in a race, or used up a shorter allowance."""
    now: Round = talk.game.round
    used = talk.timer.seconds_used - talk.timer.extra_seconds if talk.timer else 0
    out_of_time = (name for name in now.players if 0 < (seconds_allowed(talk, [name]) or 0) <= used)
    return {*now.handed_in, *now.finish_seconds, *out_of_time}


def someone_finished(talk: Talk) -> bool:
    return bool(talk.marks.unnamed_finishes)


def start(talk: Talk, request: Request) -> Talk:
    clues.must_all_have_clues(talk)
    return timing.start(talk.play(StartDrawing()))


def already_started(talk: Talk, request: Request) -> Talk:
    raise Refused("already_started")


def time_passed(talk: Talk, seconds_before: float, seconds_now: float) -> Talk:
    limits = {name: seconds_allowed(talk, [name]) or 0 for name in still_drawing(talk)}
    stopping = [name for name, limit in limits.items() if seconds_before < limit <= seconds_now]
    if stopping and (others := [name for name, limit in limits.items() if limit > seconds_now]):
        return talk.say("versus.some_stop", cue="buzzer", names=stopping, others=others)
    return talk


def time_up(talk: Talk, key: str = "timer.up") -> Talk:
    talk = talk.play(StopDrawing(talk.accessible), line(key, cue="buzzer"))
    if talk.phase is Phase.SHOWING:
        return talk.say("versus.show_first")
    return talk if talk.game.host_keeps_score or racing(talk) else talk.say("versus.own_tokens")


def done(talk: Talk, request: Request) -> Talk:
    clues.must_all_have_clues(talk)
    left = still_drawing(talk)
    if name := request.player or (left[0] if len(left) == 1 and (racing(talk) or request.for_one) else None):
        return _one_is_done(talk, name)
    if racing(talk):
        return talk.marking(unnamed_finishes=(*talk.marks.unnamed_finishes, _seconds_used(talk)))
    if request.for_one and not request.confirmed:
        return talk.ask(line("versus.everyone_done"), request)
    return time_up(talk, "timer.ended")


def may_be_one_voice(talk: Talk, request: Request) -> bool:
    """Whether a "done" would stop everyone's timer without saying that it speaks for them all."""
    return bool(talk.timer) and not (
        racing(talk) or request.player or Manner.FOR_ALL in request.manner or request.for_one
    )


def name_finisher(talk: Talk, request: Request) -> Talk:
    return _one_is_done(talk, request.slots["player"])


def board_shown(talk: Talk, board: BoardShown) -> Talk:
    now: Round = talk.game.round
    if board.sighting.guesses and not board.seat:
        if now.tiebreak and talk.phase is Phase.DRAWING:
            if not now.finish_seconds:
                raise Refused("who_finished")
            talk = talk.play(StopDrawing())
        up = verdicts.up(talk := verdicts.judge_alone(talk))
        # A table that keeps its own score need not tell the host how it did.
        if up and not talk.game.host_keeps_score and now.unjudged[1:] and not now.tiebreak:
            talk = talk.play(Judge(up.by, Result.VOID))
    return boards.shown(
        talk, board, lambda talk, seat: _one_is_done(talk, seat) if drawing_now(talk) else talk
    )


def start_button(talk: Talk, seat: str | None) -> list[Slots]:
    return [] if starts_unannounced(talk) else [{}]


def done_buttons(talk: Talk, seat: str | None) -> list[Slots]:
    """The buttons for finishing. A phone with a pad says that it is done by handing in."""
    if not seat:
        return [{"player": name} for name in still_drawing(talk)] if racing(talk) else [{}]
    return [{"player": seat}] * (seat in still_drawing(talk) and talk.has("camera"))


def _seconds_used(talk: Talk) -> float:
    return talk.timer.seconds_used if talk.timer else 0.0


def _one_is_done(talk: Talk, name: str) -> Talk:
    said = line("versus.one_done", name=name)
    if not racing(talk):
        if name not in talk.game.round.players:
            raise Refused("not_playing", name=name)
        talk = talk.marking(done=talk.marks.done | {name})
        return talk.tell(said) if still_drawing(talk) else time_up(talk, "timer.ended")
    seconds, *later = (*talk.marks.unnamed_finishes, _seconds_used(talk))
    talk = talk.marking(unnamed_finishes=tuple(later[:-1]))
    talk = talk.play(Finish(name, seconds / talk.preferences.stretch_for(name)), said)
    if talk.phase in boards.ASKING:
        return talk.say("tiebreak.order", cue="buzzer", names=talk.game.round.scan_order)
    return talk
