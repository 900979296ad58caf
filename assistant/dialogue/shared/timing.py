"""Runs the timer aloud: the count-in, the warnings, breaks, and the commands that pause and stretch it."""

from collections.abc import Collection
from dataclasses import replace

from assistant.dialogue.answers.progress import pace
from assistant.dialogue.commands.obeying import carry_out
from assistant.dialogue.effects import Sound
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.refusal import Refused, whole_number
from assistant.dialogue.rows import ALWAYS, DRAWING, READY, button
from assistant.dialogue.state.preferences import SECONDS_RANGE
from assistant.dialogue.state.timer import Run, Timer
from assistant.dialogue.talk import Row, Slots, Talk
from assistant.game.outcome import Phase

WARNING_SECONDS = 10
TICK_SECONDS = 5
# For those who can't see the timer, it is read out this often as well.
SPOKEN_EVERY_SECONDS = 30
USUAL_CHANGE_SECONDS = 15
KIDS_STRETCH = 1.5


def stretched(talk: Talk, seconds: float, players: Collection[str]) -> float | None:
    preferences, seconds = talk.preferences, seconds * (KIDS_STRETCH if talk.options.longer_timers else 1)
    return seconds * max(map(preferences.stretch_for, players)) if preferences.timers else None


def stopped(talk: Talk) -> bool:
    return talk.timer is not None and talk.timer.stopped


def start(talk: Talk) -> Talk:
    talk = talk.noting(just_set_up=False)
    if (seconds := talk.mode.seconds_allowed(talk)) is None:
        return talk.but(timer=None).say("timer.untimed", cue="go")
    return count_in(talk, Timer(seconds, seconds, Run.PAUSED), "timer.count_in")


def count_in(talk: Talk, timer: Timer, key: str = "timer.resumed") -> Talk:
    talk = talk.say(key, seconds=timer.whole_seconds_left)
    return talk.but(timer=replace(timer, run=Run.COUNTING_IN, count_in_line=talk.voice.line_id))


def hold(talk: Talk, run: Run) -> Talk:
    return talk.but(timer=replace(talk.timer, run=run)) if talk.timer and not talk.timer.stopped else talk


def fit(talk: Talk) -> Talk:
    """Match the timer to the game. One that appears after a resume or an undo waits to be started."""
    timer, seconds = talk.timer, talk.mode.seconds_allowed(talk) if talk.phase is Phase.DRAWING else None
    if seconds is None:
        return talk.but(timer=None) if timer else talk
    if timer is None:
        return talk.but(timer=Timer(seconds, seconds, Run.PAUSED))
    if (total := seconds + timer.extra_seconds) == timer.total_seconds:
        return talk
    left = max(total - timer.seconds_used, min(timer.seconds_left, TICK_SECONDS))
    return talk.but(timer=replace(timer, total_seconds=total, seconds_left=left))


def line_ended(talk: Talk, line_id: int) -> Talk:
    if talk.timer and talk.timer.run is Run.COUNTING_IN and line_id == talk.timer.count_in_line:
        return talk.but(timer=talk.timer.running()).do(Sound("go"))
    return talk


def run(talk: Talk, seconds: float) -> Talk:
    before = talk.timer
    if before is None or before.run is not Run.RUNNING:
        return talk
    now = before.after(seconds)
    talk, mark = talk.but(timer=now), now.whole_seconds_left
    talk = talk.mode.time_passed(talk, *(timer.seconds_used - now.extra_seconds for timer in (before, now)))
    if now.seconds_left == 0:
        return talk.mode.time_up(talk.but(timer=None, question=None))
    if now.passed(WARNING_SECONDS, before) and now.total_seconds >= 2 * WARNING_SECONDS:
        return talk.tell(line("timer.warning", cue="warning", seconds=WARNING_SECONDS), aside=True)
    if now.passed(mark, before) and mark <= TICK_SECONDS:
        return talk.do(Sound("tick"))
    if now.passed(mark, before) and talk.accessible and mark % SPOKEN_EVERY_SECONDS == 0:
        return talk.tell(line("timer.warning", cue="tick", seconds=mark), aside=True)
    return talk


def _timer(talk: Talk) -> Timer:
    if talk.timer is None:
        raise Refused("no_timer")
    return talk.timer


def _pause(talk: Talk, request: Request) -> Talk:
    if _timer(talk).run is Run.PAUSED:
        return _take_break(talk, request)
    return talk.but(timer=replace(_timer(talk), run=Run.PAUSED), waiting=replace(talk.waiting, on_break=True))


def resume(talk: Talk, request: Request) -> Talk:
    if not _timer(talk).stopped:
        raise Refused("already_running", seconds=_timer(talk).whole_seconds_left)
    return count_in(talk, _timer(talk))


def _time_left(talk: Talk, request: Request) -> Talk:
    if talk.phase is Phase.READY and (seconds := talk.mode.seconds_allowed(talk)):
        # With no timer running, "how long to go?" may as well be about the game.
        return talk.say("timer.will_have", seconds=round(seconds)).tell(*pace(talk))
    return talk.say("timer.left", seconds=_timer(talk).whole_seconds_left)


def _change_time(talk: Talk, request: Request) -> Talk:
    """Adds seconds to the running timer or takes them off. With none running, it changes every round's."""
    seconds = whole_number(
        request.slots.get("seconds", str(USUAL_CHANGE_SECONDS)), 1, SECONDS_RANGE[1], "seconds"
    )
    change = seconds if request.intent == "add_time" else -seconds
    if not (timer := talk.timer):
        usual = getattr(talk.preferences, talk.mode.seconds_preference)
        return carry_out(talk, request.meaning("set_seconds", seconds=str(usual + change)))
    if timer.seconds_left + change < 1:
        raise Refused("too_little_time", seconds=timer.whole_seconds_left)
    total, left, extra = (
        part + change for part in (timer.total_seconds, timer.seconds_left, timer.extra_seconds)
    )
    timer = replace(timer, total_seconds=total, seconds_left=left, extra_seconds=extra)
    key = "timer.added" if change > 0 else "timer.removed"
    return talk.but(timer=timer).say(key, seconds=seconds, left=timer.whole_seconds_left)


def _take_break(talk: Talk, request: Request) -> Talk:
    return talk.but(waiting=replace(talk.waiting, on_break=True)).say("game.break")


def _timed(talk: Talk) -> bool:
    return talk.timer is not None


def _if_stopped(talk: Talk, seat: str | None) -> list[Slots]:
    return [{}] * stopped(talk)


def _if_running(talk: Talk, seat: str | None) -> list[Slots]:
    return [{}] * (not stopped(talk))


ROWS = (
    Row("start_timer", DRAWING, resume, when=stopped, otherwise="already_started"),
    Row("pause_timer", DRAWING, _pause, _if_running, _timed, otherwise="no_timer"),
    Row("resume_timer", DRAWING, resume, _if_stopped, _timed, otherwise="no_timer"),
    Row("restart_timer", DRAWING, lambda talk, request: start(talk), button, _timed, otherwise="no_timer"),
    Row("time_left", DRAWING, _time_left, button, _timed, otherwise="no_timer"),
    Row("time_left", (*READY, *DRAWING), _time_left),
    Row("add_time", DRAWING, _change_time, button, _timed, "timing", otherwise="no_timer"),
    Row("add_time", (Phase.SETUP, *READY), _change_time),
    Row("remove_time", DRAWING, _change_time, when=_timed, otherwise="no_timer"),
    Row("remove_time", (Phase.SETUP, *READY), _change_time),
    Row("take_break", ALWAYS, _take_break, when=lambda talk: not _timed(talk)),
)
