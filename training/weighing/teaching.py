"""Fitting how taught words are known again."""

from dataclasses import replace

import numpy as np

from models.sketch.normalise import Image
from training.weighing.datasets import Lessons
from training.weighing.impressions import joined
from vision.guessing import taught

_AXES, _MOST_EXAMPLES = 256, 5
# The share of other words' drawings that a taught word may take.
_TAKEN = 0.004
# Evening the axes out fully would make too much of the faintest, which hold mostly noise.
_EVENNESS = 0.5


def fit_teaching(lessons: Lessons) -> taught.Fitted:
    # With every style among them, what a pen or a crayon does to all drawings alike counts for little.
    every = joined([seen.impressions for seen in vars(lessons).values()])
    assert every.meaning is not None
    fit = taught.Fitted(_even_axes(every.features), _even_axes(every.meaning), np.zeros(0))
    doodles = lessons.doodles
    thresholds = [
        [
            _threshold(taught.fingerprints(seen, fit), doodles.words, count)
            for count in range(1, _MOST_EXAMPLES + 1)
        ]
        for seen in (replace(doodles.impressions, meaning=None), doodles.impressions)
    ]
    return taught.Fitted(fit.features, fit.meaning, np.array(thresholds))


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
