"""All that shared outputs may see of a game, and all that one seat may."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Action:
    """A command offered as a button."""

    label: str
    intent: str
    slots: Mapping[str, str] = field(default_factory=dict)
    # Buttons of one group stand together under its name. The nameless group is what the host waits for.
    group: str = ""
    key: str | None = None
    # The slot that the player fills by typing, if any.
    asks: str | None = None


@dataclass(frozen=True)
class Side:
    """A player or, in Classic, a team."""

    name: str
    colour: str
    space: int | None = None
    # What they are doing now, as in "gives clues" or "Ana draws".
    role: str = ""
    awaited: bool = False


@dataclass(frozen=True)
class Square:
    colour: str = ""
    # "", "start", "all_play", "wild" or "finish".
    kind: str = ""
    # The colour's category in words, since colour may not be the only signal.
    label: str = ""


@dataclass(frozen=True)
class Clock:
    seconds_left: float
    seconds_total: float
    running: bool


@dataclass(frozen=True)
class Card:
    """A heading and its text: a challenge, a category, a step of a recipe, or a clue."""

    heading: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class TokenView:
    by: str
    token: str
    on: str


@dataclass(frozen=True)
class DrawingView:
    # Names the picture; empty where none was kept.
    picture: str
    by: str
    round: int
    # Word and confidence, best first. Empty while the guess is sealed.
    guesses: tuple[tuple[str, float], ...] = ()
    description: str = ""
    # Both unknown until the verdict.
    clue: str | None = None
    got: bool | None = None


@dataclass(frozen=True)
class PublicView:
    mode: str
    phase: str
    round: int
    title: str
    # What the host is waiting for.
    prompt: str = ""
    scores: Mapping[str, int] = field(default_factory=dict)
    winner: str | None = None
    sides: tuple[Side, ...] = ()
    # Everyone who may have a seat page.
    seats: tuple[str, ...] = ()
    track: tuple[Square, ...] = ()
    clock: Clock | None = None
    notice: Card | None = None
    # A clue dealt on the screen while the others look away, or one that is open to all.
    shown_clue: Card | None = None
    tokens: tuple[TokenView, ...] = ()
    # Co-Op's ten cards: face up, face down, or not yet played.
    tally: tuple[bool | None, ...] = ()
    drawing: DrawingView | None = None
    wants_board: bool = False
    # Filled when the game is over.
    gallery: tuple[DrawingView, ...] = ()
    actions: tuple[Action, ...] = ()
    # What a mode adds to each line of `--json`.
    extras: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class SeatView:
    name: str
    colour: str
    clue: Card | None = None
    # The last thing that the host told this seat alone.
    whisper: str = ""
    # A drawing or photograph from this seat is welcome now, and whether one is already waiting its turn.
    may_hand_in: bool = False
    handed_in: bool = False
    actions: tuple[Action, ...] = ()
