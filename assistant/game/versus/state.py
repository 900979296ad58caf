"""A game of Versus, the moves that change it, and the facts that they bring about."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from assistant.game.boards import (
    Board,
    Deal,
    Discard,
    HandIn,
    Judge,
    Scan,
    Sighting,
    StartDrawing,
    StopDrawing,
)
from assistant.game.challenges import Challenge
from assistant.game.ending import EndAfter, EndNow
from assistant.game.outcome import Lasting, Phase
from assistant.game.scoring import Advance, PlaceToken, Token

MIN_PLAYERS, MAX_PLAYERS = 3, 8
# A game that has begun may shrink this far.
MIN_REMAINING = 2


@dataclass(frozen=True)
class Setup:
    players: tuple[str, ...]
    spaces: int = 18
    helpers: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Round:
    number: int
    # Who draws in it. A latecomer waits for the next; in a tie-break only the tied draw.
    players: tuple[str, ...]
    # A tie-break passes through the same phases as any round, apart from the tokens.
    phase: Phase = Phase.READY
    tiebreak: bool = False
    challenge: Challenge | None = None
    clues: Mapping[str, str] = field(default_factory=dict)
    finish_seconds: Mapping[str, float] = field(default_factory=dict)
    tokens: tuple[PlaceToken, ...] = ()
    boards: Mapping[str, Board] = field(default_factory=dict)
    called_up: str | None = None
    handed_in: Mapping[str, Sighting] = field(default_factory=dict)
    # A practice round: it is played like any other, and moves nobody.
    warm_up: bool = False

    @property
    def scan_order(self) -> list[str]:
        finished = sorted(self.finish_seconds, key=self.finish_seconds.__getitem__)
        order = [self.called_up, *finished, *self.players]
        return [player for player in dict.fromkeys(order) if player and player in self.players]

    @property
    def unseen(self) -> list[str]:
        return [player for player in self.scan_order if player not in self.boards]

    @property
    def unjudged(self) -> list[str]:
        judged = {player for player, board in self.boards.items() if board.result}
        return [player for player in self.scan_order if player not in judged]


@dataclass(frozen=True)
class Game:
    spaces: int
    # In seating order.
    positions: Mapping[str, int]
    round: Round
    host_keeps_score: bool = True
    challenges_seen: tuple[Challenge, ...] = ()
    words_dealt: tuple[str, ...] = ()
    last_advances: tuple[Advance, ...] = ()
    gallery: tuple[Board, ...] = ()
    winner: str | None = None
    # Where each player who has gone stood when they left.
    left_on: Mapping[str, int] = field(default_factory=dict)
    # Each player who is helped with their clue, and the helper, who therefore knows it.
    helpers: tuple[tuple[str, str], ...] = ()
    out_next_round: tuple[str, ...] = ()
    last_round: int | None = None
    # Play has stopped short of the finish, so the lead wins.
    cut_short: bool = False

    @property
    def phase(self) -> Phase:
        return Phase.OVER if self.winner else self.round.phase

    @property
    def course(self) -> object:
        return self.phase, self.round.number, self.round.tiebreak, self.round.players, self.winner

    @property
    def winning_space(self) -> int:
        return max(self.positions.values()) if self.cut_short else self.spaces

    def may_bet_on(self, player: str) -> list[str]:
        """Returns whose drawings this player's tokens may go on: those whose clues they don't know."""
        return [on for on in self.round.players if on != player and (on, player) not in self.helpers]

    @property
    def missing_tokens(self) -> list[tuple[str, Token]]:
        """The tokens still to be placed, in the order of asking, which starts one seat later each round."""
        now = self.round
        first = (now.number - 1) % len(now.players)
        placed = {(token.by, token.token) for token in now.tokens}
        asked = filter(self.may_bet_on, now.players[first:] + now.players[:first])
        return [(player, token) for player in asked for token in Token if (player, token) not in placed]

    @property
    def last_place(self) -> int:
        """Where a latecomer starts."""
        return min(*self.positions.values(), self.spaces - 1)

    def old_space(self, player: str) -> int:
        """Where a player who has gone would come back. Nobody comes back to the finish."""
        return min(self.left_on[player], self.spaces - 1)

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.positions)

    @property
    def boards(self) -> Mapping[str, Board]:
        return self.round.boards

    @property
    def handed_in(self) -> Mapping[str, Sighting]:
        return self.round.handed_in

    @property
    def owed(self) -> list[str]:
        if self.winner:
            return []
        return self.round.unseen if self.phase is Phase.SHOWING else self.round.unjudged

    @property
    def secret_clues(self) -> dict[str, str | None]:
        now = self.round
        return {} if now.tiebreak or self.winner else {name: now.clues.get(name) for name in now.players}

    def clue_drawn_by(self, player: str) -> str | None:
        return self.round.clues.get(player)

    def judges_of(self, player: str) -> tuple[str, ...]:
        return (player,)

    def others_drew_the_same(self, player: str) -> bool:
        return False


@dataclass(frozen=True)
class SetChallenge:
    challenge: Challenge


@dataclass(frozen=True)
class WarmUp:
    on: bool


@dataclass(frozen=True)
class SetSpaces(Lasting):
    spaces: int


@dataclass(frozen=True)
class Finish:
    """A marker is dropped in the tie-break. The time is already scaled to the player's own allowance."""

    player: str
    seconds: float


@dataclass(frozen=True)
class CloseTokens:
    """A table that keeps its own score has placed its tokens, so the sealed guesses can be told."""


@dataclass(frozen=True)
class CallUp:
    """This player's board is next, out of order."""

    player: str


@dataclass(frozen=True)
class Shift(Lasting):
    player: str
    spaces: int


@dataclass(frozen=True)
class Join(Lasting):
    player: str


@dataclass(frozen=True)
class Rejoin(Lasting):
    """A player who left takes their old space again."""

    player: str


@dataclass(frozen=True)
class Leave(Lasting):
    player: str


@dataclass(frozen=True)
class SitOut:
    """A player misses one round and keeps their place: this one or, once its tokens are down, the next."""

    player: str


@dataclass(frozen=True)
class SitIn:
    """A player who was to miss the coming round plays it after all."""

    player: str


@dataclass(frozen=True)
class SetHelper(Lasting):
    player: str
    helper: str | None


@dataclass(frozen=True)
class KeepScore(Lasting):
    by_host: bool


@dataclass(frozen=True)
class Declare:
    """A table that keeps its own score says who reached the finish."""

    players: tuple[str, ...]


Move = (
    SetChallenge | Deal | StartDrawing | Finish | StopDrawing | PlaceToken | CallUp | Scan | Discard | Judge
    | CloseTokens | Shift | Join | Rejoin | Leave | KeepScore | Declare | HandIn | WarmUp | SetSpaces
    | SitOut | SitIn | SetHelper | EndAfter | EndNow
)  # fmt: skip


@dataclass(frozen=True)
class TokensDown:
    pass


@dataclass(frozen=True)
class RoundEnded:
    # Empty where the table keeps its own score.
    advances: tuple[Advance, ...]


@dataclass(frozen=True)
class WarmedUp:
    # What the practice round would have earned.
    advances: tuple[Advance, ...]


@dataclass(frozen=True)
class Tied:
    players: tuple[str, ...]
    again: bool = False


@dataclass(frozen=True)
class Won:
    player: str
