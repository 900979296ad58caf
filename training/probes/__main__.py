"""python -m training.probes fits the probes that notice writing, and which way up a drawing is."""

import argparse
from itertools import chain, islice
from pathlib import Path

import cv2
import numpy as np
from numpy.random import default_rng

from models.errors import Problem
from models.siglip.files import Tower, prepare
from models.sketch.vocabulary import Vocabulary, general_words, words
from training.probes import datasets
from training.probes.fit import fit_probes
from training.sketch.drawings import HELD_OUT_PER_WORD, hold_out, read_drawings
from training.weighing import pictures
from training.weighing.options import parser_with_pictures
from vision.guessing import probes
from vision.guessing.scanner import Scanner


def fitted(arguments: argparse.Namespace) -> probes.Probes:
    prepare(Tower.PICTURES)
    scanner = Scanner(Vocabulary(general=general_words()), has_siglip=True)
    held_out = pictures.in_rounds(hold_out(read_drawings([arguments.drawings]))[1], HELD_OUT_PER_WORD)
    count = arguments.per_word * len(words())
    doodles, others = held_out[:count], held_out[count:]
    upright = {
        "doodles": pictures.doodles(doodles, default_rng(0)),
        "lines": pictures.careful_lines(arguments.line_font, default_rng(2)),
        "crayon": islice(pictures.careful_crayon(arguments.colour_font, default_rng(3)), 0, None, 3),
    }
    rows = {
        **{f"turned-{name}": datasets.all_ways_up(each, scanner) for name, each in upright.items()},
        "turned-network": datasets.network_all_ways_up(others, scanner),
        "writing": chain(
            datasets.captions(others[:count], arguments.handwriting, scanner),
            datasets.short_words(count // 2, arguments.handwriting, scanner),
        ),
        "lookalikes": datasets.lookalikes(others, count // 3, scanner),
    }
    sets = {
        name: datasets.cached(arguments.keep / f"{name}-{arguments.per_word}.npz", each)
        for name, each in rows.items()
    }
    return fit_probes(
        {name: sets[f"turned-{name}"] for name in upright},
        sets["turned-network"]["features"],
        sets["writing"],
        sets["lookalikes"],
    )


def main() -> None:
    parser = parser_with_pictures("python -m training.probes", __doc__)
    parser.add_argument("--handwriting", type=Path, required=True, help="a folder of handwriting fonts")
    parser.add_argument("--keep", type=Path, required=True, help="a folder for the models' outputs")
    parser.add_argument("--per-word", type=int, default=3, help="doodles that SigLIP sees all ways up")
    parser.add_argument("--out", type=Path, default=probes.FITTED_FILE, help="default: the shipped file")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    try:
        fit = fitted(arguments)
    except (Problem, OSError) as problem:
        raise SystemExit(str(problem)) from None
    np.savez_compressed(arguments.out, **{name: each.astype(np.float32) for name, each in vars(fit).items()})
    print(f"Wrote {arguments.out}.")


if __name__ == "__main__":
    main()
