"""What the two models make of one drawing, before any word is considered."""

from dataclasses import dataclass

import numpy as np

from models.siglip.model import PictureTower
from models.sketch.normalise import Image
from models.sketch.recogniser import Recogniser
from vision.ink.subject import Subject


@dataclass(frozen=True, eq=False)
class Impression:
    """Each array has a row for each drawing."""

    logits: Image
    features: Image
    # The second look's. None without it.
    meaning: Image | None
    # Fill, colour, and the logarithm of the lines' length.
    traits: Image


def impression_of(subject: Subject, network: Recogniser, tower: PictureTower | None) -> Impression:
    logits, features = network.look(subject.lines)
    meaning = tower.meaning(subject.close_up)[None] if tower else None
    traits = np.array([[subject.fill, subject.colour, np.log1p(subject.length)]], np.float32)
    return Impression(logits[None], features[None], meaning, traits)
