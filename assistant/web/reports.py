"""What the pages tell the host. A seat of None is the table page."""

from collections.abc import Mapping
from dataclasses import dataclass

from assistant.dialogue.view import Card


@dataclass(frozen=True)
class Pressed:
    seat: str | None
    intent: str
    slots: Mapping[str, str]


@dataclass(frozen=True)
class Typed:
    seat: str | None
    text: str


@dataclass(frozen=True)
class HandedIn:
    seat: str | None
    # Not yet decoded, so not yet known to be a picture.
    picture: bytes
    # Drawn on the page, not photographed.
    drawn: bool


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


Report = Pressed | Typed | HandedIn | SeatConnected | SeatDisconnected | ClueReceived
