"""Takes back one command at a time: a move, a pause or a change of preference alike."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from typing import Any

from assistant.dialogue.lines import Line, line, wordings
from assistant.dialogue.match import Moment
from assistant.dialogue.modes.base import Mode
from assistant.dialogue.preferences import Preferences
from assistant.dialogue.table import Reply
from assistant.dialogue.timer import Timer
from assistant.game.outcome import Refusal

# Moves further back than this, or from before a resume, are still undone: from the match's own past.
REMEMBERED_COMMANDS = 50


@dataclass(frozen=True)
class Before:
    past: Sequence[Moment[Any]]
    preferences: Preferences
    timer: Timer | None
    touched_timer: bool
    seat: str | None


class Undo:
    def __init__(self, mode: Mode[Any]) -> None:
        self._mode = mode
        self._stack: deque[Before] = deque(maxlen=REMEMBERED_COMMANDS)
        self._steps = 0

    def step(self, act: Callable[[], Reply], seat: str | None) -> Reply:
        """Carry out one command, and note how to take it back if it changed anything."""
        mode, steps = self._mode, self._steps
        past, preferences, timer = tuple(mode.match.past), mode.table.preferences, mode.clock.timer
        mode.match.step_is_open = True
        try:
            reply = act()
            moved = not mode.match.step_is_open
        finally:
            mode.match.step_is_open = False
        # A confirmed command has already noted itself.
        if steps == self._steps and (
            moved or (preferences, timer) != (mode.table.preferences, mode.clock.timer)
        ):
            touched_timer = timer != mode.clock.timer or mode.seconds_running() is None
            self._stack.append(Before(past, preferences, timer, touched_timer, seat))
            self._steps += 1
        return reply

    def take_back(self, seat: str | None) -> Reply:
        mode = self._mode
        match, standing = mode.match, mode.standing()
        before = self._stack[-1] if self._stack else None
        if seat and (before is None or before.seat != seat):
            return Refusal("not_your_move")
        if before is None and not match.last_step():
            return Refusal("nothing_to_undo")
        past = before.past if before else match.past[: -len(match.last_step())]
        undone = match.past[len(past) :]
        self._steps += 1
        match.go_back_to(past)
        if before:
            self._stack.pop()
            if before.touched_timer or mode.clock.timer is None:
                mode.clock.restore(before.timer)
            if before.preferences != mode.table.preferences:
                mode.table.prefer(**vars(before.preferences))
        mode.table.tell(_telling(undone[0].played.move) if undone else line("undo.done"))
        if mode.standing() != standing:
            mode.table.tell(mode.standing())
        mode.table.last_prompt = None
        return None


def _telling(move: Any) -> Line:
    key = f"undo.{type(move).__name__}"
    if key not in wordings():
        return line("undo.done")
    return Line(key, {field.name: getattr(move, field.name) for field in fields(move)})
