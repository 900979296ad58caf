"""Fitting the weighing: a multinomial regression."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from models.siglip.words import SCRIBBLE, shipped_embeddings
from models.sketch.normalise import Image
from models.sketch.vocabulary import general_words
from training.weighing.cache import Dataset
from training.weighing.datasets import TrainingSets
from vision.guessing.weighing import LEARNT, Fitted, Weighing

_FOLDS = 10
# How much each set counts. Careful drawings are few, but so are doodles at some tables.
SHARES = {
    "doodles": 1.0,
    "careful_lines": 0.3,
    "careful_crayon": 0.2,
    "coloured_doodles": 0.1,
    "scribbles": 0.03,
}
# Of the network's words, hidden from it in each fold, to learn how an unlearnt word should be weighed.
_UNLEARNT_SHARE = 0.15
# Offered beside the network's words for the emoji, so that any one word is about as likely as another.
_GENERAL_WORDS = 420
_SHRINKAGE, _DOODLE_TEMPERATURE, _RIDGE = 0.5, 2.0, 3e-4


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


def doodle_classifier(sets: Sequence[Dataset]) -> Image:
    """Fits linear discriminants, which need far fewer drawings a word than a regression does."""
    embedding = np.concatenate([embeddings_of(dataset) for dataset in sets]).astype(float)
    labels = np.array([LEARNT.index(word) for dataset in sets for word in labels_of(dataset)])
    means = np.stack([embedding[labels == label].mean(axis=0) for label in range(len(LEARNT))])
    spread = np.cov((embedding - means[labels]).T)
    spread += _SHRINKAGE * np.trace(spread) / len(spread) * np.eye(len(spread))
    centre = means.mean(axis=0)
    directions = np.linalg.solve(spread, (means - centre).T)
    biases = -((means + centre) * directions.T).sum(axis=1) / 2
    return np.vstack([directions, biases]).astype(np.float32) / _DOODLE_TEMPERATURE


def folds(
    sets: TrainingSets, more_doodles: Dataset, fit: Fitted
) -> Iterator[tuple[dict[str, Dataset], Fitted]]:
    """Yields a tenth of each set, with a doodle classifier that has seen none of that tenth."""
    for fold in range(_FOLDS):
        parts = {name: dataset[_fold_of(dataset) == fold] for name, dataset in vars(sets).items()}
        rest = [dataset[_fold_of(dataset) != fold] for dataset in (sets.doodles, sets.scribbles)]
        yield parts, replace(fit, doodles=doodle_classifier([*rest, more_doodles]))


def _fold_of(dataset: Dataset) -> Image:
    """Numbers the rows in runs. Doodles come in rounds of words, so every tenth row would be of few words."""
    return np.arange(len(dataset.words)) * _FOLDS // len(dataset.words)


def weighing_of(words: Sequence[str], fit: Fitted, unlearnt: Sequence[str] = ()) -> Weighing:
    return Weighing(words, np.stack([shipped_embeddings()[word] for word in words]), fit, set(unlearnt))


def fit_weighing(sets: TrainingSets, more_doodles: Dataset) -> Fitted:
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
        doodles=doodle_classifier([sets.doodles, sets.scribbles, more_doodles]),
        weights=np.zeros(0),
    )
    batches = []
    for parts, unseeing in folds(sets, more_doodles, fit):
        unlearnt = [word for word in LEARNT[:-1] if random.random() < _UNLEARNT_SHARE]
        for name, dataset in parts.items():
            offered = [*LEARNT, *labels_of(dataset)]
            if name.startswith("careful"):
                offered += random.choice(general_words(), _GENERAL_WORDS, replace=False).tolist()
            words = list(dict.fromkeys(offered))
            answers = np.array([words.index(word) for word in labels_of(dataset)])
            terms = weighing_of(words, unseeing, unlearnt).terms(dataset.outputs)
            batches.append(Batch(*terms, answers, SHARES[name] / len(getattr(sets, name).words)))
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
