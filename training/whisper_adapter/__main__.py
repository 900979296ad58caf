"""Trains the adapter of whisper-base.en, and rewrites it in models/whisper. It needs torch.

python -m training.whisper_adapter [--steps N] [--examples N] [--out FILE]

Then raise FORMAT in models/whisper/files.py, and run training.decision.
"""

import argparse
import tempfile
from itertools import islice
from pathlib import Path
from random import Random

import torch

from intents.engines.whisper.engine import WhisperEngine
from models.whisper.build import build
from models.whisper.files import ADAPTER, fetch_published
from models.whisper.model import Whisper
from training.whisper_adapter.fit import fit
from training.whisper_adapter.network import Student
from training.whisper_adapter.targets import real_examples, synthetic_examples

# Of the examples. The rest are synthetic.
REAL_SHARE = 0.65


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--steps", type=int, default=1900)
    parser.add_argument("--examples", type=int, default=4000)
    parser.add_argument("--out", type=Path, default=ADAPTER)
    options = parser.parse_args()
    teacher, (weights, _) = WhisperEngine(), fetch_published("base")
    torch.manual_seed(0)
    with tempfile.TemporaryDirectory() as folder:
        build(weights, Path(folder))
        teacher.model, student = Whisper(Path(folder), 2), Student(weights, Path(folder, "silence.npz"))
    real = round(REAL_SHARE * options.examples)
    examples = [
        *islice(real_examples(teacher, Random(0)), real),
        *islice(synthetic_examples(teacher, Random(0)), options.examples - real),
    ]
    fit(student, examples, options.steps, options.out)


if __name__ == "__main__":
    main()
