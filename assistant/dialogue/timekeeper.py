"""Runs the timer aloud: the count-in, the warnings, and the commands that pause and resume it."""

from dataclasses import replace

from assistant.dialogue.effects import Sound
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.table import Reply, Table
from assistant.dialogue.timer import Run, Timer
from assistant.dialogue.view import Action, Clock
from assistant.game.outcome import Refusal

WARNING_SECONDS = 10
TICK_SECONDS = 5
# For those who can't see the timer, it is read out this often as well.
SPOKEN_EVERY_SECONDS = 30
NO_TIMER = Refusal("no_timer")


class Timekeeper:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.timer: Timer | None = None
        self._count_in_line = 0

    @property
    def stopped(self) -> bool:
        return self.timer is not None and self.timer.stopped

    def start(self, seconds: float | None) -> None:
        if seconds is None:
            self.timer = None
            self._table.say("timer.untimed", cue="go")
        else:
            self._count_in(Timer(seconds, seconds, Run.PAUSED), "timer.count_in")

    def fit(self, seconds: float | None) -> None:
        """Match the timer to the game. One that appears after a resume or an undo waits to be started."""
        if seconds is None:
            self.timer = None
        elif self.timer is None:
            self.timer = Timer(seconds, seconds, Run.PAUSED)
        elif seconds != self.timer.total_seconds:
            left = max(seconds - self.timer.seconds_used, min(self.timer.seconds_left, TICK_SECONDS))
            self.timer = Timer(seconds, left, self.timer.run)

    def restore(self, timer: Timer | None) -> None:
        counting_in = timer and timer.run is Run.COUNTING_IN
        self.timer = replace(timer, run=Run.RUNNING) if timer and counting_in else timer

    def line_ended(self, line_id: int) -> None:
        if self.timer and self.timer.run is Run.COUNTING_IN and line_id == self._count_in_line:
            self.timer = replace(self.timer, run=Run.RUNNING)
            self._table.do(Sound("go"))

    def run(self, seconds: float, *, accessible: bool) -> tuple[Timer, Timer] | None:
        """The timer before and after, if it was running."""
        before = self.timer
        if before is None or before.run is not Run.RUNNING:
            return None
        self.timer = now = before.after(seconds)
        mark = now.whole_seconds_left
        if now.seconds_left == 0:
            pass
        elif now.passed(WARNING_SECONDS, before) and now.total_seconds >= 2 * WARNING_SECONDS:
            self._table.tell(line("timer.warning", cue="warning", seconds=WARNING_SECONDS), aside=True)
        elif now.passed(mark, before) and mark <= TICK_SECONDS:
            self._table.do(Sound("tick"))
        elif now.passed(mark, before) and accessible and mark % SPOKEN_EVERY_SECONDS == 0:
            self._table.tell(line("timer.warning", cue="tick", seconds=mark), aside=True)
        return before, now

    def hold(self, run: Run) -> None:
        if self.timer and not self.timer.stopped:
            self.timer = replace(self.timer, run=run)

    def release(self) -> None:
        if self.timer and self.timer.run is Run.HELD:
            self._count_in(self.timer, "timer.resumed")

    def view(self) -> Clock | None:
        timer = self.timer
        return Clock(timer.seconds_left, timer.total_seconds, timer.run is Run.RUNNING) if timer else None

    def actions(self) -> list[Action]:
        if self.timer is None:
            return []
        hold = (
            Action("Resume", "resume_timer", key="p")
            if self.stopped
            else Action("Pause", "pause_timer", key="p")
        )
        return [
            hold,
            Action("Time left", "time_left", group="Ask", key="t"),
            Action("Restart the timer", "restart_timer", group="Put things right"),
        ]

    def on_pause_timer(self, request: Request) -> Reply:
        if self.timer is None:
            return NO_TIMER
        if self.timer.run is Run.PAUSED:
            return Refusal("already_paused")
        self.timer = replace(self.timer, run=Run.PAUSED)
        return None

    def on_resume_timer(self, request: Request) -> Reply:
        if self.timer is None:
            return NO_TIMER
        if not self.timer.stopped:
            return Refusal("already_running", {"seconds": self.timer.whole_seconds_left})
        self._count_in(self.timer, "timer.resumed")
        return None

    def on_restart_timer(self, request: Request) -> Reply:
        if self.timer is None:
            return NO_TIMER
        self.start(self.timer.total_seconds)
        return None

    def on_time_left(self, request: Request) -> Reply:
        if self.timer is None:
            return NO_TIMER
        self._table.say("timer.left", seconds=self.timer.whole_seconds_left)
        return None

    def _count_in(self, timer: Timer, key: str) -> None:
        self.timer = replace(timer, run=Run.COUNTING_IN)
        self._count_in_line = self._table.say(key, seconds=timer.whole_seconds_left)
