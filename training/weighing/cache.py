"""Both models' outputs for many pictures, cached on disk, since they take far longer than any fitting."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from models.siglip.files import Tower, prepare
from models.siglip.model import PictureTower
from models.sketch.normalise import Image
from models.sketch.recogniser import Recogniser
from training.weighing.pictures import Labelled
from vision.guessing.outputs import Outputs, outputs_of
from vision.ink.extraction import read_picture

_PARTS = ("logits", "features", "embedding", "traits")


@dataclass(frozen=True)
class Dataset:
    outputs: Outputs
    words: Image
    # Pictures that were taken to be blank, and so have no outputs.
    refused: int = 0

    def __getitem__(self, rows: Image | slice) -> "Dataset":
        return Dataset(Outputs(*(getattr(self.outputs, part)[rows] for part in _PARTS)), self.words[rows])


def joined(outputs: Sequence[Outputs]) -> Outputs:
    return Outputs(*(np.concatenate([getattr(each, part) for each in outputs]) for part in _PARTS))


def cached_dataset(pictures: Labelled, kept_in: Path) -> Dataset:
    """Returns the outputs for `pictures`, which are not gone through if the file is there."""
    if not kept_in.is_file():
        network, tower = Recogniser(threads=1), PictureTower(prepare(Tower.PICTURES), threads=1)
        outputs, words, refused = [], [], 0
        for picture, word in pictures:
            if (extraction := read_picture(picture)).problem:
                refused += 1
            else:
                outputs.append(outputs_of(extraction.subject, network, tower))
                words.append(word)
        kept_in.parent.mkdir(parents=True, exist_ok=True)
        np.savez(kept_in, words=words, refused=refused, **vars(joined(outputs)))
    with np.load(kept_in) as kept:
        return Dataset(Outputs(*(kept[part] for part in _PARTS)), kept["words"], int(kept["refused"]))
