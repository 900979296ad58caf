"""Hosts Versus and Free Play."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from assistant.dialogue.draft import (
    Draft,
    HaveCards,
    HaveHolder,
    SetupQuestion,
    WantChallenges,
    WhichClueColour,
    WhichRoute,
)
from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line
from assistant.dialogue.modes.drawing import fresh_word
from assistant.dialogue.modes.versus import news, view
from assistant.dialogue.modes.versus.corrections import Corrections
from assistant.dialogue.modes.versus.timing import Timing
from assistant.dialogue.preferences import Preferences, Route
from assistant.dialogue.table import Reply
from assistant.dialogue.view import Action, PublicView
from assistant.game import versus
from assistant.game.boards import Board, Deal, Judge, Result, Sighting
from assistant.game.challenges import Challenge, pick_challenge
from assistant.game.outcome import Phase, Refusal
from assistant.game.versus.state import MAX_PLAYERS, MIN_PLAYERS, Game, SetChallenge
from intents.expectation import Expectation
from vision.results import Want


class Versus(Timing, Corrections):
    name = "versus"
    rules = versus
    ALWAYS = ("race", "options", "roster")
    TOPICS: ClassVar = {
        Phase.READY: ("start", "camera", "why"),
        Phase.DRAWING: ("timer", "done", "camera"),
        Phase.SHOWING: ("boards", "camera", "describe"),
        Phase.TOKENS: ("tokens", "camera"),
        Phase.SCANNING: ("boards", "camera"),
        Phase.VERDICT: ("yes_no", "reveal", "boards", "camera"),
        Phase.TIEBREAK: ("start", "timer", "done"),
        Phase.OVER: ("over", "why"),
    }

    @classmethod
    def questions(cls) -> Sequence[SetupQuestion]:
        challenges = (WantChallenges(),) if cls.timed else ()
        return *challenges, HaveCards(), WhichRoute(), WhichClueColour(), HaveHolder()

    @classmethod
    def check_players(cls, players: Sequence[str]) -> Refusal | None:
        if len(players) < MIN_PLAYERS:
            other = "practice" if len(players) == 1 else "coop"
            return Refusal("too_few", {"fewest": MIN_PLAYERS, "count": len(players), "offer": other})
        return Refusal("too_many", {"most": MAX_PLAYERS}) if len(players) > MAX_PLAYERS else None

    @classmethod
    def setup_from(cls, draft: Draft, preferences: Preferences) -> versus.Setup:
        return versus.Setup(draft.players, draft.extras.get("spaces", preferences.spaces))

    def draft_for_rematch(self) -> Draft:
        return replace(super().draft_for_rematch(), extras={"spaces": self.game.spaces})

    def welcome(self) -> None:
        self.table.say(f"{self.name}.welcome", names=self.players, spaces=self.game.spaces)
        if not any(map(self.table.script.has_said, ("setup.read_back", "versus.colours"))):
            self._say_colours()

    def _say_colours(self) -> None:
        seats = [line("setup.seat", name=name, colour=self.options.colours[name]) for name in self.players]
        self.table.say("versus.colours", seats=seats)

    @property
    def phase(self) -> Phase:
        return self.game.phase

    @property
    def stage(self) -> Phase:
        return Phase.OVER if self.game.winner else self.now.stage

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.game.positions)

    @property
    def clues(self) -> Mapping[str, str | None]:
        secret = not self.now.tiebreak and not self.game.winner
        return {name: self.now.clues.get(name) for name in self.now.players} if secret else {}

    @property
    def words_dealt(self) -> Sequence[str]:
        return self.game.words_dealt

    @property
    def boards(self) -> Mapping[str, Board]:
        return self.now.boards

    @property
    def boards_owed(self) -> Sequence[str]:
        return self.now.unseen if self.stage is Phase.SHOWING else self.now.unjudged

    def board_in(self, game: Game, player: str) -> Board | None:
        return game.round.boards.get(player)

    def known_clue(self, player: str) -> str | None:
        # A table with cards always gives its own verdicts, even on a tie-break word that it was told.
        with_cards = all(self.options.route_for(name) is Route.CARDS for name in self.now.players)
        return None if with_cards else self.now.clues.get(player)

    def expectation(self) -> Expectation:
        expected = super().expectation()
        extra = {
            "done": self.drawing_now or (self.stage is Phase.TOKENS and not self.game.host_keeps_score),
            "pick": bool(self._unnamed_finishes) or self.token_in_question is not None,
            "own_score": not self.game.host_keeps_score,
            "describe": any(board.sighting.description for board in self.boards.values()),
        }
        return replace(expected, topics=expected.topics | {topic for topic, live in extra.items() if live})

    def watching(self) -> Want:
        return self.asked_board if self.up and not self.game.host_keeps_score else super().watching()

    def hand_in_state(self, seat: str) -> tuple[bool, bool]:
        welcome, waiting = super().hand_in_state(seat)
        return welcome and (self.drawing_now or self.stage is not Phase.READY), waiting

    def awaited(self) -> Sequence[str]:
        match self.stage:
            case Phase.READY:
                return [name for name in (self.dealer.awaited or self.code_owed_by,) if name]
            case Phase.DRAWING:
                return [
                    name for name in self.now.players if name not in {*self._done, *self.now.finish_seconds}
                ]
            case Phase.TOKENS:
                return list(dict.fromkeys(name for name, _ in self.now.missing_tokens))
            case Phase.OVER:
                return ()
        return self.boards_owed

    def standing(self) -> Line:
        return news.standing(self.game)

    def view(self) -> PublicView:
        return view.public(self.name, self.game, self.options, self.awaited())

    def actions(self, seat: str | None) -> list[Action]:
        actions = [*self.token_actions(seat), *self.board_actions(seat), *self.clue_actions(seat)]
        if self.stage is Phase.READY and not self._starts_unannounced:
            actions.insert(0, Action("Start timer", "start_timer", key="Space"))
        if self.drawing_now:
            racing = [name for name in self.awaited() or self.players if seat in (None, name)]
            if seat or self.now.tiebreak:
                actions += [Action(f"{name} is done", "done", {"player": name}) for name in racing]
            else:
                actions.append(Action("We're done", "done", key="d"))
        return actions + view.standing_actions(self.game, self.options, seat, timed=self.timed)

    def prompt(self) -> Line:
        match self.stage:
            case Phase.READY if self.now.tiebreak:
                word = next(iter(self.now.clues.values()), None)
                return (
                    line("tiebreak.word", word=word)
                    if word
                    else line("tiebreak.card", names=self.now.players)
                )
            case Phase.READY:
                return self._ready_prompt()
            case Phase.DRAWING if self._unnamed_finishes:
                return line("tiebreak.who", names=self.awaited())
            case Phase.DRAWING:
                return line("tiebreak.racing" if self.now.tiebreak else "versus.drawing", quiet=True)
            case Phase.TOKENS:
                return self.token_prompt()
            case Phase.OVER:
                return line("game.over")
        return self.board_prompt()

    def _ready_prompt(self) -> Line:
        if name := self.code_owed_by:
            return line("deal.show_code", name=name)
        how = "free" if self._starts_unannounced else "versus"
        holders, colour = self.card_holders, self.options.clue_colour
        if len(holders) == len(self.clues):
            return line(f"{how}.take_cards", colour=colour)
        return (
            line(f"{how}.some_take_cards", names=holders, colour=colour) if holders else line(f"{how}.ready")
        )

    def announce(self, fact: object) -> None:
        self.table.whispers.clear()
        for said in news.lines_for(fact, self.game):
            self.table.tell(said)

    def settle(self) -> None:
        self.settle_boards()
        if self.stage is not Phase.DRAWING:
            self._unnamed_finishes.clear()
        if not self.drawing_now:
            self._done.clear()
        if self.stage is not Phase.READY:
            return
        if self.now.challenge is None:
            self.forget_hand_ins()
            self._open_round()
        allowed = (
            self.options.challenges and self.now.challenge not in self.table.preferences.left_out_challenges
        )
        if not allowed and self.now.challenge is not Challenge.NONE:
            self.play(SetChallenge(Challenge.NONE), line("versus.challenge_skipped"))
        self.deal()
        if self.now.tiebreak and not self.now.clues:
            self.forget_hand_ins()
            self._deal_to_race()

    def _open_round(self) -> None:
        challenge = Challenge.NONE
        if self.timed and self.options.challenges:
            left_out = self.table.preferences.left_out_challenges
            challenge = pick_challenge(
                self.now.number, self.game.challenges_seen, left_out, self.table.chance
            )
        named = self.timed and self.options.challenges
        self.play(SetChallenge(challenge), news.round_opening(self.now.number, challenge, named=named))

    def _deal_to_race(self) -> None:
        if self.accessible or any(
            self.options.route_for(name) is not Route.CARDS for name in self.now.players
        ):
            word = fresh_word(self.word_pool(), self.words_dealt, self.table.chance)
            for name in self.now.players:
                self.play(Deal(name, word))

    def scan(self, player: str, sighting: Sighting) -> Reply:
        showing = self.stage is Phase.SHOWING
        refusal = super().scan(player, sighting)
        if showing and not refusal:
            self.table.tell(replace(self.description_of(player), cue="scan"))
        return refusal

    def make_way_for_board(self) -> None:
        super().make_way_for_board()
        # A table that keeps its own score need not tell the host how it did.
        if (
            (board := self.up)
            and not self.game.host_keeps_score
            and self.now.unjudged[1:]
            and not self.now.tiebreak
        ):
            self.play(Judge(board.by, Result.VOID))

    def on_how_to_play(self, request: Request) -> Reply:
        self.table.say(f"{self.name}.rules", spaces=self.game.spaces)
        return None

    def on_ask_colours(self, request: Request) -> None:
        self._say_colours()

    def on_why(self, request: Request) -> Reply:
        asked = request.slots.get("player")
        advances = [advance for advance in self.game.last_advances if asked in (None, advance.player)]
        for advance in advances:
            self.table.tell(news.reasons(advance))
        return None if advances else Refusal("no_moves_yet")

    def on_explain_challenge(self, request: Request) -> Reply:
        self.table.tell(news.round_opening(self.now.number, self.now.challenge or Challenge.NONE, named=True))
        return None

    def on_skip_challenge(self, request: Request) -> Reply:
        if self.now.challenge is Challenge.NONE:
            return Refusal("no_challenge")
        return self.play(SetChallenge(Challenge.NONE), line("versus.challenge_skipped"))


class FreePlay(Versus):
    name = "free"
    timed = False
    TOPICS: ClassVar = {**Versus.TOPICS, Phase.READY: (*Versus.TOPICS[Phase.READY], "done")}
