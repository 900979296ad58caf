"""Clues that the AI never learnt. Each is remembered for as long as the verdict that names it stands."""

from collections.abc import Iterable
from typing import Any

from assistant.decks.misspellings import word_meant
from assistant.dialogue.effects import RememberClue
from assistant.dialogue.state.match import Match, Moment
from assistant.dialogue.talk import Talk
from assistant.game.boards import Judge, Result, Sighting


def likelier_word(talk: Talk, clue: str, sighting: Sighting) -> str | None:
    """Returns the word that an unknown clue seems to be a misspelling or a mishearing of, if there is one."""
    if talk.vocabulary.known(clue):
        return None
    return word_meant(clue, talk.vocabulary.words, [word for word, _ in sighting.guesses])


def changes_since(talk: Talk, before: Match[Any]) -> list[RememberClue]:
    """Returns the clues to let go and those to remember, whatever gave or took back their verdicts."""
    if talk.match.opening is not before.opening:
        return []
    old, new = _named_in(before.since(talk.match)), _named_in(talk.match.since(before))
    gone = [RememberClue(clue, seen.picture, keep=False) for clue, seen in old if (clue, seen) not in new]
    added = [(clue, seen) for clue, seen in new if (clue, seen) not in old]
    return gone + [
        RememberClue(clue, seen.picture) for clue, seen in added if not likelier_word(talk, clue, seen)
    ]


def _named_in(moments: Iterable[Moment[Any]]) -> list[tuple[str, Sighting]]:
    return [
        (move.clue, moment.game.boards[move.player].sighting)
        for moment in moments
        if isinstance(move := moment.played.move, Judge) and move.result is Result.VOID and move.clue
    ]
