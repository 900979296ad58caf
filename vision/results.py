"""What seeing tells the rest of the program. Nothing here imports a heavy library."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, IntEnum, StrEnum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from models.sketch.normalise import Image
    from vision.guessing.outputs import Outputs
    from vision.ink.subject import Subject

# Confidence is the calibrated chance that a guess is right.
SURE_CONFIDENCE = 0.7
# Lower lets scribbles through; higher throws away right guesses, since "no idea" is a miss.
NO_IDEA_CONFIDENCE = 0.15
# From these on, a drawing is called fairly clear, and easy to make out.
CLARITY_CONFIDENCES = (0.55, 0.9)


class Certainty(StrEnum):
    SURE = auto()
    UNSURE = auto()
    NO_IDEA = auto()


class Clarity(IntEnum):
    """How plain it is what a drawing shows."""

    HARD = 0
    FAIR = 1
    EASY = 2

    @property
    def in_words(self) -> str:
        return ("hard to make out", "fairly clear", "easy to make out")[self]


@dataclass(frozen=True)
class Guess:
    word: str
    confidence: float

    @property
    def certainty(self) -> Certainty:
        if self.confidence >= SURE_CONFIDENCE:
            return Certainty.SURE
        return Certainty.UNSURE if self.confidence >= NO_IDEA_CONFIDENCE else Certainty.NO_IDEA

    @property
    def clarity(self) -> Clarity:
        """The clarity of a drawing whose best guess this is."""
        return Clarity(sum(self.confidence >= least for least in CLARITY_CONFIDENCES))


class Hint(StrEnum):
    """What to put right. A direction is where to move the board, for a player who faces the camera."""

    CLOSER = auto()
    FARTHER = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    HOLD_STILL = auto()
    TOO_DARK = auto()
    GLARE = auto()
    BLANK = auto()
    COVERED = auto()  # A hand hides much of the board.
    NO_BOARD = auto()  # Only in answer to a forced scan.


class Remark(StrEnum):
    """How a board looks, whatever the guess."""

    INK_LEFT = auto()  # Traces of an earlier drawing.
    RUNS_OFF_EDGE = auto()
    UPSIDE_DOWN = auto()
    SIDEWAYS = auto()
    TINY = auto()
    FAINT = auto()
    WRITING = auto()  # A word for something. A light set-up remarks only on a word alone.


@dataclass(frozen=True)
class Recognition:
    """What a scan gives: five guesses, best first, or none and a problem. A game keeps it as a `Sighting`."""

    guesses: tuple[Guess, ...]
    problem: Hint | None = None
    remarks: tuple[Remark, ...] = ()
    # Both are None only with a problem.
    subject: Subject | None = field(default=None, compare=False, repr=False)
    outputs: Outputs | None = field(default=None, compare=False, repr=False)

    @property
    def ink(self) -> Image | None:
        """The whole board, upright: 255 where there is a line, 0 elsewhere."""
        return self.subject.lines if self.subject else None


@dataclass(frozen=True)
class Explanation:
    """The part of a drawing that counted most."""

    # Left, top, right and bottom, as shares of the stored picture.
    region: tuple[float, float, float, float]
    # Completes "What counted most was …".
    reason: str


@dataclass(frozen=True)
class Taught:
    word: str
    pictures: tuple[str, ...]
    # It was never taught on purpose: it is a revealed clue that the AI didn't know.
    is_clue: bool = False


class Want(Enum):
    """What the game is looking for now."""

    NOTHING = auto()
    BOARD = auto()  # In the holder, if its place is known.
    HELD_BOARD = auto()  # Anywhere in view, in a hand too.
    GLIMPSES = auto()
    CODES = auto()
    HOLDER = auto()  # A board, drawn on or blank, that shows where the holder is.


@dataclass(frozen=True)
class Holder:
    """Where boards stand, in shares of the frame's width and height."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class Scanned:
    recognition: Recognition


@dataclass(frozen=True)
class Hinted:
    hint: Hint
    centring: float = 0.0  # From 0 at the frame's edge to 1 in the middle.
    far: bool = False  # A direction wants a big move, not a nudge.


@dataclass(frozen=True)
class Aimed:
    """The board has moved: for a tone to follow, between hints."""

    centring: float


@dataclass(frozen=True)
class Glimpsed:
    """A drawing in progress has changed."""

    recognition: Recognition


@dataclass(frozen=True)
class CodeShown:
    text: str = field(repr=False)  # It may be a secret clue.


@dataclass(frozen=True)
class HolderLearnt:
    holder: Holder


@dataclass(frozen=True)
class CameraLost:
    reason: str  # One line, fit to be spoken.


@dataclass(frozen=True)
class CameraBack:
    pass


Report = Scanned | Hinted | Aimed | Glimpsed | CodeShown | HolderLearnt | CameraLost | CameraBack
