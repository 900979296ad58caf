"""A game that is being set up, and the questions that fill it in."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, line
from assistant.dialogue.preferences import ClueColour, Options, Route
from assistant.dialogue.table import Table
from assistant.dialogue.view import Action
from assistant.game.outcome import Refusal

YES_NO = (Action("Yes", "yes", key="y"), Action("No", "no", key="n"))


@dataclass(frozen=True)
class Draft:
    mode: str | None = None
    players: tuple[str, ...] = ()
    teams: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    options: Options = Options()
    # What only one mode needs, under that mode's own keys.
    extras: Mapping[str, Any] = field(default_factory=dict)
    # The names of the questions that have been answered.
    settled: frozenset[str] = frozenset()
    # The players were given on the command line, so nothing is asked.
    complete: bool = False

    def with_answer(self, question: str, **options: Any) -> "Draft":
        return replace(self, settled=self.settled | {question}, options=replace(self.options, **options))


class SetupQuestion(ABC):
    name: str
    topics: Collection[str]

    def is_open(self, draft: Draft, table: Table) -> bool:
        return self.name not in draft.settled

    def prompt(self, draft: Draft) -> Line:
        return line(f"setup.{self.name}")

    def actions(self, draft: Draft) -> Collection[Action]:
        return YES_NO

    @abstractmethod
    def answer(self, request: Request, draft: Draft, table: Table) -> Draft | Refusal | None:
        """None where the request is no answer to this question."""


class HaveCards(SetupQuestion):
    name = "cards"
    topics = ("yes_no", "route")

    def answer(self, request: Request, draft: Draft, table: Table) -> Draft | None:
        if request.intent not in ("yes", "no"):
            return None
        if request.intent == "yes":
            return draft.with_answer(self.name, route=Route.CARDS).with_answer(WhichRoute.name)
        return draft.with_answer(self.name, route=Route.SCREEN)


class WhichRoute(SetupQuestion):
    """Answered by `choose_route`, which works throughout."""

    name = "route"
    topics = ("route",)

    def actions(self, draft: Draft) -> Collection[Action]:
        routes = {"The screen": Route.SCREEN, "Phones": Route.PHONE, "Headphones": Route.HEADPHONES}
        return [Action(label, "choose_route", {"route": route}) for label, route in routes.items()]

    def answer(self, request: Request, draft: Draft, table: Table) -> None:
        return None


class WhichClueColour(SetupQuestion):
    """Answered by `choose_clue_colour`, which works throughout."""

    name = "clue_colour"
    topics = ("clue_colour",)

    def is_open(self, draft: Draft, table: Table) -> bool:
        return super().is_open(draft, table) and draft.options.route in (Route.CARDS, Route.CODES)

    def actions(self, draft: Draft) -> Collection[Action]:
        return [
            Action(colour.title(), "choose_clue_colour", {"clue_colour": colour}) for colour in ClueColour
        ]

    def answer(self, request: Request, draft: Draft, table: Table) -> None:
        return None


class WantChallenges(SetupQuestion):
    name = "challenges"
    topics = ("yes_no",)

    def answer(self, request: Request, draft: Draft, table: Table) -> Draft | None:
        if request.intent not in ("yes", "no"):
            return None
        return draft.with_answer(self.name, challenges=request.intent == "yes")


class HaveHolder(SetupQuestion):
    name = "holder"
    topics = ("yes_no", "camera")

    def is_open(self, draft: Draft, table: Table) -> bool:
        return super().is_open(draft, table) and "camera" in table.devices and table.has_holder is None

    def answer(self, request: Request, draft: Draft, table: Table) -> Draft | None:
        if request.intent == "yes":
            table.learning_holder = True
        elif request.intent == "no":
            table.has_holder = False
            table.say("holder.none")
        else:
            return None
        return draft.with_answer(self.name)
