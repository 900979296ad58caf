"""python -m training.siglip_adapter teaches SigLIP's picture tower how people doodle."""

import argparse
from itertools import chain
from pathlib import Path

import cv2
import numpy as np
import torch

from models.errors import Problem
from models.siglip import files
from models.siglip.build import reader
from training.siglip_adapter.fit import fit
from training.siglip_adapter.network import Tower
from training.sketch.drawings import hold_out, read_drawings
from training.weighing.options import parser_with_pictures
from training.weighing.pictures import careful_crayon, careful_lines, subjects


def trained(arguments: argparse.Namespace) -> dict[str, torch.Tensor]:
    drawings = hold_out(read_drawings([arguments.drawings]))[0]
    # The emoji that show a shipped word are left for the weighing to be fitted on.
    emoji = chain(
        careful_lines(arguments.line_font, np.random.default_rng(0), named=False),
        careful_crayon(arguments.colour_font, np.random.default_rng(1), named=False),
    )
    careful = [subject.close_up for subject, _ in subjects(emoji)]
    index, weights = files.tower_model(files.Tower.PICTURES).fetch_published()
    tower = Tower(reader(index, weights, "vision_model."))
    return fit(tower, drawings, careful, arguments.minutes, arguments.checkpoint)


def main() -> None:
    parser = parser_with_pictures("python -m training.siglip_adapter", __doc__)
    parser.add_argument("--checkpoint", type=Path, required=True, help="resumed if it exists")
    parser.add_argument("--minutes", type=float, default=66, help="in all")
    parser.add_argument("--out", type=Path, default=files.ADAPTER, help="default: the shipped adapter")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    torch.manual_seed(0)
    try:
        adapter = trained(arguments)
    except (Problem, OSError) as problem:
        raise SystemExit(str(problem)) from None
    np.savez_compressed(
        arguments.out, **{name: each.detach().half().numpy() for name, each in adapter.items()}
    )
    print(f"Wrote {arguments.out}.")


if __name__ == "__main__":
    main()
