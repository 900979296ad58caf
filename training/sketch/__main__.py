"""python -m training.sketch DRAWINGS... trains, calibrates and exports the sketch network."""

import argparse
from pathlib import Path

import cv2
import torch

from models.errors import Problem
from models.sketch.recogniser import MODEL_FILE, Recogniser
from training.sketch.drawings import hold_out, read_drawings
from training.sketch.export import export
from training.sketch.fit import fit


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.sketch", description=__doc__)
    parser.add_argument("drawings", nargs="+", type=Path, help="Quick, Draw! ndjson files, or folders")
    parser.add_argument("--checkpoint", type=Path, required=True, help="resumed if it exists")
    parser.add_argument("--minutes", type=float, default=88, help="in all; 0 only exports the checkpoint")
    parser.add_argument("--per-word", type=int, default=5000, help="most drawings to read of each word")
    parser.add_argument("--out", type=Path, default=MODEL_FILE, help="default: the shipped network")
    parser.add_argument("--teacher", type=Path, action="append", default=[], help="a network to distil")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    arguments = parser.parse_args()
    if missing := [file for file in arguments.teacher if not file.is_file()]:
        parser.error(f"there is no teacher at {missing[0]}")
    torch.set_num_threads(arguments.threads)
    cv2.setNumThreads(1)
    try:
        drawings, held_out = hold_out(read_drawings(arguments.drawings, arguments.per_word))
        teachers = [Recogniser(file, arguments.threads) for file in arguments.teacher]
        fit(drawings, held_out, arguments.minutes, arguments.checkpoint, arguments.seed, teachers)
        export(arguments.checkpoint, held_out, arguments.out)
    except Problem as problem:
        raise SystemExit(str(problem)) from None


if __name__ == "__main__":
    main()
