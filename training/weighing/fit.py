"""Fitting the weighing: a multinomial regression."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from models.siglip.words import SCRIBBLE, shipped_embeddings
from models.sketch.normalise import Image
from models.sketch.vocabulary import general_words
from training.siglip_adapter.reserved import reserved_words
from training.weighing.cache import Dataset
from training.weighing.datasets import TrainingSets
from vision.guessing.weighing import LEARNT, Fitted, Weighing

# How much each set counts. Careful drawings are few, but so are doodles at some tables.
SHARES = {
    "doodles": 1.0,
    "careful_lines": 0.3,
    "careful_crayon": 0.2,
    "coloured_doodles": 0.1,
    "scribbles": 0.03,
}
# Offered beside the network's words for the emoji, so that any one word is about as likely as another.
_GENERAL_WORDS = 420
_RIDGE = 3e-4


@dataclass(frozen=True)
class Batch:
    traits: Image
    evidence: Image
    answers: Image
    weight: float


def labels_of(dataset: Dataset) -> list[str]:
    return [word or SCRIBBLE for word in dataset.words.tolist()]


def embeddings_of(dataset: Dataset) -> Image:
    assert dataset.outputs.embedding is not None
    return dataset.outputs.embedding


def fit_weighing(sets: TrainingSets) -> Fitted:
    random = np.random.default_rng(0)
    hasty, careful, *coloured = (
        embeddings_of(dataset).mean(axis=0)
        for dataset in (sets.doodles, sets.careful_lines, sets.careful_crayon, sets.coloured_doodles)
    )
    axis = (careful - hasty) / np.sum((careful - hasty) ** 2)
    fit = Fitted(
        average_embedding=(hasty + careful) / 2,
        average_crayon=np.mean(coloured, axis=0),
        carefulness=np.append(axis, -hasty @ axis),
        weights=np.zeros(0),
    )
    batches = []
    for name, dataset in vars(sets).items():
        offered = [*LEARNT, *labels_of(dataset)]
        if name.startswith("careful"):
            offered += random.choice(general_words(), _GENERAL_WORDS, replace=False).tolist()
        words = list(dict.fromkeys(offered))
        answers = np.array([words.index(word) for word in labels_of(dataset)])
        # Hiding these from both classifiers shows how an unlearnt word should be weighed.
        weighing = Weighing(words, np.stack([shipped_embeddings()[w] for w in words]), fit, reserved_words())
        batches.append(Batch(*weighing.terms(dataset.outputs), answers, SHARES[name] / len(answers)))
    return replace(fit, weights=likeliest_weights(batches))


def likeliest_weights(batches: Sequence[Batch]) -> Image:
    """Returns the weights, by trait and kind of evidence, with the least cross-entropy under a ridge."""
    shape = batches[0].traits.shape[1], batches[0].evidence.shape[-1]

    def loss_and_slope(flat: Image) -> tuple[float, Image]:
        weights = flat.reshape(shape)
        loss, slope = _RIDGE / 2 * float(flat @ flat), _RIDGE * weights
        for batch in batches:
            right = np.arange(len(batch.answers)), batch.answers
            shares = (batch.traits @ weights).astype(np.float32)
            log_chances = log_softmax((batch.evidence @ shares[..., None])[..., 0].astype(float), axis=1)
            expected = (np.exp(log_chances, dtype=np.float32)[:, None] @ batch.evidence)[:, 0]
            loss -= batch.weight * log_chances[right].sum()
            slope += batch.weight * batch.traits.T @ (expected - batch.evidence[right])
        return loss, slope.ravel()

    return np.asarray(minimize(loss_and_slope, np.zeros(shape).ravel(), jac=True).x.reshape(shape))
