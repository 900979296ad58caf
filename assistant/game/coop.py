"""Co-Op: ten cards, each turned face up if the AI gets the drawing."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from assistant.game.boards import (
    Board,
    Deal,
    Discard,
    HandIn,
    Judge,
    Result,
    Scan,
    Sighting,
    StartDrawing,
    StopDrawing,
    with_hand_in,
)
from assistant.game.ending import EndAfter, EndNow
from assistant.game.outcome import NOT_NOW, Lasting, Outcome, Phase, Refusal

ROUNDS = 10
PAIR = 2
PLAYERS_WIN, AI_WINS = "players", "AI"


@dataclass(frozen=True)
class Setup:
    players: tuple[str, ...]
    host_gives: bool = False


@dataclass(frozen=True)
class Game:
    players: tuple[str, ...]
    host_gives: bool
    phase: Phase = Phase.READY
    # True for each card that lies face up.
    cards: tuple[bool, ...] = ()
    clue: str | None = None
    # How far the host has come in dictating the clue, from 0.
    step: int = 0
    boards: Mapping[str, Board] = field(default_factory=dict)
    words_dealt: tuple[str, ...] = ()
    gallery: tuple[Board, ...] = ()
    handed_in: Mapping[str, Sighting] = field(default_factory=dict)
    rounds: int = ROUNDS
    # The seat of whoever gives the clues in the odd rounds.
    first_giver: int = 0

    @property
    def round(self) -> int:
        return min(len(self.cards) + 1, self.rounds)

    @property
    def course(self) -> object:
        # A finished game's score is its result.
        return self.phase, self.round, self.winner and self.face_up

    @property
    def giver(self) -> str | None:
        return None if self.host_gives else self.players[(self.first_giver + self.round - 1) % PAIR]

    @property
    def drawers(self) -> list[str]:
        return [player for player in self.players if player != self.giver]

    @property
    def unjudged(self) -> list[str]:
        return [name for name in self.drawers if name not in self.boards or not self.boards[name].result]

    @property
    def face_up(self) -> int:
        return sum(self.cards)

    @property
    def face_down(self) -> int:
        return len(self.cards) - self.face_up

    @property
    def cards_to_win(self) -> int:
        return self.rounds // 2 + 1

    @property
    def winner(self) -> str | None:
        if self.phase is not Phase.OVER:
            return None
        return PLAYERS_WIN if self.face_up > self.face_down else AI_WINS

    @property
    def owed(self) -> list[str]:
        return [] if self.phase in (Phase.READY, Phase.OVER) else self.unjudged

    @property
    def secret_clues(self) -> dict[str, str | None]:
        return {self.giver: self.clue} if self.giver and not self.winner else {}

    def clue_drawn_by(self, player: str) -> str | None:
        return self.clue

    def judges_of(self, player: str) -> tuple[str, ...]:
        return self.players

    def others_drew_the_same(self, player: str) -> bool:
        return self.unjudged != [player]


@dataclass(frozen=True)
class SetGiver:
    host_gives: bool


@dataclass(frozen=True)
class GoToStep:
    step: int


@dataclass(frozen=True)
class GiveNext:
    """This player gives the coming round's clues, and the pair swap from there."""

    player: str


@dataclass(frozen=True)
class Forfeit:
    """A foul turns the card in hand face down."""


@dataclass(frozen=True)
class Leave(Lasting):
    player: str


Move = (
    SetGiver | Deal | StartDrawing | GoToStep | StopDrawing | Scan | Discard | Judge | HandIn
    | GiveNext | Forfeit | Leave | EndAfter | EndNow
)  # fmt: skip


@dataclass(frozen=True)
class CardTurned:
    # None where no board counted, and the round is played again.
    face_up: bool | None
    clue: str | None


def begin(setup: Setup) -> Game:
    return Game(setup.players, setup.host_gives or len(setup.players) != PAIR)


