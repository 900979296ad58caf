"""The parts of a conversation's state. All are frozen, and hold nothing but data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from assistant.dialogue.events import Explained, Request
from assistant.dialogue.lines import Line
from assistant.dialogue.state.looks import Described, Look
from assistant.dialogue.state.match import Match
from assistant.dialogue.state.preferences import Preferences, Route
from assistant.dialogue.state.timer import Timer
from assistant.dialogue.views.view import Card, Message
from assistant.game.boards import Sighting
from assistant.game.outcome import Phase


@dataclass(frozen=True)
class Connections:
    devices: frozenset[str] = frozenset()
    lost: frozenset[str] = frozenset()
    # The lost devices that the timer is waiting for.
    holding_timer: frozenset[str] = frozenset()
    phones: frozenset[str] = frozenset()
    # Seats that a phone has taken, awake or not.
    seated: frozenset[str] = frozenset()
    open_to_phones: bool = False
    camera_is_phone: bool = False
    # The drawers whose pads hold a drawing, and those who are choosing a photograph to send in its place.
    inked: frozenset[str] = frozenset()
    on_paper: frozenset[str] = frozenset()
    # None until the table has said. Not remembered, as a laptop never stands in the same place twice.
    has_holder: bool | None = None
    learning_holder: bool = False


@dataclass(frozen=True)
class Voice:
    """What the host has said."""

    # How often each wording of each line has been used, and so what has been explained.
    used: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    this_turn: tuple[str, ...] = ()
    last_turn: tuple[str, ...] = ()
    last_word: str = ""
    # The prompt that the table has heard. Any other is said when the event has been handled.
    prompt: Line | None = None
    # The line that asks for a board, while that board is awaited.
    board_call: int | None = None
    line_id: int = 0
    unfinished: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Question:
    """It comes before whatever else the host is waiting for."""

    line: Line
    yes: tuple[Request, ...] = ()
    no: tuple[Request, ...] = ()
    # Half a command wants no yes or no, but a value for this slot of the request in `yes`.
    missing: str | None = None
    # What is offered next, one at a time, after a no.
    others: tuple[Request, ...] = ()
    # It stays open until it is answered.
    patient: bool = False
    # Playing on counts as a yes.
    assumed: bool = False
    # It only asks whether something was meant, so it lapses soon, and when people talk on.
    tentative: bool = False
    talked_over: bool = False
    # No phone may answer it.
    for_table: bool = False


@dataclass(frozen=True)
class Waiting:
    """How the table has been answering."""

    # Since the host fell silent.
    seconds: float = 0.0
    # When the host is to ask again, after hearing something that it couldn't use.
    nudge_at: float | None = None
    misses: int = 0
    on_break: bool = False


@dataclass(frozen=True)
class Secret:
    card: Card
    route: Route
    # The word by the AI's name for it, which is its recipe's. Empty for a Wild square's whole card.
    word: str = ""
    # An easy word is shown with its picture.
    easy: bool = False


Delivery = tuple[str, Secret]


@dataclass(frozen=True)
class Dealing:
    delivered: frozenset[Delivery] = frozenset()
    tried: frozenset[Delivery] = frozenset()
    # By line, what is being read into the headphones.
    playing: Mapping[int, Delivery] = field(default_factory=dict)
    on_screen: Delivery | None = None
    # The table is still looking at a result, so the screen shows no clue until it is asked to.
    screen_in_use: bool = False
    # The secret that its player has asked to see on the screen.
    asked: Delivery | None = None
    wearer: str | None = None


@dataclass(frozen=True)
class Marks:
    """What players have said that is no move. It lasts for one phase, and "undo" takes it back."""

    phase: Phase = Phase.SETUP
    # The round for which the table has been told to take cards.
    cards_called_for: int | None = None
    done: frozenset[str] = frozenset()
    # The times at which markers were dropped in a tie-break by someone who gave no name.
    unnamed_finishes: tuple[float, ...] = ()
    # They have asked to place their tokens last.
    deferred: tuple[str, ...] = ()
    # How many fouls Co-Op's referee has called, so that even a mere warning can be taken back.
    fouls: int = 0
    # In a dictation, the step that each phone has reached.
    steps: Mapping[str, int] = field(default_factory=dict)
    # What the host told one seat alone, and why it refused one.
    whispers: Mapping[str, str] = field(default_factory=dict)
    errors: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Lesson:
    word: str
    pictures: tuple[str, ...] = ()


@dataclass(frozen=True)
class Notes:
    """What the host has in mind during one game, and doesn't save."""

    # The time that this game has been in play for, not counting breaks or what came before a resume.
    seconds_played: float = 0.0
    # How many rounds had been finished when it was resumed, if it was.
    resumed_after: int | None = None
    look: Look | None = None
    # The boards that were shown this round only to be described, and those that "more detail" would mean.
    looked_at: Described | None = None
    described: Described | None = None
    lesson: Lesson | None = None
    # What the pages are to show until the next move: "gallery", or "region" for the reason behind a guess.
    showing: str | None = None
    explained: Explained | None = None
    gallery_requests: int = 0
    # Set-up has only just ended, so a bare "blue" or "phones" still changes what the host chose.
    just_set_up: bool = False
    # The seat or speaker whose clue was last given, while that is what "spell that" means.
    last_clue_for: str | None = None
    # By secret: how many hints on it have been given.
    hints: Mapping[str, int] = field(default_factory=dict)
    # What has been said in this game, and how many words of it in this round.
    said: frozenset[str] = frozenset()
    round_words: int = 0
    # The board whose stakes were last told, with how many drawings came before its round.
    staked: tuple[int, str] | None = None
    # What has been typed at the drawing in hand.
    messages: tuple[Message, ...] = ()
    # Practice: the last look at the drawing, and the guesses made aloud.
    latest: Sighting = Sighting()
    guessed: frozenset[str] = frozenset()
    # Co-Op: the clue giver's last instruction. None where it gave something away.
    instruction: str | None = ""
    # Classic: words said aloud, which an undo must not bring back into play.
    spoilt_words: frozenset[str] = frozenset()
    # Classic: the card that the shared phone's holder has asked for, and the turn last announced.
    handed_over: tuple[object, ...] = ()
    announced: tuple[int, Line] | None = None
    last_call_seconds: float = 0.0
    timer_when_stopped: Timer | None = None


@dataclass(frozen=True)
class Exchange:
    """A command that changed something, and how things stood before it."""

    # None for a board that was shown.
    request: Request | None
    seat: str | None
    match: Match[Any]
    preferences: Preferences
    marks: Marks
    timer: Timer | None
    touched_timer: bool


@dataclass(frozen=True)
class History:
    exchanges: tuple[Exchange, ...] = ()
