"""Fitting how taught words are known again."""

from dataclasses import replace

import numpy as np

from models.sketch.normalise import Image
from training.weighing.cache import joined
from training.weighing.datasets import TrainingSets
from vision.guessing import taught

_AXES, _MOST_EXAMPLES = 256, 5
# The share of other words' drawings that a taught word may take.
_TAKEN = 0.004
# Evening the axes out fully would make too much of the faintest, which hold mostly noise.
_EVENNESS = 0.5


def fit_teaching(sets: TrainingSets) -> taught.Fitted:
    # With every style among them, what a pen or a crayon does to all drawings alike counts for little.
    every = joined([dataset.outputs for dataset in vars(sets).values()])
    assert every.embedding is not None
    fit = taught.Fitted(_even_axes(every.features), _even_axes(every.embedding), np.zeros(0))
    doodles = sets.doodles
    thresholds = [
        [
            _threshold(taught.fingerprints(dataset, fit), doodles.words, count)
            for count in range(1, _MOST_EXAMPLES + 1)
        ]
        for dataset in (replace(doodles.outputs, embedding=None), doodles.outputs)
    ]
    return taught.Fitted(fit.features, fit.embedding, np.array(thresholds))


def _even_axes(vectors: Image) -> Image:
    spreads, axes = np.linalg.eigh(np.cov(vectors.T))
    axes = axes[:, -_AXES:] * (spreads[-_AXES:] / spreads[-1]) ** (-_EVENNESS / 2)
    return np.vstack([axes, -vectors.mean(axis=0) @ axes]).astype(np.float32)


def _threshold(prints: Image, words: Image, examples: int) -> float:
    others = [
        taught.likeness(prints[::3], prints[words == word][:examples])[words[::3] != word]
        for word in np.unique(words)
    ]
    return float(np.quantile(np.concatenate(others), 1 - _TAKEN))
