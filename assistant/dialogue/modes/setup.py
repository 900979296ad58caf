"""Sets a game up by asking what is still unknown. Its "game" is the draft, so "undo" works here too."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from assistant.dialogue.draft import YES_NO, Draft, HaveCards, SetupQuestion, WhichClueColour, WhichRoute
from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line, plain
from assistant.dialogue.match import Match, Opening
from assistant.dialogue.modes.base import Mode
from assistant.dialogue.modes.setup_questions import ReadBack, SoundAlike, WhichMode, WhoPlays, WrongNumber
from assistant.dialogue.preferences import Options, Preferences
from assistant.dialogue.roster import with_colours
from assistant.dialogue.table import Reply, Table
from assistant.dialogue.view import Action, PublicView, Side
from assistant.game.outcome import NOT_NOW, Outcome, Phase, Refusal
from intents.expectation import Expectation

ABOUT_CLUES = (HaveCards.name, WhichRoute.name, WhichClueColour.name)
# Choosing an option outright answers the questions about it.
SETTLED_BY = {
    "route": (HaveCards.name, WhichRoute.name),
    "clue_colour": (WhichClueColour.name,),
    "challenges": ("challenges",),
}


class DraftRules:
    Setup = Move = Draft

    def begin(self, setup: Draft) -> Draft:
        return setup

    def apply(self, game: Draft, move: Draft) -> Outcome[Draft]:
        return Outcome(move)


class Setup(Mode[Draft]):
    name = "setup"
    rules = DraftRules()
    ALWAYS = ("setup", "options")

    def __init__(self, table: Table, draft: Draft, modes: Mapping[str, type[Mode[Any]]]) -> None:
        super().__init__(table, Match(self.rules, Opening(self.name, draft, draft.options)))
        self._modes = modes

    @classmethod
    def check_players(cls, players: Sequence[str]) -> None:
        return None

    @classmethod
    def setup_from(cls, draft: Draft, preferences: Preferences) -> Draft:
        return draft

    @property
    def phase(self) -> Phase:
        return Phase.SETUP

    @property
    def players(self) -> tuple[str, ...]:
        return self.game.players

    @property
    def options(self) -> Options:
        return replace(self.game.options, colours=with_colours(self.players, self.game.options.colours))

    @property
    def question(self) -> SetupQuestion | None:
        draft = self.game
        if draft.mode is None:
            return WhichMode(self._modes)
        mode = self._modes[draft.mode]
        questions = [WhoPlays(), ReadBack(), SoundAlike(), WrongNumber(mode.check_players(draft.players))]
        questions += [
            ask for ask in mode.questions() if mode.needs_clues(draft) or ask.name not in ABOUT_CLUES
        ]
        return (
            None
            if draft.complete
            else next((ask for ask in questions if ask.is_open(draft, self.table)), None)
        )

    def draft_for_rematch(self) -> Draft:
        return Draft()

    def opening(self) -> Opening | None:
        """The game to start, once nothing is left to ask."""
        if self.question or self.table.question or self.table.learning_holder or not self.game.mode:
            return None
        setup = self._modes[self.game.mode].setup_from(self.game, self.table.preferences)
        return Opening(self.game.mode, setup, self.options)

    def expectation(self) -> Expectation:
        expected = super().expectation()
        topics = set(self.question.topics if self.question else ())
        return replace(
            expected, topics=expected.topics | topics | ({"confirm"} if "yes_no" in topics else set())
        )

    def prompt(self) -> Line:
        return (
            self.question.prompt(replace(self.game, options=self.options))
            if self.question
            else line("game.okay")
        )

    def standing(self) -> Line:
        return line("setup.no_score")

    def view(self) -> PublicView:
        title = plain(line(f"mode_name.{self.game.mode}")) if self.game.mode else "Welcome!"
        sides = tuple(Side(name, colour) for name, colour in self.options.colours.items())
        return PublicView(mode=self.game.mode or "", phase=self.phase, round=1, title=title, sides=sides)

    def actions(self, seat: str | None) -> list[Action]:
        return list(self.question.actions(self.game) if self.question else YES_NO) if seat is None else []

    def choose(self, said: Line | None = None, **changes: Any) -> Reply:
        settled = {question for option in changes for question in SETTLED_BY.get(option, ())}
        options = replace(self.game.options, **changes)
        return self.play(replace(self.game, options=options, settled=self.game.settled | settled), said)

    def answer(self, request: Request) -> Reply:
        answered = self.question.answer(request, self.game, self.table) if self.question else None
        if answered is None:
            return NOT_NOW
        return answered if isinstance(answered, Refusal) else self.play(answered)

    def on_choose_mode(self, request: Request) -> Reply:
        mode = request.slots["mode"]
        return self.play(
            replace(self.game, mode=mode), line("setup.mode_chosen", mode=line(f"mode_name.{mode}"))
        )

    def on_set_giver(self, request: Request) -> Reply:
        extras = {**self.game.extras, "host_gives": request.slots["giver"] == "host"}
        return self.play(replace(self.game, mode="coop", extras=extras), line("coop.host_gives"))

    def on_how_to_play(self, request: Request) -> Reply:
        self.table.say(f"{self.game.mode or 'setup'}.rules", spaces=self.table.preferences.spaces)
        return None
