"""Fitting the probes, and the weights with which `orientation` joins them."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from models.sketch.normalise import Image
from training.probes.datasets import Columns
from training.weighing.fit import Batch, likeliest_weights
from vision.guessing import orientation
from vision.guessing.probes import Probes

# How much each set of drawings counts towards the weights.
SHARES = {"doodles": 1.0, "lines": 0.6, "crayon": 0.3}
_FOLDS = 3
_WRITING_RIDGE, _TURNS_RIDGE = 3e-3, 1e-2


def probe(classes: Sequence[Image] | Image, ridge: float) -> Image:
    """Returns the multinomial logistic regression that tells apart these arrays of vectors."""
    vectors = np.concatenate(classes)
    centre, spread = vectors.mean(axis=0), np.sqrt(vectors.var(axis=0).mean())
    inputs = np.column_stack([(vectors - centre) / spread, np.ones(len(vectors))]).astype(np.float32)
    answers = np.repeat(np.eye(len(classes), dtype=np.float32), list(map(len, classes)), axis=0)

    def loss_and_slope(flat: Image) -> tuple[float, Image]:
        log_chances = log_softmax(inputs @ flat.astype(np.float32).reshape(-1, len(classes)), axis=1)
        loss = ridge / 2 * flat @ flat - (log_chances * answers).sum(dtype=float) / len(inputs)
        return loss, ridge * flat + (inputs.T @ (np.exp(log_chances) - answers)).ravel() / len(inputs)

    start = np.zeros(inputs.shape[1] * len(classes))
    weights = minimize(loss_and_slope, start, jac=True, method="L-BFGS-B").x.reshape(-1, len(classes))
    slopes = weights[:-1] / spread
    return np.vstack([slopes, weights[-1] - centre @ slopes]).astype(np.float32)


def fit_probes(
    turned: Mapping[str, Columns], more_features: Image, captions: Columns, lookalikes: Columns
) -> Probes:
    """`more_features` are the network's for further doodles, all ways up."""
    drawings = {name: np.concatenate([each[name] for each in turned.values()]) for name in turned["doodles"]}
    embeddings = drawings["embeddings"]

    def writing_probe(column: str) -> Image:
        # Many a stop sign has its word on it.
        unwritten = np.concatenate([*drawings[column][drawings["word"] != "stop sign"], lookalikes[column]])
        return probe([unwritten, captions[column]], _WRITING_RIDGE)

    fit = Probes(
        writing_by_siglip=writing_probe("embeddings"),
        writing_by_network=writing_probe("features"),
        turns_by_siglip=probe(embeddings.swapaxes(0, 1), _TURNS_RIDGE),
        turns_by_network=probe(more_features.swapaxes(0, 1), _TURNS_RIDGE),
        shortlist_weights=np.zeros(0),
        choice_weights=np.zeros(0),
    )
    # The weights are fitted on words that SigLIP's probe has not seen, or they would trust it too much.
    folds = [
        replace(
            fit,
            turns_by_siglip=probe(embeddings[_fold_of(drawings) != fold].swapaxes(0, 1), _TURNS_RIDGE),
        )
        for fold in range(_FOLDS)
    ]
    evidence = {name: _evidence(each, folds) for name, each in turned.items()}
    shortlists, choices = [], []
    for name, (traits, to_shortlist, to_choose) in evidence.items():
        upright, weight = np.zeros(len(traits), int), SHARES[name] / len(traits)
        shortlists += [
            Batch(traits, to_shortlist[:, shown], (upright - shown) % 4, weight / 4) for shown in range(4)
        ]
        choices.append(Batch(traits, to_choose, upright, weight))
    fit = replace(
        fit, shortlist_weights=likeliest_weights(shortlists), choice_weights=likeliest_weights(choices)
    )
    for name, each in evidence.items():
        print(f"{name}: {_outcome(turned[name]['is_right'], *each, fit)}")
    return fit


def _fold_of(drawings: Columns) -> Image:
    return np.array([zlib.crc32(word.encode()) % _FOLDS for word in drawings["word"].tolist()])


def _evidence(drawings: Columns, folds: Sequence[Probes]) -> tuple[Image, Image, Image]:
    """Returns traits; the shortlist's evidence, by the way shown and the turn; and the choice's, by way."""
    embeddings, by_fold = drawings["embeddings"], []
    for fit in folds:
        by_network = orientation.network_evidence(drawings["logits"], drawings["features"], fit)
        as_shown = np.stack([np.roll(by_network, -shown, axis=1) for shown in range(4)], axis=1)
        by_fold.append(
            (
                orientation.shortlist_evidence(as_shown, embeddings, fit),
                orientation.choice_evidence(by_network, embeddings, drawings["confidence"], fit),
            )
        )
    own_fold = _fold_of(drawings), np.arange(len(embeddings))
    to_shortlist, to_choose = (np.stack(each)[own_fold] for each in zip(*by_fold, strict=True))
    return orientation.traits_of(embeddings).mean(axis=1), to_shortlist, to_choose


def _outcome(is_right: Image, traits: Image, to_shortlist: Image, to_choose: Image, fit: Probes) -> str:
    """Tells what `orientation` would do with these drawings, by which its constants are chosen."""
    rough = np.einsum("dste,de->dst", to_shortlist, traits @ fit.shortlist_weights)
    fine = np.einsum("dwe,de->dw", to_choose, traits @ fit.choice_weights)
    right, runs = np.zeros((2, *is_right.shape))
    for row, shown in np.ndindex(is_right.shape):
        ways = [(shown + turns) % 4 for turns in (0, *orientation.shortlist(rough[row, shown], traits[row]))]
        scores = fine[row] + orientation.as_shown_bonus(traits[row]) * np.eye(4)[shown]
        right[row, shown], runs[row, shown] = is_right[row, max(ways, key=scores.__getitem__)], len(ways)
    return (
        f"upright {is_right[:, 0].mean():.1%} to {right[:, 0].mean():.1%} in {runs[:, 0].mean():.1f} runs, "
        f"turned {is_right[:, 1:].mean():.1%} to {right[:, 1:].mean():.1%} in {runs[:, 1:].mean():.1f}"
    )
