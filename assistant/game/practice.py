"""Practice: one player, ten words, and the AI guessing as they draw."""

from dataclasses import dataclass, replace

from assistant.game.boards import Board, Deal, Result, Sighting, StartDrawing
from assistant.game.ending import EndAfter, EndNow
from assistant.game.outcome import NOT_NOW, Outcome, Phase, Refusal

WORDS = 10


@dataclass(frozen=True)
class Setup:
    player: str


@dataclass(frozen=True)
class Game:
    player: str
    phase: Phase = Phase.READY
    word: str | None = None
    words_dealt: tuple[str, ...] = ()
    gallery: tuple[Board, ...] = ()
    rounds: int = WORDS

    @property
    def players(self) -> tuple[str, ...]:
        return (self.player,)

    @property
    def round(self) -> int:
        return min(len(self.gallery) + 1, self.rounds)

    @property
    def course(self) -> object:
        return self.phase, self.round

    @property
    def score(self) -> int:
        return sum(board.result is Result.GOT for board in self.gallery)


@dataclass(frozen=True)
class EndWord:
    got: bool
    sighting: Sighting = Sighting()


Move = Deal | StartDrawing | EndWord | EndAfter | EndNow


def begin(setup: Setup) -> Game:
    return Game(setup.player)


def apply(game: Game, move: Move) -> Outcome[Game] | Refusal:
    match game.phase, move:
        case Phase.READY, Deal(_, str(word)):
            return Outcome(replace(game, word=word, words_dealt=(*game.words_dealt, word)))
        case Phase.READY, StartDrawing() if game.word:
            return Outcome(replace(game, phase=Phase.DRAWING))
        case Phase.READY | Phase.DRAWING, EndWord(got, sighting) if game.word:
            board = Board(game.player, game.round, sighting, game.word, Result.GOT if got else Result.MISSED)
            gallery = (*game.gallery, board)
            phase = Phase.OVER if len(gallery) == game.rounds else Phase.READY
            return Outcome(replace(game, phase=phase, word=None, gallery=gallery))
        case Phase.READY | Phase.DRAWING, EndAfter(number) if len(game.gallery) < number <= WORDS:
            return Outcome(replace(game, rounds=number))
        case Phase.READY | Phase.DRAWING, EndNow():
            if not game.gallery:
                return Refusal("nobody_ahead")
            return Outcome(replace(game, phase=Phase.OVER, word=None, rounds=len(game.gallery)))
    return NOT_NOW
