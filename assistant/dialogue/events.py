"""Everything that can happen to the host. Time is one of these things."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any

from assistant.dialogue.state.match import Match
from assistant.dialogue.views.view import Card
from assistant.game.boards import Sighting
from intents.heard import Heard
from intents.text.manner import Manner
from vision.results import Hint, Remark


class Source(Enum):
    VOICE = "voice"
    KEYBOARD = "keyboard"
    PAGE = "page"
    CAMERA = "camera"


@dataclass(frozen=True)
class Begun:
    # The latest saved game: it is offered if it is unfinished, and its players if not.
    last_game: Match[Any] | None = None


@dataclass(frozen=True)
class Said:
    """An utterance, a typed line or the press of a button, already understood."""

    heard: Heard
    source: Source = Source.VOICE
    # The player whose phone it came from. Nobody is ever told by their voice.
    seat: str | None = None


@dataclass(frozen=True)
class Elapsed:
    seconds: float
    # Somebody at the table is speaking.
    amid_speech: bool = False


@dataclass(frozen=True)
class Slept:
    pass


@dataclass(frozen=True)
class LineEnded:
    line_id: int
    played: bool = True
    # Neither played nor cut off: its route is broken.
    failed: bool = False


@dataclass(frozen=True)
class BoardShown:
    """A scan: guesses, or none and a problem."""

    sighting: Sighting = Sighting()
    problem: Hint | None = None
    remarks: tuple[Remark, ...] = ()
    source: Source = Source.CAMERA
    seat: str | None = None


@dataclass(frozen=True)
class Glimpse:
    """A look at a drawing that is still being made."""

    sighting: Sighting


@dataclass(frozen=True)
class Aim:
    centring: float
    hint: Hint | None = None
    far: bool = False


@dataclass(frozen=True)
class CodeShown:
    text: str


@dataclass(frozen=True)
class HolderFound:
    pass


@dataclass(frozen=True)
class DeviceChanged:
    device: str
    # Why it is lost. None when it is back.
    fault: str | None


@dataclass(frozen=True)
class CameraChosen:
    """The host now looks through another camera: "phone", "webcam" or "none"."""

    camera: str


@dataclass(frozen=True)
class PhoneChanged:
    seat: str
    connected: bool
    new: bool = False


@dataclass(frozen=True)
class PhonesOpened:
    address: str


@dataclass(frozen=True)
class PadsChanged:
    """The drawers whose pads hold a drawing, and those who are choosing a photograph."""

    inked: frozenset[str]
    on_paper: frozenset[str]


@dataclass(frozen=True)
class PadTaken:
    """The scan of what a pad held when its time was up."""

    seat: str
    sighting: Sighting


@dataclass(frozen=True)
class WordsGiven:
    """A table's own words, each with its category or none, and the name of their list."""

    words: Mapping[str, str]
    name: str = ""


@dataclass(frozen=True)
class ClueSeen:
    seat: str
    clue: Card


@dataclass(frozen=True)
class Resumed:
    """The answer to `Do.RESUME`: the saved game, unless it couldn't be opened."""

    match: Match[Any] | None


@dataclass(frozen=True)
class Notice:
    """News from outside the game, told with one of the host's lines."""

    key: str
    values: Mapping[str, object] = field(default_factory=dict)
    # A fault of one phone's, which is shown there and not said.
    seat: str | None = None


@dataclass(frozen=True)
class Explained:
    """The answer to `Explain`: the part of a picture that its guess rested on, in words and in shares."""

    picture: str
    reason: str
    region: tuple[float, float, float, float] | None = None


Event = (
    Begun | Said | Elapsed | Slept | LineEnded | BoardShown | Glimpse | Aim | CodeShown | HolderFound
    | DeviceChanged | CameraChosen | PhoneChanged | PhonesOpened | ClueSeen | Resumed | Notice | Explained
    | PadsChanged | PadTaken | WordsGiven
)  # fmt: skip


@dataclass(frozen=True)
class Request:
    """One command, as a handler gets it."""

    intent: str
    slots: Mapping[str, str] = field(default_factory=dict)
    source: Source = Source.KEYBOARD
    seat: str | None = None
    woken: bool = False
    # The table has said yes to it.
    confirmed: bool = False
    manner: frozenset[Manner] = frozenset()
    # It came in the same breath as the command before it, and as the intent after it.
    follows: bool = False
    then: str | None = None

    @property
    def player(self) -> str | None:
        return self.slots.get("player", self.seat)

    @property
    def on(self) -> bool:
        return self.slots["switch"] == "on"

    @property
    def for_one(self) -> bool:
        return Manner.FOR_ONE in self.manner and Manner.FOR_ALL not in self.manner

    @property
    def by_ear(self) -> bool:
        """Whether it was spoken and has not been confirmed, so that a name in it may be misheard."""
        return self.source is Source.VOICE and not self.confirmed

    def meaning(self, intent: str, /, **slots: str) -> "Request":
        """Another command, from the same speaker."""
        return replace(self, intent=intent, slots=slots, then=None)

    def with_slots(self, **slots: str) -> "Request":
        return replace(self, slots={**self.slots, **slots})
