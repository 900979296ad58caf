"""What somebody glancing at a drawing could tell of it: its parts, and whether it is plain what it is.

SigLIP plays the onlooker, on its own. So this hints at the guess no more than a sighted player's
glance would.
"""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import yaml

from models.siglip.words import shipped_embeddings
from models.sketch.normalise import Image
from models.sketch.recogniser import softmax
from models.sketch.vocabulary import shipped_word
from vision.guessing.outputs import Outputs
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
    embeddings = np.stack([shipped_embeddings()[word] for word in LEARNT])
    has_part = np.array([np.isin(LEARNT, words) for words in words_with_parts().values()])
    return Weighing(LEARNT, embeddings, fitted()), has_part


def glance(outputs: Outputs, guessed: Collection[str] = ()) -> Glance:
    """Returns how clear the drawing is, and its parts. None is told that names what was `guessed`."""
    weighing, has_part = _weighing()
    chances = softmax(weighing.logits(outputs, fitted().onlooker))[0]
    clarity = next(said for said, least in CLARITIES.items() if chances[:-1].max() >= least)
    seen = [
        part
        for part, chance in zip(words_with_parts(), has_part @ chances, strict=True)
        if chance > _SURE_OF_A_PART
    ]
    named = {*guessed, *(word for guess in guessed for word in guess.split())}
    told = [part for part in seen if not any(shipped_word(word) in named for word in part.split())]
    return Glance(clarity, tuple(told[:_MOST_PARTS]))
