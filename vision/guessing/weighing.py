"""Score fusion: from the outputs of the sketch network and of SigLIP to the chance of each word.

Each word gets several kinds of evidence, and each kind counts for more or less by what the drawing is like.
The weights are fitted by `python -m training.weighing`.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cache
from pathlib import Path

import numpy as np

from models.siglip.files import ADAPTER
from models.siglip.model import unit
from models.siglip.words import SCRIBBLE, shipped_embeddings
from models.sketch.normalise import Image
from models.sketch.recogniser import softmax
from models.sketch.vocabulary import words as network_words
from vision.guessing.outputs import Outputs

FITTED_FILE = Path(__file__).with_name("weighing.npz")
# The sketch network's outputs.
LEARNT = (*network_words(), SCRIBBLE)
# SigLIP's own scale, from a cosine to a logit.
SHARPNESS = 100
# How narrowly a word is likened to the learnt words whose embeddings are nearest.
_KINSHIP = 12


class Evidence(IntEnum):
    LIKENESS = 0  # Of the picture to the word, by SigLIP.
    UNLEARNT_LIKENESS = auto()  # The same again for an unlearnt word, which has little else to go by.
    POPULARITY = auto()  # Of the average sketch to the word: some words suit any sketch.
    CRAYON_POPULARITY = auto()  # The same for colouring-in, which "crayon" suits whatever it shows.
    DOODLE = auto()  # Of the picture to other people's doodles of the word, by SigLIP.
    IS_UNLEARNT = auto()
    IS_SCRIBBLE = auto()
    NETWORK = auto()
    NETWORK_KIN = auto()  # For an unlearnt word: a tomato gains when the network sees an apple.


@dataclass(frozen=True, eq=False)
class Fitted:
    average_embedding: Image
    average_crayon: Image
    # From an embedding to 0 for the average doodle, and 1 for a careful sketch. The last is the bias.
    carefulness: Image
    # A row for each trait, and a column for each kind of evidence.
    weights: Image


@cache
def fitted() -> Fitted:
    with np.load(FITTED_FILE) as stored:
        return Fitted(*(stored[name].astype(np.float32) for name in Fitted.__dataclass_fields__))


@cache
def _every_embedding() -> Image:
    return np.stack(list(shipped_embeddings().values()))


def likeness(embedding: Image, fit: Fitted) -> Image:
    """Returns how much more like each shipped word a picture is than the average. The network's are first."""
    return np.asarray(SHARPNESS * (embedding - fit.average_embedding) @ _every_embedding().T)


@cache
def _doodle_classifier() -> Image:
    with np.load(ADAPTER) as stored:
        return np.asarray(stored["classifier"], np.float32)


def doodle_logits(embedding: Image) -> Image:
    """Returns a logit for each learnt word, from the classifier that was trained with SigLIP's adapter."""
    return np.asarray(embedding @ _doodle_classifier()[:-1] + _doodle_classifier()[-1])


def carefulness(embedding: Image, fit: Fitted) -> Image:
    """Returns about 0 for a hasty doodle, and 1 for a careful sketch."""
    return np.asarray(np.clip(embedding @ fit.carefulness[:-1] + fit.carefulness[-1], -0.5, 1.3))


class Weighing:
    """Scores `words`. The `unlearnt` are hidden from both classifiers, to mimic new words."""

    def __init__(
        self, words: Sequence[str], embeddings: Image, fit: Fitted, unlearnt: Collection[str] = ()
    ) -> None:
        self._embeddings, self._fit = embeddings, fit
        self._classes = [index for index, word in enumerate(LEARNT) if word not in unlearnt]
        places = {LEARNT[output]: place for place, output in enumerate(self._classes)}
        self._places = np.array([places.get(word, 0) for word in words])
        self._is_learnt = np.array([word in places for word in words])
        self._is_scribble = np.array([word == SCRIBBLE for word in words])
        learnt = np.stack([shipped_embeddings()[word] for word in places])
        centre = learnt.mean(axis=0)
        self._kin = softmax(_KINSHIP * unit(embeddings - centre) @ unit(learnt - centre).T)

    def logits(self, outputs: Outputs) -> Image:
        traits, evidence = self.terms(outputs)
        return np.asarray(np.einsum("dwe,de->dw", evidence, traits @ self._fit.weights))

    def terms(self, outputs: Outputs) -> tuple[Image, Image]:
        """Returns traits by drawing, and evidence by drawing and word."""
        embedding, fit, count = outputs.embedding, self._fit, len(self._classes)
        assert embedding is not None
        # Odds against an even chance, so that an unlearnt word's nought says nothing either way.
        by_network = outputs.logits[:, self._classes]
        by_doodles = doodle_logits(embedding)[:, self._classes]
        network, doodle = count * softmax(by_network), count * softmax(by_doodles)
        alike = SHARPNESS * (embedding - fit.average_embedding) @ self._embeddings.T
        crayon = fit.average_crayon - fit.average_embedding
        kinds = {
            Evidence.LIKENESS: alike,
            Evidence.UNLEARNT_LIKENESS: alike * ~self._is_learnt,
            Evidence.POPULARITY: SHARPNESS * fit.average_embedding @ self._embeddings.T,
            Evidence.CRAYON_POPULARITY: SHARPNESS * crayon @ self._embeddings.T,
            Evidence.DOODLE: np.log(doodle[:, self._places] + 0.03) * self._is_learnt,
            Evidence.IS_UNLEARNT: ~self._is_learnt,
            Evidence.IS_SCRIBBLE: self._is_scribble,
            Evidence.NETWORK: np.log(network[:, self._places] + 0.01) * self._is_learnt,
            Evidence.NETWORK_KIN: np.log(network @ self._kin.T + 0.1) * ~self._is_learnt,
        }
        evidence = np.stack(
            np.broadcast_arrays(*(kinds[kind] for kind in Evidence)), axis=-1, dtype=np.float32
        )
        to_any_word = likeness(embedding, fit)
        fill, colour, length = outputs.traits.T
        traits = [
            np.ones_like(fill),
            fill,
            colour,
            length.clip(1, 2.4) - 1.4,
            # A careful drawing is plainly of something, to SigLIP.
            (to_any_word.max(axis=1).clip(2, 10) - 5) / 3,
            softmax(to_any_word).max(axis=1),
            carefulness(embedding, fit),
            network.max(axis=1) / count - 0.7,
        ]
        return np.stack(traits, axis=1, dtype=np.float32), evidence
