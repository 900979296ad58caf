"""Plays the pages' interludes one after another, each for its time and with its own captions."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from assistant.dialogue.effects import Say
from assistant.dialogue.state.match import Match
from assistant.dialogue.state.parts import History
from assistant.dialogue.talk import Talk
from assistant.dialogue.views import interludes
from assistant.dialogue.views.interludes import LEAST_SECONDS, Interlude
from assistant.dialogue.views.public import seat_view
from assistant.dialogue.views.view import PublicView, Scene, SeatView
from assistant.game.outcome import Phase

# An interlude waits for the voice to finish its lines, but no longer than this past its own time.
VOICE_WAIT_SECONDS = 10.0
VERDICT_CUES = ("right", "wrong", "refused", "buzzer")


@dataclass(frozen=True)
class Shot:
    """What the pages show now, and the lines that may now be captioned."""

    public: PublicView
    seats: Sequence[SeatView]
    lines: Sequence[Say]


@dataclass
class _Queued:
    interlude: Interlude
    lines: Sequence[Say]
    began_at: float | None = None


class Director:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._queue: deque[_Queued] = deque()
        # What has been said about the present, which must not be read over an interlude that leads up to it.
        self._lines: list[Say] = []
        self._new_lines: list[Say] = []
        self._match: Match[Any] | None = None
        self._history = History()

    @property
    def is_busy(self) -> bool:
        return bool(self._queue)

    def said(self, line: Say) -> None:
        self._new_lines.append(line)

    def shot(self, talk: Talk, public: PublicView) -> Shot:
        seats = [seat_view(talk, seat, public) for seat in public.seats]
        released = self._follow(talk, public)
        while self._queue:
            first = self._queue[0]
            if first.began_at is None:
                first.began_at, released = self._now(), [*released, *first.lines]
            if not self._is_over(first, talk):
                on_phones = [first.interlude.on_phone(seat) for seat in seats]
                return Shot(first.interlude.on_table(public), on_phones, released)
            self._queue.popleft()
        released, self._lines = [*released, *self._lines], []
        return Shot(public, seats, released)

    def _is_over(self, queued: _Queued, talk: Talk) -> bool:
        late = self._now() - (queued.began_at or 0) - LEAST_SECONDS[queued.interlude.scene]
        spoken = talk.voice.unfinished.isdisjoint(line.line_id for line in queued.lines)
        return late >= (0 if spoken else VOICE_WAIT_SECONDS)

    def _follow(self, talk: Talk, view: PublicView) -> list[Say]:
        """Queues what the latest moves have earned. Returns the lines of any interludes that they cut."""
        before, exchanges = self._match, talk.history.exchanges
        at_the_table = talk.history is not self._history and bool(exchanges) and exchanges[-1].seat is None
        self._match, self._history = talk.match, talk.history
        same_game = before is not None and before.opening is talk.match.opening
        went_on = bool(same_game and before and not before.since(talk.match))
        # The table has gone back, or has chosen to go on.
        is_cut = _is_urgent(talk, view) or not went_on or (at_the_table and talk.match is not before)
        released = self._cut() if is_cut else []
        lines, self._new_lines = self._new_lines, []
        if before and same_game and not _is_urgent(talk, view):
            earned = interludes.earned(talk, view, len(before.past)) if went_on else []
            ends = talk.phase is Phase.OVER and before.game.phase is not Phase.OVER
            for interlude in [*earned, *(interludes.ending(view) if ends else ())]:
                count = _own_lines(interlude.scene, lines)
                self._queue.append(_Queued(interlude, [*self._lines, *lines[:count]]))
                self._lines, lines = [], lines[count:]
        self._lines += lines
        return released

    def _cut(self) -> list[Say]:
        unshown = [line for queued in self._queue if queued.began_at is None for line in queued.lines]
        released, self._lines = [*unshown, *self._lines], []
        self._queue.clear()
        return released


def _is_urgent(talk: Talk, view: PublicView) -> bool:
    """Whether the present can't wait: a timer runs, or the table has asked for something, or is asked."""
    asked = talk.question or view.lesson or view.gallery_asked or (view.drawing and view.drawing.region)
    return bool(asked or view.shown_clue or talk.phase is Phase.DRAWING)


def _own_lines(scene: Scene, lines: Sequence[Say]) -> int:
    """How many of these lines, from the first, belong to this scene. The last is the next prompt."""
    cues = [line.cue for line in lines]
    if scene in (Scene.REVEAL, Scene.ANSWER):
        return next((at for at, cue in enumerate(cues, 1) if cue in VERDICT_CUES), 0)
    all_but_the_prompt = max(len(lines) - 1, 0)
    if scene is Scene.RESULT:
        return next((at for at, cue in enumerate(cues) if cue in ("win", "ready")), all_but_the_prompt)
    return all_but_the_prompt