def apply(game: Game, move: Move) -> Outcome[Game] | Refusal:
    match game.phase, move:
        case Phase.OVER, _:
            return NOT_NOW
        case Phase.READY, GiveNext(player) if player in game.players:
            if len(game.players) != PAIR:
                return Refusal("needs_a_pair")
            first = (game.players.index(player) - game.round + 1) % PAIR
            clue = game.clue if player == game.giver else None
            return Outcome(replace(game, host_gives=False, first_giver=first, clue=clue))
        case Phase.DRAWING | Phase.SCANNING | Phase.VERDICT, Forfeit():
            return _turn_card(game, face_up=False, boards=())
        case _, Leave(player) if player in game.players:
            return _leave(game, player)
        case _, EndAfter(number) if len(game.cards) < number <= ROUNDS:
            return Outcome(replace(game, rounds=number))
        case _, EndNow():
            if not game.cards:
                return Refusal("nobody_ahead")
            return Outcome(replace(_cleared(game), phase=Phase.OVER, rounds=len(game.cards)))
        case Phase.READY, SetGiver(host_gives):
            if not host_gives and len(game.players) != PAIR:
                return Refusal("needs_a_pair")
            return Outcome(replace(game, host_gives=host_gives, clue=None))
        case Phase.READY | Phase.DRAWING, Deal(_, word):
            dealt = (*game.words_dealt, word) if word else game.words_dealt
            return Outcome(replace(game, clue=word, words_dealt=dealt))
        case Phase.READY, StartDrawing():
            return Outcome(replace(game, phase=Phase.DRAWING, step=0))
        case Phase.DRAWING, GoToStep(step) if game.host_gives:
            return Outcome(replace(game, step=step))
        case Phase.DRAWING, StopDrawing():
            return Outcome(replace(game, phase=Phase.SCANNING))
        case Phase.DRAWING | Phase.SCANNING, Scan(player, sighting) if player in game.unjudged[:1]:
            boards = {**game.boards, player: Board(player, game.round, sighting)}
            handed_in = with_hand_in(game.handed_in, HandIn(player, None))
            return Outcome(replace(game, phase=Phase.VERDICT, boards=boards, handed_in=handed_in))
        case _, HandIn(player) as hand_in if player in game.owed:
            return Outcome(replace(game, handed_in=with_hand_in(game.handed_in, hand_in)))
        case Phase.VERDICT, Discard(player) if player in game.unjudged[:1]:
            boards = {name: board for name, board in game.boards.items() if name != player}
            return Outcome(replace(game, phase=Phase.SCANNING, boards=boards))
        case Phase.SCANNING | Phase.VERDICT, Judge(player, result, clue) if player in game.unjudged:
            if result is not Result.VOID and player not in game.boards:
                return NOT_NOW
            board = replace(game.boards.get(player, Board(player, game.round)), result=result, clue=clue)
            return _after_verdict(replace(game, boards={**game.boards, player: board}))
    return NOT_NOW


def _after_verdict(game: Game) -> Outcome[Game]:
    if game.unjudged:
        return Outcome(
            replace(game, phase=Phase.VERDICT if game.unjudged[0] in game.boards else Phase.SCANNING)
        )
    counted = [board for board in game.boards.values() if board.result is not Result.VOID]
    # A table that draws one mystery together needs half of its boards.
    face_up = 2 * sum(board.result is Result.GOT for board in counted) >= len(counted) if counted else None
    return _turn_card(game, face_up, counted)


def _turn_card(game: Game, face_up: bool | None, boards: Iterable[Board]) -> Outcome[Game]:
    cards = game.cards if face_up is None else (*game.cards, face_up)
    following = replace(
        _cleared(game),
        phase=Phase.OVER if len(cards) == game.rounds else Phase.READY,
        cards=cards,
        gallery=(*game.gallery, *(replace(board, clue=board.clue or game.clue) for board in boards)),
    )
    return Outcome(following, (CardTurned(face_up, game.clue),))


def _cleared(game: Game) -> Game:
    return replace(game, phase=Phase.READY, clue=None, boards={}, handed_in={})


def _leave(game: Game, player: str) -> Outcome[Game] | Refusal:
    """Takes a player out. Half of a pair can't give themselves clues, so the host takes over afresh."""
    if not (players := tuple(name for name in game.players if name != player)):
        return Refusal("last_player")
    if not game.host_gives:
        return Outcome(replace(_cleared(game), players=players, host_gives=True))
    boards = {name: board for name, board in game.boards.items() if name != player}
    handed_in = with_hand_in(game.handed_in, HandIn(player, None))
    game = replace(game, players=players, boards=boards, handed_in=handed_in)
    return _after_verdict(game) if game.phase in (Phase.SCANNING, Phase.VERDICT) else Outcome(game)
