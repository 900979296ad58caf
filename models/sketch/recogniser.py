"""From ink to the chance of each word. It is shown pixels and nothing else."""

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from models.errors import Problem
from models.runtime import open_session
from models.sketch.normalise import VIEW_PIXELS, Image, pen_path, view

MODEL_FILE = Path(__file__).with_name("sketch.onnx")


def views(path: Image) -> list[Image]:
    """Six slightly different looks, half of them mirrored. They are worth half a point more than two."""
    look = partial(view, path, VIEW_PIXELS)
    plain = [look(fill=0.87), look(shift=(0.025, 0.025)), look(squaring=0.15)]
    mirrored = [look(fill=0.94), look(shift=(-0.025, -0.025)), look(squaring=0.15)]
    return [*plain, *map(np.fliplr, mirrored)]


def softmax(logits: Image) -> Image:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


class Recogniser:
    def __init__(self, model: Path = MODEL_FILE, threads: int = 2) -> None:
        if not model.is_file():
            raise Problem(f"The sketch network is missing from {model}: install sketchhost again.")
        self._session = open_session(model, threads)
        self.words: tuple[str, ...] = tuple(
            json.loads(self._session.get_modelmeta().custom_metadata_map["words"])
        )

    def run(self, views: Sequence[Image]) -> tuple[Image, Image]:
        """Returns a row of logits and a row of features for each view."""
        logits, features = self._session.run(None, {"views": np.array(views, np.float32)[:, None] / 255})
        return logits, features

    def logits(self, ink: Image) -> Image:
        """Returns calibrated logits for a 0/255 mask with some ink: one a word, then one for a scribble."""
        return self.look(pen_path(ink))[0]

    def look(self, path: Image) -> tuple[Image, Image]:
        """Returns the logits for a pen's path, and the features that they were worked out from."""
        logits, features = self.run(views(path))
        return logits.mean(axis=0), features.mean(axis=0)

    def look_all_ways_up(self, path: Image) -> tuple[Image, Image]:
        """Returns a row of each for 0 to 3 quarter turns anticlockwise, from one view and its mirror."""
        plain = view(path, VIEW_PIXELS)
        turned = [np.rot90(plain, turns) for turns in range(4)]
        logits, features = self.run([*turned, *map(np.fliplr, turned)])
        return (logits[:4] + logits[4:]) / 2, (features[:4] + features[4:]) / 2
