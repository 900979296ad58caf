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
    answer: Answer = field(default=unheard, compare=False)


@dataclass(frozen=True)
class HandedIn:
    seat: str | None
    # Not yet decoded, so not yet known to be a picture.
    picture: bytes
    # Drawn on the page, not photographed.
    drawn: bool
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


Report = Pressed | TextSent | HandedIn | Arrived | SeatConnected | SeatDisconnected | ClueReceived
