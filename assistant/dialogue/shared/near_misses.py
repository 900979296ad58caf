"""Offers the table a guess that was nearly the clue, where the host has judged it by itself."""

from functools import cache

from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.talk import Talk
from models.sketch.vocabulary import NEAR_MISSES_FILE, shipped_word, spoken, words_listed_in

_OFFER = "verdict.allow"


def are_near(guess: str, clue: str) -> bool:
    """Whether two different words are of one family, or one names a kind of the other."""
    pair = {shipped_word(word) or word for word in (guess, clue)}
    if len(pair) < 2:
        return False
    short, long = sorted((spoken(word).casefold().split() for word in pair), key=len)
    return long[-len(short) :] == short or any(pair <= family for family in _families())


def offer(talk: Talk, player: str, guess: str, clue: str) -> Talk:
    """Asks whether a miss that has just been announced may count, if it was a near one."""
    if not are_near(guess, clue):
        return talk
    allow = Request("correct_verdict", {"player": player, "verdict": "yes"})
    return talk.ask(line(_OFFER, name=player, guess=guess, word=clue), allow)


def withdraw(talk: Talk) -> Talk:
    """Lets the miss stand. The next board has come, and a yes would be about that one."""
    return talk.but(question=None) if talk.question and talk.question.line.key == _OFFER else talk


@cache
def _families() -> list[set[str]]:
    return [set(family) for family in words_listed_in(NEAR_MISSES_FILE)]
