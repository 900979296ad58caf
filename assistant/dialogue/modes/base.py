"""What a mode is. It answers the intent `x` with a method `on_x`, and says what it waits for in `prompt`.

Handlers only acknowledge. After every event the host calls `settle`, then says the prompt if it has changed,
so that a resumed game, an undo and two moves in a breath need no code of their own.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic

from assistant.dialogue.dealer import Dealer, Secret
from assistant.dialogue.draft import Draft, SetupQuestion
from assistant.dialogue.events import Aim, BoardShown, CodeShown, Glimpse, Request, Source
from assistant.dialogue.lines import Line, line
from assistant.dialogue.match import Match, Rules
from assistant.dialogue.preferences import Options, Preferences, Route
from assistant.dialogue.roster import ways_to_say
from assistant.dialogue.table import Reply, Table
from assistant.dialogue.timekeeper import Timekeeper
from assistant.dialogue.view import Action, PublicView
from assistant.game.outcome import NOT_NOW, GameT, Phase, Refusal
from intents.expectation import Expectation
from intents.heard import Heard
from vision.results import Want


class Mode(ABC, Generic[GameT]):
    name: ClassVar[str]
    rules: Rules
    # The sentences that are live in each phase, and in all of them.
    TOPICS: ClassVar[Mapping[Phase, Collection[str]]] = {}
    ALWAYS: ClassVar[Collection[str]] = ()
    CROWDED: ClassVar[Collection[Phase]] = ()
    # The preference that "set the timer to 45 seconds" changes.
    SECONDS_PREFERENCE: ClassVar[str] = "draw_seconds"

    def __init__(self, table: Table, match: Match[GameT]) -> None:
        self.table = table
        self.match = match
        self.dealer = Dealer(table)
        self.clock = Timekeeper(table)

    # Setting up

    @classmethod
    def questions(cls) -> Sequence[SetupQuestion]:
        """What is asked once the players are known."""
        return ()

    @classmethod
    def needs_clues(cls, draft: Draft) -> bool:
        """False where no player holds a secret, so that nobody is asked where secrets come from."""
        return True

    @classmethod
    @abstractmethod
    def check_players(cls, players: Sequence[str]) -> Refusal | None: ...

    @classmethod
    @abstractmethod
    def setup_from(cls, draft: Draft, preferences: Preferences) -> Any:
        """The rules' `Setup` for a new game."""

    def draft_for_rematch(self) -> Draft:
        return Draft(self.name, self.players, options=self.options, complete=True)

    def welcome(self) -> None:
        self.table.say(f"{self.name}.welcome", names=self.players)

    # Where things stand

    @property
    def game(self) -> GameT:
        return self.match.game

    @property
    def options(self) -> Options:
        return self.match.options

    @property
    @abstractmethod
    def phase(self) -> Phase: ...

    @property
    def stage(self) -> Phase:
        """The phase, or within a tie-break the part of it."""
        return self.phase

    @property
    @abstractmethod
    def players(self) -> tuple[str, ...]: ...

    @property
    def seats(self) -> tuple[str, ...]:
        return self.players

    @property
    def accessible(self) -> bool:
        preferences = self.table.preferences
        return preferences.accessible or not set(preferences.accessible_players).isdisjoint(self.players)

    @abstractmethod
    def prompt(self) -> Line:
        """What the host is waiting for. It must hold no secret."""

    @abstractmethod
    def standing(self) -> Line:
        """The score."""

    @abstractmethod
    def view(self) -> PublicView:
        """The mode's part: the host adds prompt, clock, seats, actions and a clue on the screen."""

    def actions(self, seat: str | None) -> list[Action]:
        """The mode's buttons, for one seat or for the table."""
        return []

    def awaited(self) -> Sequence[str]:
        """Who has yet to act in this phase."""
        return ()

    def secrets(self) -> Mapping[str, Secret]:
        """What the dealer must get to each seat."""
        return {}

    def seconds_allowed(self) -> float | None:
        """The length of the timer for the drawing that is next or under way. None for no timer."""
        return None

    def seconds_running(self) -> float | None:
        return self.seconds_allowed() if self.stage is Phase.DRAWING else None

    def without_secrets(self, heard: Heard) -> str:
        """The words for "Did you say...?"."""
        return heard.text.strip(" .!?")

    def expectation(self) -> Expectation:
        preferences = self.table.preferences
        return Expectation(
            topics=frozenset({*self.ALWAYS, *self.TOPICS.get(self.stage, ()), *self.dealer.topics}),
            players=ways_to_say(self.players, self.options.colours, preferences.pronunciations),
            wake_word=preferences.wake_word,
            crowded=self.stage in self.CROWDED and not self.clock.stopped,
        )

    def watching(self) -> Want:
        return Want.NOTHING

    def hand_in_state(self, seat: str) -> tuple[bool, bool]:
        """Whether this seat may send a drawing now, and whether it has."""
        return False, False

    # Moving

    def play(self, move: object, said: Line | None = None) -> Reply:
        """Make a move, acknowledge it with `said`, and announce what it brought about."""
        facts = self.match.play(move)
        if isinstance(facts, Refusal):
            return facts
        if said:
            self.table.tell(said)
        for fact in facts:
            self.announce(fact)
        return None

    def choose(self, said: Line | None = None, **changes: Any) -> Reply:
        return self.play(replace(self.options, **changes), said)

    def announce(self, fact: object) -> None:
        raise NotImplementedError(fact)

    def settle(self) -> None:
        """Make the moves that need nobody, such as dealing. It must be harmless to call again."""

    def change_route(self, seats: Sequence[str], route: Route) -> Reply:
        """Called before a route changes. A secret that went one way must never go another: take it back."""
        return None

    def start_drawing(self, move: object) -> Reply:
        if self.stage is Phase.READY and (seat := self.dealer.awaited):
            return Refusal("no_clue_yet", {"name": seat})
        if refusal := self.play(move):
            return refusal
        self.clock.start(self.seconds_allowed())
        return None

    def stretched(self, seconds: float, players: Collection[str]) -> float | None:
        preferences = self.table.preferences
        return seconds * max(map(preferences.stretch_for, players)) if preferences.timers else None

    # Events other than commands

    def time_passed(self, seconds_before: float, seconds_now: float) -> None:
        """The running timer has gone from one number of seconds used to another."""

    def waited(self, seconds: float) -> None:
        """Time has passed while the host was silent, with or without a timer."""

    def admits(self, heard: Heard, source: Source) -> bool:
        """False drops an utterance in silence, as table talk."""
        return True

    def time_up(self) -> None:
        raise NotImplementedError

    def overheard(self, heard: Heard) -> bool:
        """Speech or a typed line that is no command. True if the mode had a use for it."""
        return False

    def board_shown(self, board: BoardShown) -> Reply:
        return NOT_NOW

    def glimpsed(self, glimpse: Glimpse) -> None:
        """Only sent while the mode is watching live."""

    def aim(self, aim: Aim) -> None:
        """Only sent while the mode is watching for a board."""

    def code_shown(self, code: CodeShown) -> None:
        """Only sent while the mode is watching for codes."""

    # Commands that every mode answers alike

    def on_score(self, request: Request) -> Reply:
        self.table.tell(self.standing())
        return None

    def on_how_to_play(self, request: Request) -> Reply:
        self.table.say(f"{self.name}.rules", spaces=self.table.preferences.spaces)
        return None

    def on_who_is_left(self, request: Request) -> Reply:
        names = self.awaited()
        self.table.tell(
            line("status.waiting_for", names=names) if names else line("status.waiting_for_nobody")
        )
        return None

    def on_cannot_read(self, request: Request) -> Reply:
        self.offer_private_clues()
        return None

    def offer_private_clues(self) -> None:
        names = [name for name in self.table.preferences.accessible_players if name in self.players]
        self.table.say("deal.private_ways", name=[*names, *self.players, "Ana"][0])

    def on_got_it(self, request: Request) -> Reply:
        return self.dealer.got_it()

    def on_my_clue(self, request: Request) -> Reply:
        seat = request.slots.get("player", request.seat)
        if not self.secrets():
            return self.on_cannot_read(request)
        return self.dealer.again(seat, dealing=self.stage is Phase.READY)
