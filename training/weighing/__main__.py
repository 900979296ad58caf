"""python -m training.weighing fits how the two models are weighed, and how taught words are known again."""

from pathlib import Path

import cv2
import numpy as np

from models.errors import Problem
from training.weighing.datasets import training_sets
from training.weighing.fit import fit_weighing
from training.weighing.options import parser_with_pictures
from training.weighing.teaching import fit_teaching
from vision.guessing import taught, weighing


def main() -> None:
    parser = parser_with_pictures("python -m training.weighing", __doc__)
    parser.add_argument(
        "--keep", type=Path, required=True, help="a folder for both models' outputs, reused if there"
    )
    parser.add_argument("--held-out", type=int, default=12, help="doodles a word that neither model saw")
    parser.add_argument("--out", type=Path, default=weighing.FITTED_FILE.parent, help="default: as shipped")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    try:
        sets = training_sets(
            arguments.drawings, arguments.line_font, arguments.colour_font, arguments.keep, arguments.held_out
        )
    except (Problem, OSError) as problem:
        raise SystemExit(str(problem)) from None
    fits = {weighing.FITTED_FILE: fit_weighing(sets), taught.FITTED_FILE: fit_teaching(sets)}
    for file, fit in fits.items():
        np.savez_compressed(
            arguments.out / file.name, **{name: array.astype(np.float16) for name, array in vars(fit).items()}
        )
        print(f"Wrote {arguments.out / file.name}.")


if __name__ == "__main__":
    main()
