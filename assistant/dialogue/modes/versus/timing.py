"""The drawing stage of Versus: how long each player has, and who has finished, in a round or in the race."""

from collections.abc import Sequence
from typing import ClassVar

from assistant.dialogue.events import BoardShown, Request, Source
from assistant.dialogue.lines import line
from assistant.dialogue.match import Match
from assistant.dialogue.modes.scanning import ASKING_FOR_BOARDS
from assistant.dialogue.modes.versus.tokens import Tokens
from assistant.dialogue.table import Reply, Table
from assistant.game.boards import StartDrawing, StopDrawing
from assistant.game.challenges import Challenge
from assistant.game.outcome import Phase, Refusal
from assistant.game.versus.state import CloseTokens, Finish, Game, Round
from intents.words import plain_words

# With one of these, "done" speaks for the whole table.
EVERYONE = {"we", "we're", "we've", "everyone", "everybody", "all", "down"}


class Timing(Tokens):
    timed: ClassVar[bool] = True

    def __init__(self, table: Table, match: Match[Game]) -> None:
        super().__init__(table, match)
        self._done: set[str] = set()
        # Markers dropped in the tie-break by someone who gave no name.
        self._unnamed_finishes: list[float] = []

    @property
    def now(self) -> Round:
        return self.game.round

    @property
    def drawing_now(self) -> bool:
        return self.stage is Phase.DRAWING or (self.stage is Phase.READY and self._starts_unannounced)

    @property
    def _starts_unannounced(self) -> bool:
        return self.seconds_allowed() is None and not self.now.tiebreak

    def seconds_allowed(self) -> float | None:
        return self._seconds_for(self.now.players)

    def _seconds_for(self, players: Sequence[str]) -> float | None:
        preferences = self.table.preferences
        speedy = self.now.challenge is Challenge.SPEED_ROUND
        seconds = preferences.speed_round_seconds if speedy else preferences.draw_seconds
        return self.stretched(seconds, players) if self.timed or self.now.tiebreak else None

    def time_passed(self, seconds_before: float, seconds_now: float) -> None:
        limits = {name: self._seconds_for([name]) or 0 for name in self.awaited()}
        stopping = [name for name, limit in limits.items() if seconds_before < limit <= seconds_now]
        if stopping and (others := [name for name, limit in limits.items() if limit > seconds_now]):
            self.table.say("versus.some_stop", cue="buzzer", names=stopping, others=others)

    def time_up(self) -> None:
        self._stop_drawing("timer.up")

    def _stop_drawing(self, key: str) -> Reply:
        if refusal := self.play(StopDrawing(self.accessible), line(key, cue="buzzer")):
            return refusal
        if self.stage is Phase.SHOWING:
            self.table.say("versus.show_first")
        elif not self.game.host_keeps_score and not self.now.tiebreak:
            self.table.say("versus.own_tokens")
        return None

    def board_shown(self, board: BoardShown) -> Reply:
        if self.now.tiebreak and self.stage is Phase.DRAWING and board.sighting.guesses and not board.seat:
            if not self.now.finish_seconds:
                return Refusal("who_finished")
            self.play(StopDrawing())
        return super().board_shown(board)

    def handed_in(self, seat: str) -> Reply:
        if self.drawing_now and seat not in {*self._done, *self.now.finish_seconds}:
            return self._one_is_done(seat)
        return None

    def on_start_timer(self, request: Request) -> Reply:
        return self.start_drawing(StartDrawing())

    def on_done(self, request: Request) -> Reply:
        if not self.drawing_now:
            return self.play(CloseTokens())
        if name := self.dealer.awaited or self.code_owed_by:
            return Refusal("no_clue_yet", {"name": name})
        if name := request.slots.get("player", request.seat):
            return self._one_is_done(name)
        if self.now.tiebreak and len(self.awaited()) == 1:
            return self._one_is_done(self.awaited()[0])
        if self.now.tiebreak:
            self._unnamed_finishes.append(self._seconds_used)
            return None
        words = set(plain_words(request.text))
        one_voice = not words & EVERYONE and (self.clock.timer is not None or len(words) > 1)
        if request.source is Source.VOICE and one_voice and not request.woken:
            self.table.ask(line("versus.everyone_done"), lambda: self._stop_drawing("timer.ended"))
            return None
        return self._stop_drawing("timer.ended")

    def on_pick(self, request: Request) -> Reply:
        return (
            self._one_is_done(request.slots["player"]) if self._unnamed_finishes else super().on_pick(request)
        )

    @property
    def _seconds_used(self) -> float:
        return self.clock.timer.seconds_used if self.clock.timer else 0.0

    def _one_is_done(self, name: str) -> Reply:
        if not self.now.tiebreak:
            self._done.add(name)
            if self._done >= set(self.now.players):
                return self._stop_drawing("timer.ended")
            self.table.say("versus.one_done", name=name)
            return None
        seconds = self._unnamed_finishes.pop(0) if self._unnamed_finishes else self._seconds_used
        fair_seconds = seconds / self.table.preferences.stretch_for(name)
        if refusal := self.play(Finish(name, fair_seconds), line("versus.one_done", name=name)):
            return refusal
        if self.stage in ASKING_FOR_BOARDS:
            self.table.say("tiebreak.order", cue="buzzer", names=self.now.scan_order)
        return None
