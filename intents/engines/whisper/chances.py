"""Whisper's chances for tokens, gathered into chances for words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import log

import numpy as np

from intents.text.words import plain_words
from models.whisper.features import Floats
from models.whisper.tokenizer import END, Tokenizer

LEAST_CHANCE = 1e-9


@dataclass(frozen=True)
class WordChance:
    # As in `text.split()`.
    text: str
    # In either case, and whatever punctuation follows it.
    chance: float
    # In nats: how far it was behind the token that Whisper would have chosen, at worst.
    behind: float
    # That the speech ended just before it.
    ended: float

    @property
    def cost(self) -> float:
        return -log(max(self.chance, LEAST_CHANCE))


def word_chances(
    tokens: tuple[int, ...], log_odds: Sequence[Floats], vocabulary: Tokenizer
) -> list[WordChance]:
    """Returns each word's chance. `log_odds` has what was expected before each token."""
    found: list[tuple[float, float, float]] = []
    for at, (token, expected) in enumerate(zip(tokens, log_odds, strict=False)):
        if len(vocabulary.decode(tokens[: at + 1]).split()) > len(found):
            found.append((1.0, 0.0, chance_of_ending(expected, vocabulary)))
        if found and (forms := _forms(token, vocabulary)):
            chance = min(float(np.exp(expected[forms]).sum()), 1.0)
            behind = float(expected[: END + 1].max()) - log(max(chance, LEAST_CHANCE))
            found[-1] = found[-1][0] * chance, max(found[-1][1], behind), found[-1][2]
    return [
        WordChance(text, *one) for text, one in zip(vocabulary.decode(tokens).split(), found, strict=True)
    ]


def chance_of_no_more(tokens: tuple[int, ...], log_odds: Sequence[Floats], vocabulary: Tokenizer) -> float:
    """The chance that no word follows the last. `log_odds` has one more row than there are tokens."""
    spoken = max((at + 1 for at, token in enumerate(tokens) if _forms(token, vocabulary)), default=0)
    return min(chance_of_ending(expected, vocabulary) for expected in log_odds[spoken:])


def chance_of_ending(expected: Floats, vocabulary: Tokenizer) -> float:
    return float(np.exp(expected[_endings(vocabulary)]).sum())


@lru_cache(maxsize=4)
def _endings(vocabulary: Tokenizer) -> list[int]:
    return [END, *(vocabulary.encode(mark)[0] for mark in (".", "!", "?", "...", "-"))]


@lru_cache(maxsize=8192)
def _forms(token: int, vocabulary: Tokenizer) -> list[int]:
    """The token in each case; none for punctuation."""
    piece = vocabulary.decode((token,))
    forms = {vocabulary.encode(form) for form in (piece.lower(), piece.title(), piece.upper())}
    return list({token, *(form[0] for form in forms if len(form) == 1)}) if plain_words(piece) else []
