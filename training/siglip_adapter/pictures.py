"""Doodles as SigLIP is shown them in play: in any pen, some with a child's wobble, and some coloured in."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np
import torch
from torch import Tensor

from models.siglip.model import patches_of
from models.siglip.words import SCRIBBLE
from models.sketch.normalise import Image
from training.simulated.crayons import coloured_in, under_a_camera
from training.sketch.augment import by_a_child, redrawn, scribble
from training.sketch.drawings import Drawing, Strokes, ink_strokes
from vision.guessing.weighing import LEARNT
from vision.ink.extraction import read_picture
from vision.ink.subject import squared

# Most are smaller than in play, since time goes with ink.
_SIDES_PIXELS = (128, 128, 160, 160, 160, 160, 160, 192, 192, 224)
_PENS_PIXELS = (3, 3, 4, 4, 5, 6, 8)
_CHILDISH_SHARE, _COLOURED_SHARE, _SCRIBBLE_SHARE = 0.4, 0.025, 0.005
BATCH = 16
# Pictures with about as much ink are batched together, out of this many batches' worth.
_POOL = 16

# Patches, their places, and the index of each picture's word in `LEARNT`.
Batch = tuple[Tensor, Tensor, Tensor]


def batches(drawings: Sequence[Drawing], start: int, random: np.random.Generator) -> Iterator[Batch]:
    """Goes round the drawings for ever, from the one at `start`."""
    while True:
        pool = [_example(drawings[(start + each) % len(drawings)], random) for each in range(_POOL * BATCH)]
        pool.sort(key=lambda example: example[1].sum())
        start += len(pool)
        yield from (_batch_of(pool[first : first + BATCH]) for first in random.permutation(_POOL) * BATCH)


def in_batches(close_ups: Sequence[Image]) -> list[Batch]:
    """Batches pictures that have no word."""
    examples = sorted(((*patches_of(each), 0) for each in close_ups), key=lambda example: example[1].sum())
    return [_batch_of(examples[first : first + BATCH]) for first in range(0, len(examples), BATCH)]


def _batch_of(examples: Sequence[tuple[Image, Image, int]]) -> Batch:
    """A picture that needs fewer patches than the others is made up with blank ones."""
    patches, is_needed, labels = (torch.from_numpy(np.array(each)) for each in zip(*examples, strict=True))
    places = (is_needed + torch.rand(is_needed.shape) / 2).topk(int(is_needed.sum(1).max())).indices
    return patches.take_along_dim(places[..., None], 1), places, labels


def _example(drawing: Drawing, random: np.random.Generator) -> tuple[Image, Image, int]:
    if random.random() < _SCRIBBLE_SHARE:
        strokes, word = scribble(random), SCRIBBLE
    elif random.random() < _CHILDISH_SHARE:
        strokes, word = by_a_child(drawing.strokes, random), drawing.word
    else:
        strokes, word = redrawn(drawing.strokes, 0.6, random), drawing.word
    side = random.choice(_SIDES_PIXELS)
    picture = cv2.resize(_picture(strokes, random), (side, side), interpolation=cv2.INTER_AREA)
    return *patches_of(picture), LEARNT.index(word)


def _picture(strokes: Strokes, random: np.random.Generator) -> Image:
    if random.random() < _COLOURED_SHARE:
        sheet = under_a_camera(coloured_in(strokes, random, solid=random.random() < 0.25), random)
        if not (extraction := read_picture(sheet)).problem:
            return extraction.subject.close_up
    ink = np.pad(ink_strokes(strokes, 320, int(random.choice(_PENS_PIXELS))), 5)
    return squared(cv2.cvtColor(~ink, cv2.COLOR_GRAY2BGR))
