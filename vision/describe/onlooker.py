"""What somebody glancing at a drawing could tell of it: its parts, and whether it is plain what it is.

The second look plays the onlooker, on its own. So this hints at the guess no more than a sighted player's
glance would.
"""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import yaml

from models.siglip.words import shipped_meanings
from models.sketch.normalise import Image
from models.sketch.recogniser import softmax
from models.sketch.vocabulary import shipped_word
from vision.guessing.impression import Impression
from vision.guessing.weighing import LEARNT, Weighing, fitted

# The onlooker's chance of naming it, from which each is said.
CLARITIES = {"easy to make out": 0.75, "fairly clear": 0.35, "hard to make out": 0.0}
_SURE_OF_A_PART, _MOST_PARTS = 0.7, 3


@dataclass(frozen=True)
class Glance:
    clarity: str
    parts: tuple[str, ...]


@cache
def words_with_parts() -> dict[str, list[str]]:
    listed = yaml.safe_load(Path(__file__).with_name("parts.yaml").read_bytes())
    return {part: words.split(", ") for part, words in listed.items()}


@cache
def _weighing() -> tuple[Weighing, Image]:
    meanings = np.stack([shipped_meanings()[word] for word in LEARNT])
    has_part = np.array([np.isin(LEARNT, words) for words in words_with_parts().values()])
    return Weighing(LEARNT, meanings, fitted()), has_part


def glance(impression: Impression, guessed: Collection[str] = ()) -> Glance:
    """A part goes untold if what was `guessed` is named for it."""
    weighing, has_part = _weighing()
    chances = softmax(weighing.logits(impression, fitted().onlooker))[0]
    clarity = next(said for said, least in CLARITIES.items() if chances[:-1].max() >= least)
    seen = [
        part
        for part, chance in zip(words_with_parts(), has_part @ chances, strict=True)
        if chance > _SURE_OF_A_PART
    ]
    named = {*guessed, *(word for guess in guessed for word in guess.split())}
    told = [part for part in seen if not any(shipped_word(word) in named for word in part.split())]
    return Glance(clarity, tuple(told[:_MOST_PARTS]))
