"""Both models' impressions of many pictures, kept on disk, since they take far longer than any fitting."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from models.siglip.files import Tower, prepare
from models.siglip.model import PictureTower
from models.sketch.normalise import Image
from models.sketch.recogniser import Recogniser
from training.weighing.pictures import Labelled
from vision.guessing.impression import Impression, impression_of
from vision.ink.extraction import read_picture

_PARTS = ("logits", "features", "meaning", "traits")


@dataclass(frozen=True)
class Seen:
    impressions: Impression
    words: Image
    # Pictures that were taken to be blank, and so have no impression.
    refused: int = 0

    def __getitem__(self, rows: Image | slice) -> "Seen":
        return Seen(Impression(*(getattr(self.impressions, part)[rows] for part in _PARTS)), self.words[rows])


def joined(impressions: Sequence[Impression]) -> Impression:
    return Impression(*(np.concatenate([getattr(each, part) for each in impressions]) for part in _PARTS))


def seen(pictures: Labelled, kept_in: Path) -> Seen:
    """`pictures` is not gone through if the file is there."""
    if not kept_in.is_file():
        network, tower = Recogniser(threads=1), PictureTower(prepare(Tower.PICTURES), threads=1)
        impressions, words, refused = [], [], 0
        for picture, word in pictures:
            if (extraction := read_picture(picture)).problem:
                refused += 1
            else:
                impressions.append(impression_of(extraction.subject, network, tower))
                words.append(word)
        kept_in.parent.mkdir(parents=True, exist_ok=True)
        np.savez(kept_in, words=words, refused=refused, **vars(joined(impressions)))
    with np.load(kept_in) as kept:
        return Seen(Impression(*(kept[part] for part in _PARTS)), kept["words"], int(kept["refused"]))
