"""Finds the known word that an unknown clue is a misspelling or a mishearing of."""

import gzip
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from importlib.resources import files

from intents.text.sounds import sound_distance
from models.sketch.vocabulary import general_words, shipped_word, spoken, synonyms, words

# The share of a word's letters or sounds that may differ. More finds more slips, and doubts more new words.
MISSPELT, MISHEARD = 0.21, 0.15
# Added for a word that the AI saw in the drawing.
GUESS_LEEWAY = 0.12
# Another name for a word must be this much nearer, as there are thousands of them.
OTHER_NAME_COST = 0.1
# Sounds are slow to compare, so only this many of the nearest spellings are.
SHORTLIST = 40


def word_meant(clue: str, own: Iterable[str] = (), guesses: Iterable[str] = ()) -> str | None:
    """Returns a guess at the clue's drawing that is near it, or else a near word, shipped or `own`, or None.

    A shipped word is what it seems to be, unless a guess puts it in doubt.
    """
    guessed = _nearest(clue, _by_name(guesses), GUESS_LEEWAY)
    if guessed or shipped_word(clue):
        return guessed
    return _nearest(clue, _shipped_by_name() | _by_name(own), 0)


def _nearest(clue: str, word_by_name: Mapping[str, str], leeway: float) -> str | None:
    said = spoken(clue.casefold())
    names = get_close_matches(said, word_by_name, SHORTLIST, cutoff=0.3)
    cost = {name: OTHER_NAME_COST * (name != word_by_name[name].casefold()) - leeway for name in names}
    sound = {name: sound_distance(said, name) + cost[name] for name in names}
    spelling = {name: _spelling_distance(said, name) + cost[name] for name in names}
    near = [name for name in names if min(sound[name], spelling[name]) <= MISSPELT]
    # Nobody misspells "garden" as "gardener", but one real word is often heard as another.
    if near and _is_english(said):
        near = [name for name in near if sound[name] <= MISHEARD]
    return word_by_name[min(near, key=lambda name: sound[name] + spelling[name])] if near else None


def _spelling_distance(one: str, other: str) -> float:
    """Returns the share of letters that differ. Letters that have only changed places count for half."""
    distance = 1 - SequenceMatcher(None, one, other).ratio()
    return distance / 2 if sorted(one) == sorted(other) else distance


def _is_english(text: str) -> bool:
    return all(f"\n{word}," in _english_forms() for word in text.split())


@cache
def _english_forms() -> str:
    """Returns lemminflect's table of words as text. Parsed, it would take 35 MB and a third of a second."""
    return gzip.decompress((files("lemminflect") / "resources" / "lemma_lu.csv.gz").read_bytes()).decode()


def _by_name(known: Iterable[str]) -> dict[str, str]:
    known = list(known)
    others = {name: word for word in known for name in synonyms(word)}
    return others | {word.casefold(): word for word in known}


@cache
def _shipped_by_name() -> dict[str, str]:
    return _by_name((*general_words(), *words()))
