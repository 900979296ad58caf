"""Hosts Practice. The word is open, and the host guesses aloud at whatever the camera sees."""

from collections.abc import Sequence
from typing import ClassVar

from assistant.dialogue.draft import Draft
from assistant.dialogue.events import BoardShown, Glimpse, Request
from assistant.dialogue.lines import Line, line
from assistant.dialogue.match import Match
from assistant.dialogue.modes.base import Mode
from assistant.dialogue.modes.drawing import (
    certainty,
    deck_words,
    drawing_view,
    fresh_word,
    gallery_view,
    result_for,
)
from assistant.dialogue.preferences import Preferences
from assistant.dialogue.table import Reply, Table
from assistant.dialogue.view import Action, Card, PublicView, Side
from assistant.game import practice
from assistant.game.boards import Board, Deal, Result, Sighting, StartDrawing
from assistant.game.outcome import NOT_NOW, Phase, Refusal
from assistant.game.practice import WORDS, EndWord, Game
from models.sketch.vocabulary import spoken
from vision.results import Certainty, Want


class Practice(Mode[Game]):
    name = "practice"
    rules = practice
    SECONDS_PREFERENCE = "practice_seconds"
    ALWAYS = ("options",)
    TOPICS: ClassVar = {
        Phase.READY: ("start", "give_up"),
        Phase.DRAWING: ("timer", "give_up", "done"),
        Phase.OVER: ("over",),
    }

    def __init__(self, table: Table, match: Match[Game]) -> None:
        super().__init__(table, match)
        self._latest = Sighting()
        self._guessed: set[str] = set()

    @classmethod
    def check_players(cls, players: Sequence[str]) -> Refusal | None:
        return Refusal("practice_is_solo") if len(players) > 1 else None

    @classmethod
    def setup_from(cls, draft: Draft, preferences: Preferences) -> practice.Setup:
        return practice.Setup(draft.players[0])

    @property
    def phase(self) -> Phase:
        return self.game.phase

    @property
    def players(self) -> tuple[str, ...]:
        return (self.game.player,)

    def seconds_allowed(self) -> float | None:
        return self.stretched(self.table.preferences.practice_seconds, self.players)

    def watching(self) -> Want:
        return Want.GLIMPSES if self.phase is Phase.DRAWING and not self.clock.stopped else Want.NOTHING

    def hand_in_state(self, seat: str) -> tuple[bool, bool]:
        return self.phase is Phase.DRAWING, False

    def standing(self) -> Line:
        return line("practice.tally", score=self.game.score, count=len(self.game.gallery))

    def prompt(self) -> Line:
        if self.phase is Phase.OVER:
            return line("game.over")
        if self.phase is Phase.DRAWING:
            return line("practice.drawing", word=self.game.word, quiet=True)
        return line("practice.word", cue="ready", word=self.game.word, round=self.game.round)

    def view(self) -> PublicView:
        game, over = self.game, self.phase is Phase.OVER
        latest = Board(game.player, game.round, self._latest) if self._latest.guesses else None
        shown = latest or next(iter(game.gallery[-1:]), None)
        return PublicView(
            mode=self.name,
            phase=self.phase,
            round=game.round,
            title=f"{game.score} of {WORDS}" if over else f"Word {game.round} of {WORDS}",
            scores={game.player: game.score},
            winner=game.player if over else None,
            sides=(Side(game.player, self.options.colours.get(game.player, "")),),
            notice=Card("Draw", (spoken(game.word),)) if game.word else None,
            tally=(
                *(board.result is Result.GOT for board in game.gallery),
                *[None] * (WORDS - len(game.gallery)),
            ),
            drawing=drawing_view(shown) if shown and shown.sighting.guesses and not over else None,
            gallery=gallery_view(game.gallery) if over else (),
        )

    def actions(self, seat: str | None) -> list[Action]:
        start = [Action("Start timer", "start_timer", key="Space")] if self.phase is Phase.READY else []
        return [] if self.phase is Phase.OVER else [*start, Action("Next word", "give_up", key="g")]

    def settle(self) -> None:
        if self.phase is Phase.READY and not self.game.word:
            pool = deck_words(self.options)
            self.play(Deal(self.game.player, fresh_word(pool, self.game.words_dealt, self.table.chance)))

    def glimpsed(self, glimpse: Glimpse) -> None:
        sighting = glimpse.sighting
        # A guess that has gone stale while the host talks is worse than none, but the right one never waits.
        new = sighting.guesses[0][0] not in self._guessed and certainty(sighting) is not Certainty.NO_IDEA
        self._look(sighting, aloud=new and not self.table.speaking)

    def board_shown(self, board: BoardShown) -> Reply:
        if self.phase is Phase.OVER:
            return NOT_NOW
        if not board.sighting.guesses:
            return Refusal(f"board_{board.problem}")
        # A phone's pad sends the drawing at every pause, as a camera would.
        if board.seat:
            self.glimpsed(Glimpse(board.sighting))
        else:
            self._look(board.sighting, aloud=True)
        return None

    def _look(self, sighting: Sighting, *, aloud: bool) -> None:
        self._latest, guess = sighting, sighting.guesses[0][0]
        if result_for(sighting, self.game.word or "") is Result.GOT:
            self._end_word(line("practice.got", cue="right", word=guess), got=True)
        elif aloud:
            self._guessed.add(guess)
            self.table.say(
                "practice.no_idea" if certainty(sighting) is Certainty.NO_IDEA else "practice.guess",
                word=guess,
            )

    def time_up(self) -> None:
        self._end_word(line("practice.time_up", cue="buzzer"))

    def on_start_timer(self, request: Request) -> Reply:
        return self.start_drawing(StartDrawing())

    def on_give_up(self, request: Request) -> Reply:
        return self._end_word(line("practice.given_up"))

    def on_done(self, request: Request) -> Reply:
        if self.phase is not Phase.DRAWING:
            return NOT_NOW
        self.table.say("practice.not_yet")
        return None

    def _end_word(self, said: Line, *, got: bool = False) -> Reply:
        if refusal := self.play(EndWord(got, self._latest), said):
            return refusal
        self._latest, self._guessed = Sighting(), set()
        if self.phase is Phase.OVER:
            key, score = f"practice: {self.game.player.casefold()}", self.game.score
            best = self.table.memory.best_scores.get(key, 0)
            result = "practice.new_best" if score > best else "practice.finished"
            self.table.say(result, cue="win", tally=self.standing(), best=best)
            self.table.memorise(best_scores={**self.table.memory.best_scores, key: max(score, best)})
        return None
