"""The sets of pictures that the weighing is fitted on."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from numpy.random import default_rng

from models.sketch.drawings import Drawing, hold_out, read_drawings
from training.weighing import pictures
from training.weighing.impressions import Seen, seen

_DOODLES_A_WORD, _COLOURED_DOODLES, _SCRIBBLES = 12, 345, 100
_MORE_DOODLES_A_WORD = 32


@dataclass(frozen=True)
class Lessons:
    careful_lines: Seen
    careful_crayon: Seen
    coloured_doodles: Seen
    scribbles: Seen
    doodles: Seen


def lessons(drawings: Path, line_font: Path, colour_font: Path, folder: Path) -> Lessons:
    """The doodles are the ones that were held out of the sketch network's training."""

    def held_out() -> list[Drawing]:
        return pictures.in_rounds(_split(drawings)[1], _DOODLES_A_WORD)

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
    return Lessons(**{name: seen(each, folder / f"{name}.npz") for name, each in sets.items()})


def more_doodles(drawings: Path, folder: Path) -> Seen:
    """The network was trained on these, so they can only teach the second look how each word is doodled."""

    def doodles() -> pictures.Labelled:
        trained_on = _split(drawings)[0]
        yield from pictures.doodles(pictures.in_rounds(trained_on, _MORE_DOODLES_A_WORD), default_rng(5))

    return seen(doodles(), folder / "more_doodles.npz")


@cache
def _split(drawings: Path) -> tuple[list[Drawing], list[Drawing]]:
    return hold_out(read_drawings([drawings]))
