"""What the two models make of one drawing, before any word is considered."""

from dataclasses import dataclass

import numpy as np

from models.siglip.model import PictureTower
from models.sketch.normalise import Image
from models.sketch.recogniser import Recogniser
from vision.ink.subject import Subject


@dataclass(frozen=True, eq=False)
class Outputs:
    """What the models give, with a row in each array for each drawing."""

    # The sketch network's.
    logits: Image
    features: Image
    # SigLIP's. None in a light set-up.
    embedding: Image | None
    # Fill, colour, and the logarithm of the lines' length.
    traits: Image


def outputs_of(subject: Subject, network: Recogniser, tower: PictureTower | None) -> Outputs:
    logits, features = network.look(subject.path)
    embedding = tower.embedding(subject.close_up)[None] if tower else None
    traits = np.array([[subject.fill, subject.colour, np.log1p(subject.length)]], np.float32)
    return Outputs(logits[None], features[None], embedding, traits)
