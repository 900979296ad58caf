"""The trained classifier: how likely each sense is for some words, and what each word does in it."""

import json
import sys
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from intents.classifier.senses import AFTER_THE_MOMENT, Kind, Sense, Shape, parse_sense
from intents.english import CLASSIFIER_FILE
from models.encoder.model import Encoder, Floats
from models.errors import Problem


class Chances(NamedTuple):
    senses: Floats
    # For each word: each role, and that a second request begins with it.
    roles: Floats
    clauses: Floats


class Classifier:
    def __init__(self, path: Path = CLASSIFIER_FILE) -> None:
        with np.load(path) as file:
            arrays = dict(file)
        notes = json.loads(arrays.pop("notes").tobytes())
        self.senses: list[Sense] = [parse_sense(text) for text in notes["senses"]]
        self.shapes: list[list[Shape]] = [
            [tuple((slot, Kind(kind)) for slot, kind in shape) for shape in shapes]
            for shapes in notes["senses"].values()
        ]
        self.roles: list[str] = notes["roles"]
        # The words of the examples. A name that is one of these may be no name where it stands.
        self.ordinary_words = frozenset[str](notes["words"])
        self.examples_digest: str = notes["digest"]
        self._heads = {name: arrays[name].astype(np.float32) for name in Chances._fields}
        self.encoder = Encoder(arrays)
        # Hearing reads one utterance several times.
        self.read = lru_cache(maxsize=64)(self._read)

    def _read(self, moment: tuple[str, ...], words: tuple[str, ...]) -> Chances:
        sentence, each_word = self.encoder.encode((*moment, AFTER_THE_MOMENT, *words))
        roles, clauses = (self._chances(head, each_word[len(moment) + 1 :]) for head in ("roles", "clauses"))
        return Chances(self._chances("senses", sentence), roles, clauses[:, 1])

    def _chances(self, head: str, vectors: Floats) -> Floats:
        weights = self._heads[head]
        logits = vectors @ weights[:-1] + weights[-1]
        odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=-1, keepdims=True), np.float32)


@cache
def open_classifier() -> Classifier | None:
    """Loads the classifier, or returns None if the encoder can't be had."""
    try:
        return Classifier()
    except Problem as problem:
        print(f"{problem} Until then, only the listed sentences are understood.", file=sys.stderr)
        return None
