"""The sets of pictures that the weighing is fitted on."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from numpy.random import default_rng

from training.sketch.drawings import Drawing, hold_out, read_drawings
from training.weighing import pictures
from training.weighing.cache import Dataset, cached_dataset

_COLOURED_DOODLES, _SCRIBBLES = 345, 100


@dataclass(frozen=True)
class TrainingSets:
    careful_lines: Dataset
    careful_crayon: Dataset
    coloured_doodles: Dataset
    scribbles: Dataset
    doodles: Dataset


def training_sets(
    drawings: Path, line_font: Path, colour_font: Path, folder: Path, per_word: int
) -> TrainingSets:
    """Returns every set. The doodles are `per_word` of those held out of both models' training."""

    @cache
    def held_out() -> list[Drawing]:
        return pictures.in_rounds(hold_out(read_drawings([drawings]))[1], per_word)

    def doodles() -> pictures.Labelled:
        yield from pictures.doodles(held_out(), default_rng(0))

    def coloured_doodles() -> pictures.Labelled:
        yield from pictures.coloured_doodles(held_out()[:_COLOURED_DOODLES], default_rng(1))

    sets = {
        "careful_lines": pictures.careful_lines(line_font, default_rng(2)),
        "careful_crayon": pictures.careful_crayon(colour_font, default_rng(3)),
        "coloured_doodles": coloured_doodles(),
        "scribbles": pictures.scribbles(_SCRIBBLES, default_rng(4)),
        "doodles": doodles(),
    }
    return TrainingSets(
        **{name: cached_dataset(each, folder / f"{name}-{per_word}.npz") for name, each in sets.items()}
    )
