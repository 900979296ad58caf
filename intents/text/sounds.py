"""How far apart two spellings sound. Names come from any language, so each spelling has several readings."""

import re
from functools import lru_cache

from intents.english.spelling import AS_NATIVE, CONTINENTAL, LANGUAGES, NATIVE, UNREADABLE, VOWELS, Rules
from intents.text.words import plain_words

_CLOSE = ("sz", "fv", "td", "pb", "kg", "mn", "nN", "SC", "Cj", "Tf", "Tt", "yi", "wU", "Ss", "vw", "vb")
_CLOSE_VOWELS = ("ae", "ei", "ao", "au", "ou", "uU", "oU", "Ae", "Ai", "Aa", "Ia", "IA", "Ii", "Wo", "Wa")
_SWAP_COST = dict.fromkeys(_CLOSE, 0.5) | dict.fromkeys(_CLOSE_VOWELS, 0.35) | {"sz": 0.2, "nN": 0.2}
_SWAP_COST |= {pair[::-1]: cost for pair, cost in _SWAP_COST.items()}
_DROP_COST = dict.fromkeys(VOWELS, 0.7) | dict.fromkeys("hyw", 0.45) | {"r": 0.7}
OTHER_VOWEL_COST = 0.65
MAX_LETTERS = 200


@lru_cache(maxsize=65536)
def sound_distance(one: str, other: str) -> float:
    """0 for the same sound, about 1 for nothing in common, by the readings that are nearest."""
    return min(
        _edit_cost(first, second) / max(len(first), len(second), 1)
        for first in readings(one)
        for second in readings(other)
    )


def speech_distance(one: str, other: str) -> tuple[float, int]:
    """For whole sentences, read as English: how many sounds differ, and how many `other` has."""
    first, second = readings(one)[0], readings(other)[0]
    return _edit_cost(first, second), len(second)


@lru_cache(maxsize=8192)
def readings(text: str) -> tuple[str, ...]:
    """Returns the ways that a spelling may sound, with the English one first."""
    words = [word.replace("'", "") for word in plain_words(text[:MAX_LETTERS])]
    letters = " ".join(words)
    languages = [NATIVE, CONTINENTAL, *(rules for hint, rules in LANGUAGES if re.search(hint, letters))]
    spoken = ("".join(_read(word, rules) for word in words) for rules in languages)
    return tuple(dict.fromkeys(re.sub(r"(.)\1+", r"\1", sounds) for sounds in spoken))


def respellings(name: str) -> list[str]:
    """How an English ear might write a name that its own language reads otherwise: Siobhán as "Shivan"."""
    words = [word.replace("'", "") for word in plain_words(name[:MAX_LETTERS])]
    languages = [rules for hint, rules in LANGUAGES if re.search(hint, " ".join(words))]
    spoken = [" ".join(_read(word, rules) for word in words) for rules in languages]
    english = " ".join(_read(word, NATIVE) for word in words)
    return [sounds.translate(AS_NATIVE).title() for sounds in dict.fromkeys(spoken) if sounds != english]


def is_unreadable(name: str) -> bool:
    """Whether a name's spelling gives no hint of how it is said."""
    return bool(re.search(UNREADABLE, " ".join(plain_words(name))))


@lru_cache(maxsize=16384)
def _read(word: str, rules: Rules) -> str:
    for pattern, sound in rules:
        word = re.sub(pattern, sound, word)
    return word


def _edit_cost(first: str, second: str) -> float:
    drops = [_DROP_COST.get(sound, 1.0) for sound in second]
    row = [0.0]
    for drop in drops:
        row.append(row[-1] + drop)
    for sound in first:
        dropped = _DROP_COST.get(sound, 1.0)
        above, row = row, [row[0] + dropped]
        for index, other in enumerate(second):
            row.append(
                min(
                    above[index] + _swap_cost(sound, other),
                    above[index + 1] + dropped,
                    row[-1] + drops[index],
                )
            )
    return row[-1]


@lru_cache(maxsize=4096)
def _swap_cost(one: str, other: str) -> float:
    if one == other:
        return 0.0
    return _SWAP_COST.get(one + other, OTHER_VOWEL_COST if one in VOWELS and other in VOWELS else 1.0)
