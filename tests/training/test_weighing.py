import numpy as np

from training.weighing.datasets import Lessons
from training.weighing.fit import folds
from training.weighing.impressions import Seen
from vision.guessing.impression import Impression
from vision.guessing.weighing import LEARNT, fitted


def seen(words):
    rows = np.random.default_rng(0).normal(size=(len(words), 4))
    return Seen(Impression(rows, rows, rows, rows), np.array(words))


def test_every_fold_of_the_weighing_holds_every_word_about_equally():
    """Or the weights would learn which words a fold holds, from what its doodle classifier lacks."""
    doodles, scribbles = seen(LEARNT[:-1] * 12), seen([""] * 20)
    lessons = Lessons(scribbles, scribbles, scribbles, scribbles, doodles)
    parts = [parts["doodles"].words for parts, _ in folds(lessons, doodles, fitted())]
    assert sum(map(len, parts)) == len(doodles.words)
    for words in parts:
        counts = np.unique(words, return_counts=True)[1]
        assert (len(counts), counts.max()) == (len(LEARNT) - 1, 2)
