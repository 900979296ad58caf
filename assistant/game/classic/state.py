"""A game of Classic as it stands, the moves that change it, and the facts that they bring about."""

from dataclasses import dataclass, field
from enum import StrEnum

from assistant.decks.categories import Category
from assistant.decks.matching import Strictness
from assistant.decks.own_words import Entry
from assistant.game.boards import Board, Result, Sighting
from assistant.game.classic.track import Square, Track, standard_track
from assistant.game.ending import EndAfter, EndNow
from assistant.game.outcome import Lasting, Phase

DIE_FACES = 6
FEWEST_TEAMS, MOST_TEAMS = 2, 4


@dataclass(frozen=True)
class Team:
    name: str
    # One or more, in the order in which they draw.
    players: tuple[str, ...]

    @property
    def members(self) -> tuple[str, ...]:
        """The players who are known by name. A team with no roll call is its own only player."""
        return () if self.players == (self.name,) else self.players


@dataclass(frozen=True)
class Setup:
    teams: tuple[Team, ...]
    track: Track = field(default_factory=standard_track)
    strictness: Strictness = Strictness.FORMS
    own_die: bool = False
    # The table plays on a board that the host hasn't been given, and says where each roll lands.
    own_board: bool = False
    left_out: tuple[Category, ...] = ()


class TurnState(StrEnum):
    OPENING = "opening"
    ROLLING = "rolling"
    LANDING = "landing"
    READY = "ready"
    DRAWING = "drawing"
    # The timer has run out, and a guess made on the buzzer may still be claimed.
    LAST_CALL = "last_call"
    # The word has been guessed in an All Play, and nobody has said by which team.
    CLAIMING = "claiming"
    OVER = "over"


_PHASES = {
    TurnState.DRAWING: Phase.DRAWING,
    TurnState.LAST_CALL: Phase.VERDICT,
    TurnState.CLAIMING: Phase.VERDICT,
    TurnState.OVER: Phase.OVER,
}


@dataclass(frozen=True)
class Standing:
    team: Team
    # The track's own square at `position`, unless the table has said otherwise.
    square: Square
    position: int = 0
    picturist_index: int = 0
    opening_roll: int | None = None

    @property
    def name(self) -> str:
        return self.team.name

    @property
    def picturist(self) -> str:
        return self.team.players[self.picturist_index]


@dataclass(frozen=True)
class Game:
    standings: tuple[Standing, ...]
    track: Track
    strictness: Strictness
    own_die: bool
    own_board: bool
    left_out: tuple[Category, ...] = ()
    turn_state: TurnState = TurnState.OPENING
    turn_index: int = 0
    # The number of the word in play.
    round: int = 1
    # Where the team stood before its last roll, for as long as that roll can be corrected.
    rolled_from: int | None = None
    wild_choice: Category | None = None
    # What the host dealt: one word, or on a Wild square one for each category. Empty with boxed cards.
    card: tuple[Entry, ...] = ()
    # From the end of this word on, the first team to be ahead has won.
    last_round: int | None = None
    # Those that were made on a page. The host never sees one on paper.
    drawings: tuple[Board, ...] = ()

    @property
    def phase(self) -> Phase:
        return _PHASES.get(self.turn_state, Phase.READY)

    @property
    def course(self) -> object:
        return self.turn_state, self.round, self.turn_index

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(name for standing in self.standings for name in standing.team.players)

    @property
    def without_roll_call(self) -> list[str]:
        return [standing.name for standing in self.standings if not standing.team.members]

    @property
    def picturists(self) -> list[str]:
        return [standing.picturist for standing in self.sketching]

    @property
    def roll_is_due(self) -> bool:
        return self.turn_state in (TurnState.OPENING, TurnState.ROLLING)

    @property
    def has_word(self) -> bool:
        """Whether the team and its square are known, and the game isn't over."""
        return self.turn_state not in (
            TurnState.OPENING,
            TurnState.ROLLING,
            TurnState.LANDING,
            TurnState.OVER,
        )

    @property
    def finish(self) -> int:
        return len(self.track) - 1

    @property
    def turn(self) -> Standing:
        return self.standings[self.turn_index]

    @property
    def others(self) -> tuple[Standing, ...]:
        """The other teams, in the order in which the turn passes to them."""
        return self.standings[self.turn_index + 1 :] + self.standings[: self.turn_index]

    @property
    def leaders(self) -> list[str]:
        furthest = max(standing.position for standing in self.standings)
        return [standing.name for standing in self.standings if standing.position == furthest]

    @property
    def all_play(self) -> bool:
        return self.turn.square.all_play

    @property
    def wild(self) -> bool:
        return self.turn.square.category is None

    @property
    def for_the_game(self) -> bool:
        return self.turn.position == self.finish

    @property
    def category(self) -> Category | None:
        return self.category_on(self.turn.square) or self.wild_choice

    @property
    def sketching(self) -> tuple[Standing, ...]:
        return (self.turn, *self.others) if self.all_play else (self.turn,)

    @property
    def word(self) -> Entry | None:
        if not self.card or not self.category:
            return None
        return self.card[list(Category).index(self.category)] if self.wild else self.card[0]

    @property
    def winner(self) -> str | None:
        return self.turn.name if self.turn_state is TurnState.OVER else None

    def category_on(self, square: Square) -> Category | None:
        """Returns the square's category or, if that is left out, the next one that isn't."""
        if square.category is None:
            return None
        order = list(Category) * 2
        return next(each for each in order[order.index(square.category) :] if each not in self.left_out)

    def standing(self, team: str) -> Standing | None:
        return next((standing for standing in self.standings if standing.name == team), None)

    def team_of(self, player: str | None) -> Standing | None:
        return next((standing for standing in self.standings if player in standing.team.players), None)


