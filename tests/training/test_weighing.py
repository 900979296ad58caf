import numpy as np

from models.sketch.recogniser import softmax
from training.weighing.cache import Dataset
from training.weighing.datasets import TrainingSets
from training.weighing.fit import Batch, folds, likeliest_weights
from vision.guessing.outputs import Outputs
from vision.guessing.weighing import LEARNT, fitted


def dataset_of(words):
    rows = np.random.default_rng(0).normal(size=(len(words), 4))
    return Dataset(Outputs(rows, rows, rows, rows), np.array(words))


def test_every_fold_of_the_weighing_holds_every_word_about_equally():
    """Or the weights would learn which words a fold holds, from what its doodle classifier lacks."""
    doodles, scribbles = dataset_of(LEARNT[:-1] * 12), dataset_of([""] * 20)
    sets = TrainingSets(scribbles, scribbles, scribbles, scribbles, doodles)
    parts = [parts["doodles"].words for parts, _ in folds(sets, doodles, fitted())]
    assert sum(map(len, parts)) == len(doodles.words)
    for words in parts:
        counts = np.unique(words, return_counts=True)[1]
        assert (len(counts), counts.max()) == (len(LEARNT) - 1, 2)


def test_the_regression_finds_the_weights_that_chose_the_answers():
    random, weights = np.random.default_rng(0), np.array([[1.0, -0.5, 0.0], [0.3, 0.0, 0.8]])
    traits, evidence = random.normal(size=(5000, 2)), random.normal(size=(5000, 6, 3))
    chances = softmax(np.einsum("dwe,de->dw", evidence, traits @ weights))
    answers = random.multinomial(1, chances).argmax(axis=1)
    assert np.abs(likeliest_weights([Batch(traits, evidence, answers, 1 / 5000)]) - weights).max() < 0.08
