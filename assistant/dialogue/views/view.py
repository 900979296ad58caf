"""All that shared outputs may see of a game, and all that one seat may."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

# A sheet whose name starts so belongs to no game, and is thrown away once it has been used.
SCRATCH = "scratch."


class Scene(StrEnum):
    """What a page shows. The table and a phone each draw a scene in their own way."""

    LOBBY = "lobby"
    LESSON = "lesson"
    # On the table alone: a secret, while the others look away.
    CLUE = "clue"
    # Between drawings: in Versus before and after a round is scored, in Co-Op and Practice, and in Classic.
    RACE = "race"
    RESULT = "result"
    CARDS = "cards"
    BOARD = "board"
    DRAW = "draw"
    # On a phone alone.
    PAD = "pad"
    HANDED_IN = "handed-in"
    # Classic's word, while it is drawn and once it is told.
    GUESSING = "guessing"
    ANSWER = "answer"
    BETS = "bets"
    SCAN = "scan"
    REVEAL = "reveal"
    PODIUM = "podium"
    GALLERY = "gallery"
    FINALE = "finale"


class Pen(StrEnum):
    DOWN = "down"
    PAUSED = "paused"
    # The sheet is another's, or its time is up.
    AWAY = "away"


@dataclass(frozen=True)
class Sheet:
    """One drawing's strokes, by the name under which the host keeps them."""

    name: str
    by: str
    pen: Pen = Pen.AWAY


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
    # The host waits for this one alone. Nobody is awaited while all draw.
    awaited: bool = False
    # Has done what everyone is doing at once: handed in, finished, or placed both tokens.
    done: bool = False
    # Not in this round: a latecomer, or not among those tied.
    sits_out: bool = False
    # A team's players in order, and the one of them who draws the present word, if the team draws it.
    members: tuple[str, ...] = ()
    picturist: str = ""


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
    """A heading and its text: a challenge, a category or a clue."""

    heading: str
    lines: tuple[str, ...]
    # A clue's picture, as the data of an SVG path in a square of 1000.
    picture: str = ""


@dataclass(frozen=True)
class Dictation:
    """The steps of a recipe so far, the last being the one to draw now, and how many there are in all."""

    steps: tuple[str, ...]
    count: int


@dataclass(frozen=True)
class Message:
    """A typed guess or instruction, shown beside the drawing. `by` is empty for the table."""

    number: int
    by: str
    text: str


@dataclass(frozen=True)
class TokenView:
    by: str
    token: str
    on: str
    # Unknown until the verdict on that drawing, and for ever where the drawing doesn't count.
    won: bool | None = None


@dataclass(frozen=True)
class Region:
    """Part of a picture, in shares of its width and height from the top left."""

    left: float
    top: float
    right: float
    bottom: float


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
    # Judged, but it scores for nobody: skipped, or a clue that the AI never learnt. `got` is then None.
    void: bool = False
    # The tokens on it.
    tokens: tuple[TokenView, ...] = ()
    # What the guess rested on. Set from the answer to "why?" until the next move.
    region: Region | None = None


@dataclass(frozen=True)
class LessonView:
    word: str
    drawings: tuple[DrawingView, ...]
    fewest: int


@dataclass(frozen=True)
class ModeOffer:
    mode: str
    title: str
    # What it is, in a line, and for whom, as in "3 to 8 players".
    line: str
    players: str


@dataclass(frozen=True)
class Lobby:
    modes: tuple[ModeOffer, ...]
    # The spaces to the finish, and the name of that length if it has one. No spaces for a mode with no track.
    spaces: int | None = None
    length: str = ""
    # What to fetch, and which list of words is in use.
    needs: str = ""
    words: str = ""
    has_own_words: bool = False


@dataclass(frozen=True)
class Move:
    """What one round did for one player."""

    name: str
    start: int
    end: int
    # One for each space earned, with no subject, so that it reads under "Ana +2" and "You +2" alike:
    # "Drawing guessed", "Plus on Ben", "Minus on Cy", "Beat every minus".
    reasons: tuple[str, ...] = ()


@dataclass(frozen=True)
class RoundResult:
    round: int
    # Everyone who played it, in seating order. Empty where the table keeps its own score.
    moves: tuple[Move, ...]
    # Its drawings as judged, in the order in which they were.
    drawings: tuple[DrawingView, ...] = ()
    # A practice round's reasons move nobody.
    practice: bool = False


@dataclass(frozen=True)
class Answer:
    """How a word of Classic ended. The word is empty if it came from the box."""

    team: str
    got: bool
    word: str


@dataclass(frozen=True)
class Award:
    title: str
    name: str
    why: str


@dataclass(frozen=True)
class Roll:
    team: str
    pips: int


@dataclass(frozen=True)
class Turn:
    """Classic's word that is next or being drawn."""

    team: str
    # Its label and its colour. Both are empty on a Wild square until one is named.
    category: str = ""
    colour: str = ""
    all_play: bool = False
    for_the_game: bool = False
    # The roll that led here, or both opening rolls, until the timer starts.
    rolls: tuple[Roll, ...] = ()


@dataclass(frozen=True)
class PublicView:
    mode: str
    phase: str
    round: int
    title: str
    scene: Scene = Scene.LOBBY
    # The scene is an interlude: it shows what has just happened, and nothing is awaited until it is over.
    held: bool = False
    # A tie-break passes through the phases of any round.
    tiebreak: bool = False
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
    # The drawings that everyone may watch, and those that may be made on the table page.
    sheets: tuple[Sheet, ...] = ()
    pads: tuple[Sheet, ...] = ()
    # Those pads are shown without being asked for, as the host has no other way to watch.
    pads_are_out: bool = False
    messages: tuple[Message, ...] = ()
    # The table page has a box for the clue giver's instructions.
    may_instruct: bool = False
    dictation: Dictation | None = None
    answer: Answer | None = None
    lesson: LessonView | None = None
    lobby: Lobby | None = None
    # Every drawing of this round that the host holds, in seating order, from markers down until the round
    # is scored: handed in from a phone, or scanned. Those not yet up for a verdict have no guess or clue.
    drawings: tuple[DrawingView, ...] = ()
    # The round just scored, until the next timer starts (or the first "done"), and when the game is over.
    result: RoundResult | None = None
    turn: Turn | None = None
    # Filled when the game is over, and from "show the gallery" until the next move.
    gallery: tuple[DrawingView, ...] = ()
    # Until that move, a number that each request raises, so that a page which has closed it opens it again.
    gallery_asked: int = 0
    # Filled when the game is over.
    awards: tuple[Award, ...] = ()
    actions: tuple[Action, ...] = ()
    # What a mode adds to, or changes in, each line of `--json`.
    extras: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class SeatView:
    name: str
    colour: str
    scene: Scene = Scene.LOBBY
    # What the host wants of this seat, as in "Place your tokens" or "Waiting for Ana".
    heading: str = ""
    clue: Card | None = None
    # The last thing that the host told this seat alone.
    whisper: str = ""
    pad: Sheet | None = None
    # A drawing or photograph from this seat is welcome now, and whether the host is waiting for a photograph.
    may_hand_in: bool = False
    on_paper: bool = False
    # Names the picture that it has handed in, while that waits its turn.
    picture: str = ""
    may_instruct: bool = False
    dictation: Dictation | None = None
    # Why this seat's last picture or command was refused, until its next is taken or the phase changes.
    error: str = ""
    # When the game is over: "won" or "lost". Empty for a game with no winner.
    outcome: str = ""
    actions: tuple[Action, ...] = ()
