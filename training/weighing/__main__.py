"""python -m training.weighing fits how the two looks are weighed, and how taught words are known again."""

import argparse
from pathlib import Path

import cv2
import numpy as np

from models.errors import Problem
from training.weighing.datasets import lessons, more_doodles
from training.weighing.fit import fit_weighing
from training.weighing.teaching import fit_teaching
from vision.guessing import taught, weighing


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.weighing", description=__doc__)
    parser.add_argument("drawings", type=Path, help="the file that the sketch network was trained on")
    parser.add_argument("--line-font", type=Path, required=True, help="Symbola")
    parser.add_argument("--colour-font", type=Path, required=True, help="Noto Color Emoji")
    parser.add_argument(
        "--keep", type=Path, required=True, help="a folder for both models' outputs, reused if there"
    )
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    try:
        seen = lessons(arguments.drawings, arguments.line_font, arguments.colour_font, arguments.keep)
        more = more_doodles(arguments.drawings, arguments.keep)
    except (Problem, OSError) as problem:
        raise SystemExit(str(problem)) from None
    fits = {weighing.FITTED_FILE: fit_weighing(seen, more), taught.FITTED_FILE: fit_teaching(seen)}
    for file, fit in fits.items():
        np.savez_compressed(file, **{name: array.astype(np.float16) for name, array in vars(fit).items()})
        print(f"Wrote {file}.")


if __name__ == "__main__":
    main()
