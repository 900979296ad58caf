"""Trains the adapter of whisper-base.en, and rewrites it in models/whisper. It needs torch.

python -m training.whisper_adapter [--steps N]

Then raise FORMAT in models/whisper/files.py, and run training.whisper_confidence.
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
from training.whisper_adapter.targets import real_lessons, synthetic_lessons

REAL_LESSONS, SYNTHETIC_LESSONS = 2600, 1400


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--steps", type=int, default=1900)
    options = parser.parse_args()
    teacher, (weights, _) = WhisperEngine(), fetch_published("base")
    torch.manual_seed(0)
    with tempfile.TemporaryDirectory() as folder:
        build(weights, Path(folder))
        teacher.model, student = Whisper(Path(folder), 2), Student(weights, Path(folder, "silence.npz"))
    lessons = [
        *islice(real_lessons(teacher, Random(0)), REAL_LESSONS),
        *islice(synthetic_lessons(teacher, Random(0)), SYNTHETIC_LESSONS),
    ]
    fit(student, lessons, options.steps, ADAPTER)


if __name__ == "__main__":
    main()
