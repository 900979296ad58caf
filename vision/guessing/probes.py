"""Linear probes: small classifiers on what the models compute anyway. `training.probes` fits them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from models.sketch.normalise import Image
from models.sketch.recogniser import softmax

FITTED_FILE = Path(__file__).with_name("probes.npz")


@dataclass(frozen=True, eq=False)
class Probes:
    """A probe has a column for each answer, and its last row is the bias."""

    # From either model to "no writing" and "writing".
    writing_by_siglip: Image
    writing_by_network: Image
    # From either model to the quarter turns anticlockwise that the drawing has had since it was upright.
    turns_by_siglip: Image
    turns_by_network: Image
    # How `orientation` weighs its evidence: a row for each trait, and a column for each kind.
    shortlist_weights: Image
    choice_weights: Image


@cache
def fitted() -> Probes:
    with np.load(FITTED_FILE) as stored:
        return Probes(**stored)


def log_chances(probe: Image, vectors: Image) -> Image:
    return np.log(softmax(vectors @ probe[:-1] + probe[-1]) + 1e-9)
