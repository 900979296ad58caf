"""What the modes in which the AI guesses have in common: words to deal, and pictures to show."""

from collections.abc import Collection, Iterable, Sequence
from random import Random

from assistant.decks import cards
from assistant.dialogue.preferences import Options
from assistant.dialogue.view import DrawingView
from assistant.game.boards import Board, Result, Sighting
from models.sketch.vocabulary import spoken
from vision.results import Certainty, Guess


def deck_words(options: Options) -> list[str]:
    return list(options.words) or [word for card in cards() for word in (card.red, card.blue)]


def fresh_word(
    pool: Sequence[str], dealt: Sequence[str], chance: Random, in_play: Collection[str] = ()
) -> str:
    """No word comes back until all have been dealt."""
    free = [word for word in pool if word not in in_play] or pool
    fewest = min(map(dealt.count, free))
    return chance.choice([word for word in free if dealt.count(word) == fewest])


def certainty(sighting: Sighting) -> Certainty:
    return Guess(*sighting.guesses[0]).certainty


def result_for(sighting: Sighting, clue: str) -> Result:
    """Only the first guess counts, and "no idea" is a miss."""
    return (
        Result.GOT
        if sighting.guesses[0][0] == clue and certainty(sighting) is not Certainty.NO_IDEA
        else Result.MISSED
    )


def drawing_view(board: Board, *, sealed: bool = False) -> DrawingView:
    sighting = board.sighting
    got = None if board.result is None else board.result is Result.GOT
    guesses = () if sealed else tuple((spoken(word), confidence) for word, confidence in sighting.guesses)
    return DrawingView(
        sighting.picture,
        board.by,
        board.round,
        guesses,
        sighting.description,
        board.clue and spoken(board.clue),
        got,
    )


def gallery_view(boards: Iterable[Board]) -> tuple[DrawingView, ...]:
    return tuple(drawing_view(board) for board in boards if board.sighting.guesses)
