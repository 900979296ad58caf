"""Fitting the weighing: a multinomial regression, by Newton's method."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from models.siglip.words import SCRIBBLE, shipped_meanings
from models.sketch.normalise import Image
from models.sketch.recogniser import softmax
from models.sketch.vocabulary import general_words
from training.weighing.datasets import Lessons
from training.weighing.impressions import Seen
from vision.guessing.weighing import LEARNT, Evidence, Fitted, Weighing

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


def labels_of(seen: Seen) -> list[str]:
    return [word or SCRIBBLE for word in seen.words.tolist()]


def meaning_of(seen: Seen) -> Image:
    assert seen.impressions.meaning is not None
    return seen.impressions.meaning


def doodle_classifier(sets: Sequence[Seen]) -> Image:
    """Linear discriminants, which need far fewer drawings a word than a regression does."""
    meaning = np.concatenate([meaning_of(seen) for seen in sets]).astype(float)
    labels = np.array([LEARNT.index(word) for seen in sets for word in labels_of(seen)])
    means = np.stack([meaning[labels == label].mean(axis=0) for label in range(len(LEARNT))])
    spread = np.cov((meaning - means[labels]).T)
    spread += _SHRINKAGE * np.trace(spread) / len(spread) * np.eye(len(spread))
    centre = means.mean(axis=0)
    directions = np.linalg.solve(spread, (means - centre).T)
    biases = -((means + centre) * directions.T).sum(axis=1) / 2
    return np.vstack([directions, biases]).astype(np.float32) / _DOODLE_TEMPERATURE


def folds(lessons: Lessons, more_doodles: Seen, fit: Fitted) -> Iterator[tuple[dict[str, Seen], Fitted]]:
    """A tenth of each set, with a doodle classifier that has seen none of that tenth."""
    for fold in range(_FOLDS):
        parts = {name: seen[_fold_of(seen) == fold] for name, seen in vars(lessons).items()}
        rest = [seen[_fold_of(seen) != fold] for seen in (lessons.doodles, lessons.scribbles)]
        yield parts, replace(fit, doodles=doodle_classifier([*rest, more_doodles]))


def _fold_of(seen: Seen) -> Image:
    """Runs of rows. Doodles come a round of words at a time, so every tenth row would be of few words."""
    return np.arange(len(seen.words)) * _FOLDS // len(seen.words)


def weighing_of(words: Sequence[str], fit: Fitted, unlearnt: Sequence[str] = ()) -> Weighing:
    return Weighing(words, np.stack([shipped_meanings()[word] for word in words]), fit, set(unlearnt))


def fit_weighing(lessons: Lessons, more_doodles: Seen) -> Fitted:
    random = np.random.default_rng(0)
    hasty, careful, *coloured = (
        meaning_of(seen).mean(axis=0)
        for seen in (lessons.doodles, lessons.careful_lines, lessons.careful_crayon, lessons.coloured_doodles)
    )
    axis = (careful - hasty) / np.sum((careful - hasty) ** 2)
    fit = Fitted(
        average_meaning=(hasty + careful) / 2,
        average_crayon=np.mean(coloured, axis=0),
        carefulness=np.append(axis, -hasty @ axis),
        doodles=doodle_classifier([lessons.doodles, lessons.scribbles, more_doodles]),
        weights=np.zeros(0),
        onlooker=np.zeros(0),
    )
    batches = []
    for parts, unseeing in folds(lessons, more_doodles, fit):
        unlearnt = [word for word in LEARNT[:-1] if random.random() < _UNLEARNT_SHARE]
        for name, seen in parts.items():
            offered = [*LEARNT, *labels_of(seen)]
            if name.startswith("careful"):
                offered += random.choice(general_words(), _GENERAL_WORDS, replace=False).tolist()
            words = list(dict.fromkeys(offered))
            answers = np.array([words.index(word) for word in labels_of(seen)])
            terms = weighing_of(words, unseeing, unlearnt).terms(seen.impressions)
            batches.append(Batch(*terms, answers, SHARES[name] / len(getattr(lessons, name).words)))
    everything = np.ones((batches[0].traits.shape[1], len(Evidence)), bool)
    second_look_alone = everything.copy()
    second_look_alone[-1] = second_look_alone[:, Evidence.NETWORK :] = False
    return replace(
        fit, weights=_regression(batches, everything), onlooker=_regression(batches, second_look_alone)
    )


def _regression(batches: Sequence[Batch], free: Image) -> Image:
    """The likeliest weights. Those that are not `free` stay at nought."""
    weights, kept = np.zeros(free.shape, np.float32), np.flatnonzero(free)
    weights[0, Evidence.LIKENESS] = 0.5
    for _ in range(14):
        slope, curve = _RIDGE * weights.astype(float), _RIDGE * np.eye(weights.size)
        for batch in batches:
            traits, evidence = batch.traits, batch.evidence
            chances = softmax((evidence @ (traits @ weights)[..., None])[..., 0])
            off = evidence - chances[:, None] @ evidence
            slope -= batch.weight * traits.T @ off[np.arange(len(off)), batch.answers]
            spread = (off * chances[..., None]).transpose(0, 2, 1) @ off
            curve += batch.weight * np.einsum(
                "ds,dt,def->setf", traits, traits, spread, optimize=True
            ).reshape(curve.shape)
        step = np.linalg.solve(curve[np.ix_(kept, kept)], slope.flat[kept])
        # Far from the answer, a whole step overshoots.
        weights.flat[kept] -= step / (1 + np.sqrt(step @ slope.flat[kept]))
    return weights
