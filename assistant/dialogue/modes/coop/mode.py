"""Hosts Co-Op: as announcer and referee for a pair, or as the clue giver for any number."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from assistant.dialogue.draft import Draft, HaveCards, HaveHolder, SetupQuestion, WhichClueColour, WhichRoute
from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line
from assistant.dialogue.modes.coop.refereeing import Refereeing
from assistant.dialogue.modes.drawing import drawing_view, fresh_word, gallery_view
from assistant.dialogue.preferences import Preferences
from assistant.dialogue.table import Reply
from assistant.dialogue.view import Action, Card, PublicView, Side
from assistant.game import coop
from assistant.game.boards import Board, Deal, StartDrawing, StopDrawing
from assistant.game.coop import PAIR, PLAYERS_WIN, ROUNDS, CardTurned, Game, SetGiver
from assistant.game.outcome import Phase, Refusal
from assistant.game.versus.state import MAX_PLAYERS
from assistant.recipes import recipes
from intents.expectation import Expectation
from vision.results import Want

CARDS_TO_WIN = ROUNDS // 2 + 1
# The host holds the clue under this name when it dictates.
HOST = ""


class Coop(Refereeing):
    name = "coop"
    rules = coop
    SECONDS_PREFERENCE = "coop_seconds"
    ALWAYS = ("coop", "options")
    CROWDED = (Phase.DRAWING,)
    TOPICS: ClassVar = {
        Phase.READY: ("start", "camera", "coop_ready"),
        Phase.DRAWING: ("timer", "done", "camera"),
        Phase.SCANNING: ("boards", "camera"),
        Phase.VERDICT: ("yes_no", "reveal", "boards", "camera"),
        Phase.OVER: ("over",),
    }

    @classmethod
    def questions(cls) -> Sequence[SetupQuestion]:
        return HaveCards(), WhichRoute(), WhichClueColour(), HaveHolder()

    @classmethod
    def needs_clues(cls, draft: Draft) -> bool:
        return len(draft.players) == PAIR and not draft.extras.get("host_gives")

    @classmethod
    def check_players(cls, players: Sequence[str]) -> Refusal | None:
        return Refusal("too_many", {"most": MAX_PLAYERS}) if len(players) > MAX_PLAYERS else None

    @classmethod
    def setup_from(cls, draft: Draft, preferences: Preferences) -> coop.Setup:
        return coop.Setup(draft.players, bool(draft.extras.get("host_gives")))

    def draft_for_rematch(self) -> Draft:
        return replace(super().draft_for_rematch(), extras={"host_gives": self.game.host_gives})

    def welcome(self) -> None:
        self.table.say("coop.welcome_mystery" if self.game.host_gives else "coop.welcome", names=self.players)
        if best := self.table.memory.best_scores.get(self._score_key):
            self.table.say("coop.best_so_far", best=best)

    @property
    def phase(self) -> Phase:
        return self.game.phase

    @property
    def players(self) -> tuple[str, ...]:
        return self.game.players

    @property
    def clues(self) -> Mapping[str, str | None]:
        giver = self.game.giver
        return {giver: self.game.clue} if giver and not self.game.winner else {}

    @property
    def words_dealt(self) -> Sequence[str]:
        return self.game.words_dealt

    @property
    def boards(self) -> Mapping[str, Board]:
        return self.game.boards

    @property
    def boards_owed(self) -> Sequence[str]:
        return () if self.phase in (Phase.READY, Phase.OVER) else self.game.unjudged

    @property
    def _score_key(self) -> str:
        return "coop: " + ", ".join(sorted(name.casefold() for name in self.players))

    def board_in(self, game: Game, player: str) -> Board | None:
        return game.boards.get(player)

    def known_clue(self, player: str) -> str | None:
        return self.game.clue

    def judges(self, player: str) -> Sequence[str]:
        return self.players

    def keeps_clue_back(self, player: str) -> bool:
        return self.game.unjudged != [player]

    def word_pool(self) -> Sequence[str]:
        """Words with a recipe, so that there is a hint to give."""
        deck = super().word_pool()
        return deck if self.options.words else [word for word in deck if word in recipes()]

    def seconds_allowed(self) -> float | None:
        return (
            None
            if self.game.host_gives
            else self.stretched(self.table.preferences.coop_seconds, self.players)
        )

    def expectation(self) -> Expectation:
        expected = super().expectation()
        if self._dictating:
            return replace(expected, topics=expected.topics - {"timer"} | {"dictation"}, crowded=False)
        return replace(expected, transcribe=expected.crowded)

    def watching(self) -> Want:
        return (
            Want.BOARD
            if self.phase is Phase.DRAWING and self.table.has_holder is not False
            else super().watching()
        )

    def awaited(self) -> Sequence[str]:
        return self.boards_owed

    def standing(self) -> Line:
        return line("coop.tally", up=self.game.face_up, down=self.game.face_down)

    def prompt(self) -> Line:
        game = self.game
        match self.phase:
            case Phase.READY if game.host_gives:
                return line("coop.ready_mystery", cue="ready", round=game.round)
            case Phase.READY if name := self.code_owed_by:
                return line("deal.show_code", name=name)
            case Phase.READY:
                key = "coop.take_card" if self.card_holders else "coop.ready"
                roles = {"giver": game.giver, "drawer": game.drawers[0], "colour": self.options.clue_colour}
                return Line(key, {"round": game.round, **roles}, cue="ready")
            case Phase.DRAWING if game.host_gives and self._steps:
                step = min(game.step, len(self._steps) - 1)
                key = "coop.last_step" if step == len(self._steps) - 1 else "coop.step"
                return line(key, step=self._steps[step], number=step + 1)
            case Phase.DRAWING:
                return line("coop.drawing", quiet=True)
            case Phase.OVER:
                return line("game.over")
        return self.board_prompt()

    def view(self) -> PublicView:
        game = self.game
        up = self.up or (game.gallery[-1] if game.gallery and self.phase is Phase.READY else None)
        titles = {None: f"Round {game.round} of {ROUNDS}", PLAYERS_WIN: "You win!"}
        roles = dict.fromkeys(self.players, "draws") | {game.giver or HOST: "gives clues"}
        return PublicView(
            mode=self.name,
            phase=self.phase,
            round=game.round,
            title=titles.get(game.winner, "The AI wins"),
            scores={"faceup": game.face_up, "facedown": game.face_down},
            winner=game.winner,
            sides=tuple(
                Side(name, self.options.colours.get(name, ""), role="" if game.winner else roles[name])
                for name in self.players
            ),
            notice=Card("So far", self._steps[: game.step + 1]) if self._dictating else None,
            tally=(*game.cards, *[None] * (ROUNDS - len(game.cards))),
            drawing=drawing_view(up) if up else None,
            gallery=gallery_view(game.gallery) if game.winner else (),
        )

    def actions(self, seat: str | None) -> list[Action]:
        actions = []
        if self.phase is Phase.READY:
            actions.append(
                Action("Start" if self.game.host_gives else "Start timer", "start_timer", key="Space")
            )
            if len(self.players) == PAIR:
                label, giver = ("We'll", "players") if self.game.host_gives else ("You", "host")
                actions.append(Action(f"{label} give the clues", "set_giver", {"giver": giver}, "Game"))
        if self._dictating:
            actions += [
                Action("Next", "next_step", key="Space"),
                Action("Back", "previous_step", key="b"),
                Action("Start over", "first_step", key="o"),
            ]
        if self.phase is Phase.DRAWING:
            actions.append(Action("Done", "done", key="d"))
        if not self.game.host_gives:
            switch = "off" if self.table.preferences.referee else "on"
            actions.append(Action(f"Referee {switch}", "set_referee", {"switch": switch}, "Game"))
            actions.append(Action("Read that back", "read_back", group="Ask"))
            if self.game.clue and seat in (None, self.game.giver):
                actions.append(Action("Hint", "hint", group="Ask"))
        return actions + self.board_actions(seat) + self.clue_actions(seat)

    def settle(self) -> None:
        self.settle_boards()
        if self.phase is Phase.READY:
            self.forget_hand_ins()
            self.deal()
            if self.game.host_gives and not self.game.clue:
                self.play(Deal(HOST, fresh_word(list(recipes()), self.words_dealt, self.table.chance)))

    def announce(self, fact: object) -> None:
        assert isinstance(fact, CardTurned)
        game = self.game
        self._last_instruction, self._hints_given = "", 0
        self.table.whispers.clear()
        if fact.face_up is None:
            self.table.say("coop.replayed")
            return
        self.table.say("coop.face_up" if fact.face_up else "coop.face_down", tally=self.standing())
        if not game.winner:
            self._say_what_is_at_stake(fact.face_up)
            return
        result = (
            "won" if game.winner == PLAYERS_WIN else "drawn" if game.face_up == game.face_down else "lost"
        )
        self.table.say(f"coop.{result}", cue="win" if result == "won" else "wrong")
        best = self.table.memory.best_scores.get(self._score_key, 0)
        if game.face_up > best:
            self.table.memorise(best_scores={**self.table.memory.best_scores, self._score_key: game.face_up})
        if best:
            self.table.say("coop.new_best" if game.face_up > best else "coop.best_so_far", best=best)

    def _say_what_is_at_stake(self, face_up: bool) -> None:
        needed, left = CARDS_TO_WIN - self.game.face_up, ROUNDS - len(self.game.cards)
        if needed == 0 and face_up:
            self.table.say("coop.win_is_safe")
        elif needed == left + 1 and not face_up:
            self.table.say("coop.win_is_gone")
        elif needed == 1:
            self.table.say("coop.decider" if left == 1 else "coop.one_more")
        elif needed == left:
            self.table.say("coop.need_them_all", count=left)

    def time_up(self) -> None:
        self.play(StopDrawing(), line("timer.up", cue="buzzer"))

    def handed_in(self, seat: str) -> Reply:
        last = self.game.drawers == [seat] and self.phase is Phase.DRAWING
        return self.play(StopDrawing(), line("timer.ended", cue="buzzer")) if last else None

    def on_start_timer(self, request: Request) -> Reply:
        return self.play(StartDrawing()) if self.game.host_gives else self.start_drawing(StartDrawing())

    def on_set_giver(self, request: Request) -> Reply:
        host_gives = request.slots["giver"] == "host"
        return self.play(SetGiver(host_gives), line("coop.host_gives" if host_gives else "coop.players_give"))
