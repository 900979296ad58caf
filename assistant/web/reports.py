"""What the pages tell the host. A seat of None is the table page."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from assistant.dialogue.views.view import Card

# The page waits for this call, which any thread may make: with why it was refused, or "" if it wasn't.
Answer = Callable[[str], None]


def unheard(refusal: str) -> None:
    """The answer to a report that no page waits on."""


@dataclass(frozen=True)
class Pressed:
    seat: str | None
    intent: str
    slots: Mapping[str, str]
    answer: Answer = field(default=unheard, compare=False)


@dataclass(frozen=True)
class TextSent:
    seat: str | None
    text: str
    # It came from the clue giver's box, so it is no command, whatever it sounds like.
    is_instruction: bool = False
    answer: Answer = field(default=unheard, compare=False)


@dataclass(frozen=True)
class PhotoSent:
    seat: str | None
    # Not yet decoded, so not yet known to be a picture.
    picture: bytes
    answer: Answer = field(default=unheard, compare=False)


@dataclass(frozen=True)
class PhotoComing:
    """A page is choosing a photograph, or has given that up."""

    seat: str | None
    coming: bool


@dataclass(frozen=True)
class PadHandedIn:
    seat: str | None
    sheet: str
    answer: Answer = field(default=unheard, compare=False)


@dataclass(frozen=True)
class WordsSent:
    """A list of words as it was pasted or saved, and what to call it. An empty one drops the last."""

    content: bytes
    name: str
    answer: Answer = field(default=unheard, compare=False)


@dataclass(frozen=True)
class Arrived:
    """Someone with no seat gave their name. It is the table's own command for adding a player."""

    intent: str
    slots: Mapping[str, str]
    answer: Answer = field(default=unheard, compare=False)


@dataclass(frozen=True)
class SeatConnected:
    seat: str
    # A new phone took the seat, as against a known one waking up.
    first: bool


@dataclass(frozen=True)
class SeatDisconnected:
    seat: str


@dataclass(frozen=True)
class ClueReceived:
    seat: str
    clue: Card


Report = (
    Pressed | TextSent | PhotoSent | PhotoComing | PadHandedIn | WordsSent | Arrived | SeatConnected
    | SeatDisconnected | ClueReceived
)  # fmt: skip
