"""Everything that the host can ask of the world. The loop saves first, then does the rest in order."""

from dataclasses import dataclass
from enum import Enum

from assistant.dialogue.state.match import Entry, Opening
from assistant.dialogue.state.preferences import Memory, Preferences


@dataclass(frozen=True)
class Say:
    """Answered by one `LineEnded`, whatever becomes of it."""

    line_id: int
    text: str
    # The same, with names as their owners pronounce them.
    spoken: str
    cue: str | None = None
    # For the headphones, and never for the room or a screen.
    private: bool = False


@dataclass(frozen=True)
class Withdraw:
    """A line that is no longer needed, unless it has begun."""

    line_id: int


@dataclass(frozen=True)
class Sound:
    cue: str


@dataclass(frozen=True)
class AimTone:
    centring: float | None


@dataclass(frozen=True)
class Caption:
    """Words that were heard and taken for a command."""

    text: str
    seat: str | None = None


@dataclass(frozen=True)
class Save:
    """An opening starts a new saved game; an entry adds to the current one."""

    what: Opening | Entry


@dataclass(frozen=True)
class Remember:
    what: Preferences | Memory


@dataclass(frozen=True)
class AskForCode:
    """Answered by a `Notice` that speaks it."""

    seat: str


@dataclass(frozen=True)
class LookAgain:
    """Answered by a `BoardShown`, of the best of these turns of a picture that was scanned."""

    picture: str
    quarter_turns: tuple[int, ...]


@dataclass(frozen=True)
class Explain:
    picture: str
    word: str


@dataclass(frozen=True)
class TellShapes:
    """Answered by a `Notice` that gives the geometry of a picture that was scanned."""

    picture: str
    # Whose it is, if that is known.
    name: str


@dataclass(frozen=True)
class Teach:
    """Answered by a `Notice` of how it went. With no pictures, the word is forgotten."""

    word: str
    pictures: tuple[str, ...]


@dataclass(frozen=True)
class RememberClue:
    """A clue that the AI never learnt, with its drawing. Not to `keep` it is to take that drawing back."""

    word: str
    picture: str
    keep: bool = True


@dataclass(frozen=True)
class Recall:
    """A question about past games. Answered by a `Notice`, if there is anything to say."""

    what: str
    names: tuple[str, ...] = ()


class Do(Enum):
    HUSH = "hush"
    SCAN_NOW = "scan_now"
    OPEN_TO_PHONES = "open_to_phones"
    INVITE_CAMERA_PHONE = "invite_camera_phone"
    USE_WEBCAM = "use_webcam"
    RESUME = "resume"
    SAVE_KEEPSAKE = "save_keepsake"
    QUIT = "quit"


Effect = (
    Say
    | Withdraw
    | Sound
    | AimTone
    | Caption
    | Save
    | Remember
    | AskForCode
    | LookAgain
    | Explain
    | TellShapes
    | Teach
    | RememberClue
    | Recall
    | Do
)
