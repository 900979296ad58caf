"""What the host waits for and announces in Classic."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from assistant.dialogue.draft import Draft, HaveCards, SetupQuestion, WhichRoute
from assistant.dialogue.events import BoardShown, Request
from assistant.dialogue.lines import Line, line
from assistant.dialogue.modes.classic import page, wording
from assistant.dialogue.modes.classic.dealing import SHARED_SEAT
from assistant.dialogue.modes.classic.guessing import Guessing
from assistant.dialogue.modes.classic.moving import Moving
from assistant.dialogue.modes.classic.teams import (
    HowStrict,
    OwnDie,
    WhichTeams,
    check_teams,
    line_up,
    teams_of,
    ways_to_say_teams,
)
from assistant.dialogue.preferences import Preferences
from assistant.dialogue.roster import ways_to_say
from assistant.dialogue.table import Reply
from assistant.dialogue.view import Action, PublicView
from assistant.game import classic
from assistant.game.classic.rules import TEAMS
from assistant.game.classic.state import Guessed, Missed, Opened, Rolled, Stage, Team, Won
from assistant.game.outcome import NOT_NOW, Phase, Refusal
from intents.expectation import Expectation
from vision.results import Want

_SETUP_EXTRAS = ("track", "strictness", "own_die", "own_board")


class Classic(Guessing, Moving):
    name = "classic"
    rules = classic
    SECONDS_PREFERENCE = "classic_seconds"
    ALWAYS = ("classic",)
    TOPICS: ClassVar = {
        Phase.READY: ("start", "classic_turn", "roster", "options"),
        Phase.DRAWING: ("timer", "guessing", "options"),
        Phase.VERDICT: ("start", "yes_no", "guessing", "which_team"),
        Phase.OVER: ("over", "options"),
    }
    CROWDED = (Phase.DRAWING,)
    check_teams = staticmethod(check_teams)
    # The turn that was last announced.
    _announced: tuple[int, Line] | None = None

    @classmethod
    def questions(cls) -> Sequence[SetupQuestion]:
        return WhichTeams(), HaveCards(), WhichRoute(), OwnDie(), HowStrict()

    @classmethod
    def check_players(cls, players: Sequence[str]) -> Refusal | None:
        if len(players) < TEAMS:
            return Refusal("too_few", {"fewest": TEAMS, "count": len(players), "offer": "practice"})
        return None

    @classmethod
    def setup_from(cls, draft: Draft, preferences: Preferences) -> classic.Setup:
        teams = tuple(Team(name, players) for name, players in teams_of(draft).items())
        return classic.Setup(
            teams, **{key: draft.extras[key] for key in _SETUP_EXTRAS if key in draft.extras}
        )

    def draft_for_rematch(self) -> Draft:
        extras = {key: getattr(self.game, key) for key in _SETUP_EXTRAS}
        return replace(super().draft_for_rematch(), teams=self._teams, extras=extras)

    @property
    def _teams(self) -> dict[str, tuple[str, ...]]:
        return {each.name: each.team.players for each in self.game.standings}

    def welcome(self) -> None:
        self.table.say("classic.welcome", teams=line_up(self._teams))
        if alone := [players[0] for players in self._teams.values() if len(players) == 1]:
            self.table.say("classic.alone", names=alone)

    def settle(self) -> None:
        while self.roll_is_due and not self.game.own_die:
            self.roll()
        self.deal()
        game = self.game
        turn = (game.round, wording.turn(game)) if game.stage is Stage.READY else None
        # A Wild square's choice changes nothing in this line, and an undo into another turn does.
        if turn and turn != self._announced:
            self.table.tell(turn[1])
            self.table.last_prompt = None
        self._announced = turn

    def prompt(self) -> Line:
        game, team = self.game, self.game.turn.name
        match game.stage:
            case Stage.OPENING:
                return line("classic.roll_to_start", team=team)
            case Stage.ROLLING:
                return line("classic.roll_and_land" if game.own_board else "classic.roll", team=team)
            case Stage.LANDING:
                return line("classic.where_landed", team=team)
            case Stage.READY:
                return self._ready_prompt()
            case Stage.DRAWING:
                return line("classic.drawing", team=team, quiet=True)
            case Stage.LAST_CALL if game.word:
                return line("classic.last_guess", team=team, quiet=True)
            case Stage.LAST_CALL:
                return line("classic.did_anyone" if game.all_play else "classic.did_they", team=team)
            case Stage.CLAIMING:
                return line("classic.which_team", cue="right", teams=list(self._teams))
        return line("game.over")

    def _ready_prompt(self) -> Line:
        game, names = self.game, self.picturists
        if self.passing_phone:
            return line("classic.pass_phone", names=[name for name in names if name not in self.table.seated])
        if game.category is None:
            return line("classic.pick_dealt" if game.card else "classic.pick", name=names[0])
        if game.card:
            return self.sharing_line() or line("classic.start_when_ready")
        if game.wild:
            return line("classic.start_when_ready")
        return line("classic.take_card", names=names, colour=game.category.colour)

    def announce(self, fact: object) -> None:
        game, say = self.game, self.table.say
        match fact:
            case Opened(rolls, None):
                if game.own_die:
                    say("classic.tied_roll", pips=rolls[0])
            case Opened(rolls, first):
                say("classic.opened", team=first, high=max(rolls), low=min(rolls))
            case Rolled(team, pips, position):
                key = "rolled_only" if game.own_board else "rolled_home" if game.for_the_game else "rolled"
                say(f"classic.{key}", team=team, pips=pips, position=position)
            case Guessed(team, word, took_the_die):
                self.spoilt_words.add(word or "")
                key = "classic.guessed_word" if word else "classic.guessed"
                if word or not game.winner:
                    say(key, cue="right", team=team, word=word)
                if took_the_die:
                    say("classic.die_not_game" if game.for_the_game else "classic.took_the_die", team=team)
            case Missed(word, all_play, passes_to):
                self.spoilt_words.add(word or "")
                key = "missed_word" if word else "missed_by_all" if all_play else "missed"
                say(f"classic.{key}", cue="wrong", word=word, team=passes_to)
            case Won(team):
                say("classic.won", cue="win", team=team, names=game.turn.team.players)

    def standing(self) -> Line:
        return wording.standing(self.game)

    def view(self) -> PublicView:
        return page.public(self.game)

    def actions(self, seat: str | None) -> list[Action]:
        buttons = page.actions(self.game, seat)
        if self.phase is Phase.DRAWING and not self.clock.timer:
            buttons.append(Action("Time's up", "done", key="d"))
        if self.game.stage is not Stage.READY or not self.game.card:
            return buttons
        if self.passing_phone:
            show = [Action("Show the word", "my_clue", key="Space")] if seat in (None, SHARED_SEAT) else []
            return show + [button for button in buttons if button.group]
        if seat in (None, SHARED_SEAT, *self.picturists):
            buttons.append(Action("A new word", "new_clue", group="Clues"))
        if seat is None:
            buttons.append(Action("The word again", "my_clue", {"player": self.picturists[0]}, "Clues"))
        return buttons

    def awaited(self) -> Sequence[str]:
        return (
            ()
            if self.game.winner
            else self.picturists
            if self.game.stage is Stage.READY
            else [self.game.turn.name]
        )

    def expectation(self) -> Expectation:
        game, expected = self.game, super().expectation()
        choosing = game.wild and (game.stage is Stage.READY or not game.card)
        just_moved = game.stage is Stage.ROLLING or game.rolled_from is not None
        live = {
            "wild": choosing and (game.stage is Stage.READY or game.category is None),
            "die": self.roll_is_due,
            "landing": just_moved and not (choosing and game.stage is Stage.READY),
            "boxed_word": game.stage in (Stage.DRAWING, Stage.LAST_CALL) and not game.card,
            "done": game.stage is Stage.DRAWING and self.seconds_allowed() is None,
            "clues": self.passing_phone,
        }
        # Nobody goes by their colour here: colours are squares.
        names = self.seats if self.table.open_to_phones else self.players
        return replace(
            expected,
            topics=expected.topics | {topic for topic, is_live in live.items() if is_live},
            players=ways_to_say(names, {}, self.table.preferences.pronunciations),
            teams=ways_to_say_teams(self._teams),
            secrets=self.answers,
        )

    def watching(self) -> Want:
        return Want.HELD_BOARD if self.accessible and self.phase is Phase.DRAWING else Want.NOTHING

    def board_shown(self, board: BoardShown) -> Reply:
        """A guesser who can't see the drawing is told its shapes, and never what the AI makes of it."""
        if self.phase is not Phase.DRAWING:
            return NOT_NOW
        if board.problem:
            return Refusal(f"board_{board.problem}")
        if not board.sighting.description:
            return Refusal("people_guess")
        self.table.say("classic.description", description=board.sighting.description)
        return None

    def on_whose_word(self, request: Request) -> Reply:
        self.table.tell(replace(wording.turn(self.game), cue=None) if self.game.has_word else self.prompt())
        if self.game.wild_choice:
            self.table.say("classic.chosen", category=self.game.wild_choice.label)
        return None

    def on_where_are_we(self, request: Request) -> Reply:
        self.table.tell(self.standing())
        if self.game.has_word:
            self.on_whose_word(request)
        if self.clock.timer and not self.clock.stopped:
            self.clock.on_time_left(request)
        self.table.last_prompt = None
        return None

    def on_where_are_tokens(self, request: Request) -> Reply:
        return self.on_score(request)
