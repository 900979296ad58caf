"""Tells a game's story as it happens, with the words that a round has to spare."""

from dataclasses import replace

from assistant.dialogue.effects import Recall
from assistant.dialogue.lines import Line, wordings
from assistant.dialogue.narration.story_lines import finale, states, told
from assistant.dialogue.state.match import Played
from assistant.dialogue.state.preferences import Detail
from assistant.dialogue.talk import Talk
from assistant.game.boards import Judge
from assistant.game.outcome import Phase, Refusal
from assistant.game.versus import Game
from assistant.story import guesses, versus
from assistant.story.remark import Remark

# A round of Versus is kept to 110 words for four players. Past that, the table starts to talk over the host.
ROUND_WORDS, PLAYER_WORDS = 22, 22
# What is still to be said of each board, of this guess, of each player's move, and of the lead.
BOARD_WORDS, GUESS_WORDS, MOVE_WORDS, NEWS_WORDS = 9, 7, 3, 2
# An everyday remark leaves this many, in case something big happens later in the round.
HELD_BACK_WORDS = 3
BIG = {"stakes_all_against", "stakes_finish", "stakes_tiebreak", "upset", "right", "all_right", "at_last"}
BIG |= {"same_wrong_word", "blunder_word_right", "amends", "still_sore"}
# These say nothing that a reaction doesn't.
EXCLAMATIONS = ("verdict.got", "verdict.missed")


def remark(talk: Talk, found: Remark | None) -> Talk:
    return talk.tell(told(found)) if found and talk.preferences.detail is not Detail.BRIEF else talk


def stakes(talk: Talk) -> Talk:
    """Says what is riding on a board, once, just before its guess."""
    game: Game = talk.game
    board = (len(game.gallery), game.owed[0]) if talk.phase is Phase.VERDICT else None
    if not board or board == talk.notes.staked:
        return talk
    to_come = GUESS_WORDS + _to_come(game)
    return _if_room(talk, talk, versus.stakes(game, board[1]), to_come).noting(staked=board)


def verdict(talk: Talk, move: Judge, said: Line) -> Talk:
    """Says the verdict, with whatever there is to add, and makes the move."""
    outcome, plain = talk.match.enter(Played(move)), talk.tell(said)
    if isinstance(outcome, Refusal) or not isinstance(talk.game, Game):
        return plain.play(move)
    to_come = _to_come(talk.game)
    for found in versus.after_verdict(talk.game, outcome.game.game, move.player):
        alone = found.kind in guesses.REACTIONS and said.key in EXCLAMATIONS
        plain = _if_room(talk if alone else plain, plain, found, to_come, said.cue if alone else None)
    return plain.play(move)


def headline(talk: Talk) -> Talk:
    """Says the most notable thing about the round, in the words that it has left."""
    if not (found := versus.headline(states(talk.match))):
        return talk
    short = replace(told(found), key=f"in_short.{found.kind}")
    return _if_room(talk, talk.tell(short) if short.key in wordings() else talk, found, -HELD_BACK_WORDS)


def ending(talk: Talk) -> Talk:
    """Says what follows the news of who won."""
    if talk.preferences.detail is Detail.BRIEF:
        return talk
    return talk.tell(*finale(talk.match)).do(Recall("milestone"))


def _to_come(game: Game) -> int:
    return BOARD_WORDS * (len(game.owed) - 1) + MOVE_WORDS * len(game.round.players) + NEWS_WORDS


def _if_room(talk: Talk, otherwise: Talk, found: Remark | None, to_come: int, cue: str | None = None) -> Talk:
    if not found or talk.preferences.detail is Detail.BRIEF:
        return otherwise
    said = told(found)
    after = talk.tell(replace(said, cue=cue or said.cue))
    # A first round explains itself, and a listener who can't see the table wants to be told.
    first = talk.game.round.number - (talk.phase is Phase.READY) <= 1
    if first or talk.accessible or talk.preferences.detail is Detail.FULL:
        return after
    needed = after.notes.round_words + to_come + HELD_BACK_WORDS * (found.kind not in BIG)
    return after if needed <= ROUND_WORDS + PLAYER_WORDS * max(len(talk.players), 4) else otherwise
