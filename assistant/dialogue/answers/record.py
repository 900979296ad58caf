"""What the table has already been told of a game. Look-ups read its drawings only through here.

A drawing is here once it has been judged, and a word of Classic once it is over, so no secret is.
"""

from dataclasses import dataclass

from assistant.dialogue.narration.story_lines import moves, states
from assistant.dialogue.refusal import Refused
from assistant.dialogue.talk import Slots, Talk
from assistant.game import classic, versus
from assistant.game.boards import Board, Result
from assistant.game.outcome import Phase
from assistant.story.classic import words_drawn
from assistant.story.versus import Scored, scored_rounds
from intents.english.rounds import LAST, THIS
from vision.results import Certainty, Guess

# More rounds than this, told one by one, are too long to listen to.
MOST_ROUNDS_TOLD = 5


@dataclass(frozen=True)
class Drawing:
    round: int
    by: tuple[str, ...]
    # None where it was on a card, and nobody has said it.
    clue: str | None
    result: Result
    # The AI's, best first. People guess in Classic, so it has none there.
    guesses: tuple[Guess, ...] = ()
    guessed_by_team: str | None = None

    @property
    def guess(self) -> str | None:
        """What the AI said, unless that was "no idea"."""
        said = self.guesses and (
            self.guesses[0].certainty is not Certainty.NO_IDEA or self.result is Result.GOT
        )
        return self.guesses[0].word if said else None


def judged(talk: Talk) -> list[Drawing]:
    """Returns the drawings that have had their verdicts, in order."""
    game = talk.game
    if isinstance(game, classic.Game):
        return [
            Drawing(
                number,
                tuple(word.picturists.values()),
                word.word,
                Result.GOT if word.guessed_by else Result.MISSED,
                (),
                word.guessed_by,
            )
            for number, word in enumerate(words_drawn(states(talk.match), moves(talk.match)), 1)
        ]
    in_hand = () if game.phase is Phase.OVER else getattr(game, "boards", {}).values()
    boards: list[Board] = [*game.gallery, *in_hand]
    return [
        Drawing(
            board.round,
            (board.by,),
            board.clue,
            board.result,
            # A board that was set aside may never have had its guess told.
            tuple(Guess(*each) for each in board.sighting.guesses if board.result is not Result.VOID),
        )
        for board in boards
        if board.result
    ]


def scored(talk: Talk) -> list[Scored]:
    """Returns the finished rounds of Versus. No other mode has any."""
    return scored_rounds(states(talk.match)) if isinstance(talk.game, versus.Game) else []


def rounds_finished(talk: Talk) -> int:
    # A tie-break and the end of the game keep the number of the round that led to them.
    racing = isinstance(talk.game, versus.Game) and talk.game.round.tiebreak
    return talk.round_number - (talk.phase is not Phase.OVER and not racing)


def round_asked(talk: Talk, asked: Slots) -> int | None:
    """Returns the number of the round that a question names, or None if it names none."""
    named, now = asked.get("round"), talk.round_number
    if named is None or named == THIS:
        return now if named else None
    number = -1 if named == LAST else int(named)
    number = number if number >= 0 else max(rounds_finished(talk) + 1 + number, int(named == LAST))
    if not 1 <= number <= now:
        raise Refused("no_such_round", round=now)
    return number
