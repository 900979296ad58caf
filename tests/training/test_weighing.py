import numpy as np

from models.sketch.recogniser import softmax
from training.weighing.fit import Batch, likeliest_weights


def test_the_regression_finds_the_weights_that_chose_the_answers():
    random, weights = np.random.default_rng(0), np.array([[1.0, -0.5, 0.0], [0.3, 0.0, 0.8]])
    traits, evidence = random.normal(size=(5000, 2)), random.normal(size=(5000, 6, 3))
    chances = softmax(np.einsum("dwe,de->dw", evidence, traits @ weights))
    answers = random.multinomial(1, chances).argmax(axis=1)
    assert np.abs(likeliest_weights([Batch(traits, evidence, answers, 1 / 5000)]) - weights).max() < 0.08