@dataclass(frozen=True)
class Roll:
    """By the team whose turn it is. Before the timer starts, a second one corrects the first."""

    pips: int


@dataclass(frozen=True)
class GoFirst:
    team: str


@dataclass(frozen=True)
class Land:
    """The table says what square the team is on. Finish needs no square: the track has its colour."""

    square: Square | None
    finish: bool = False


@dataclass(frozen=True)
class ChooseCategory:
    category: Category


@dataclass(frozen=True)
class DealCard:
    card: tuple[Entry, ...]


@dataclass(frozen=True)
class StartWord:
    pass


@dataclass(frozen=True)
class CallTime:
    pass


@dataclass(frozen=True)
class SomeoneGotIt:
    pass


@dataclass(frozen=True)
class GotIt:
    team: str


@dataclass(frozen=True)
class Miss:
    pass


@dataclass(frozen=True)
class Agree(Lasting):
    """Changes the house rules that it names."""

    strictness: Strictness | None = None
    own_die: bool | None = None
    own_board: bool | None = None
    left_out: tuple[Category, ...] | None = None


@dataclass(frozen=True)
class JoinTeam(Lasting):
    player: str
    team: str


@dataclass(frozen=True)
class LeaveTeam(Lasting):
    player: str


@dataclass(frozen=True)
class SetPicturist:
    player: str


@dataclass(frozen=True)
class SetFinish(Lasting):
    """The track is cut short, or goes on in the standard pattern."""

    finish: int


@dataclass(frozen=True)
class PlaceTeam(Lasting):
    team: str
    position: int


@dataclass(frozen=True)
class KeepDrawing:
    """Puts the drawing of a word that is over in the gallery."""

    player: str
    round: int
    sighting: Sighting
    word: str | None
    result: Result


Move = (
    Roll
    | KeepDrawing
    | GoFirst
    | Land
    | ChooseCategory
    | DealCard
    | StartWord
    | CallTime
    | SomeoneGotIt
    | GotIt
    | Miss
    | Agree
    | JoinTeam
    | LeaveTeam
    | SetPicturist
    | SetFinish
    | PlaceTeam
    | EndAfter
    | EndNow
)


@dataclass(frozen=True)
class Opened:
    # Each team's roll, in the order of set-up.
    rolls: tuple[int, ...]
    # None on a tie.
    first: str | None


@dataclass(frozen=True)
class Rolled:
    team: str
    pips: int
    position: int


@dataclass(frozen=True)
class Guessed:
    team: str
    word: str | None
    # They won an All Play on another team's turn.
    took_the_die: bool


@dataclass(frozen=True)
class Missed:
    word: str | None
    all_play: bool
    passes_to: str


@dataclass(frozen=True)
class Won:
    team: str
