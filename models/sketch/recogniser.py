"""From ink to the chance of each word. It is shown pixels and nothing else."""

import json
from functools import partial
from pathlib import Path

import numpy as np

from models.errors import Problem
from models.runtime import open_session
from models.sketch.normalise import VIEW_PIXELS, Image, pen_path, view

MODEL_FILE = Path(__file__).with_name("sketch.onnx")


def views(ink: Image) -> Image:
    """Six slightly different looks, half of them mirrored. Averaging over them is worth about two points."""
    look = partial(view, pen_path(ink), VIEW_PIXELS)
    plain = [look(fill=0.87), look(shift=(0.025, 0.025)), look(squaring=0.15)]
    mirrored = [look(fill=0.94), look(shift=(-0.025, -0.025)), look(squaring=0.15)]
    return np.array([*plain, *map(np.fliplr, mirrored)], np.float32)[:, None] / 255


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

    def logits(self, ink: Image) -> Image:
        """Returns calibrated logits for a 0/255 mask with some ink: one a word, then one for a scribble."""
        return self.look(ink)[0]

    def look(self, ink: Image) -> tuple[Image, Image]:
        """Returns the logits, and the features that they were worked out from."""
        logits, features = self._session.run(None, {"views": views(ink)})
        return logits.mean(axis=0), features.mean(axis=0)

    def look_all_ways_up(self, ink: Image) -> tuple[Image, Image]:
        """Returns a row of each for 0 to 3 quarter turns anticlockwise, from one view and its mirror."""
        plain = view(pen_path(ink), VIEW_PIXELS)
        turned = [np.rot90(plain, turns) for turns in range(4)]
        both = np.array([*turned, *map(np.fliplr, turned)], np.float32)[:, None] / 255
        logits, features = self._session.run(None, {"views": both})
        return (logits[:4] + logits[4:]) / 2, (features[:4] + features[4:]) / 2
