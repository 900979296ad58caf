"""Knowing a word again from the few drawings that it was taught with."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from models.siglip.model import unit
from models.sketch.normalise import Image
from vision.guessing.outputs import Outputs

FITTED_FILE = Path(__file__).with_name("taught.npz")
# Part of the name of each kept fingerprint. Raise it when a model or the axes change.
FORMAT = 3
# How fast a likeness past the threshold becomes certainty.
_STEEPNESS = 30


@dataclass(frozen=True, eq=False)
class Fitted:
    # From each model's output to axes on which all drawings vary alike. The last row is the bias.
    features: Image
    embedding: Image
    # The likeness that few other drawings reach. Rows: one model, both. Columns: 1, 2… examples.
    thresholds: Image


@cache
def fitted() -> Fitted:
    with np.load(FITTED_FILE) as stored:
        return Fitted(*(stored[name].astype(np.float32) for name in Fitted.__dataclass_fields__))


def fingerprints(outputs: Outputs, fit: Fitted) -> Image:
    """Returns whitened unit vectors, by drawing, model and axis."""
    models = [(outputs.features, fit.features), (outputs.embedding, fit.embedding)]
    return np.stack(
        [unit(vectors @ axes[:-1] + axes[-1]) for vectors, axes in models if vectors is not None], axis=1
    )


def likeness(prints: Image, examples: Image) -> Image:
    return np.asarray((prints * unit(examples.mean(axis=0))).sum(axis=-1).mean(axis=-1))


def taught_chances(outputs: Outputs, examples: Sequence[Image], fit: Fitted) -> Image:
    """For each word's examples, the chance that the one drawing is of that word."""
    prints = fingerprints(outputs, fit)
    models = prints.shape[1]
    thresholds = fit.thresholds[models - 1]
    margins = [
        likeness(prints, each[:, :models])[0] - thresholds[min(len(each), len(thresholds)) - 1]
        for each in examples
    ]
    # Taught words share their odds, so that many take no more drawings from the rest than one does.
    odds = np.exp(_STEEPNESS * np.array(margins)) / len(examples)
    return np.asarray(odds / (1 + odds.sum()))
