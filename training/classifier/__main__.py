from pathlib import Path

import click
import torch

from intents.english import CLASSIFIER_FILE
from intents.templates.library import Sentences
from models.encoder.files import prepare
from models.encoder.pieces import Pieces
from training.classifier.fit import carry_on_from, fit, save
from training.classifier.network import Network
from training.classifier.samples import Course
from training.classifier.templates import Examples

EXISTING = click.Path(exists=True, path_type=Path)


@click.command()
@click.argument("clinc_file", metavar="CLINC-TRAIN.JSONL", type=EXISTING)
@click.option("--wordnet", type=EXISTING, default="/usr/share/wordnet", help="WordNet 3.0's database.")
@click.option("--lessons", default=30_000, show_default=True, help="How many utterances to learn from.")
@click.option("--pace", default=1.0, help="Scales the step size. After a small change, 0.2 keeps more.")
@click.option("--fresh", is_flag=True, help="Start from the published encoder, not the shipped reader.")
@click.option("--bfloat16", is_flag=True, help="Quicker, on a processor that has it.")
@click.option("--seed", default=0)
@click.option("--out", type=click.Path(path_type=Path), default=CLASSIFIER_FILE)
def main(
    clinc_file: Path,
    wordnet: Path,
    lessons: int,
    pace: float,
    fresh: bool,
    bfloat16: bool,
    seed: int,
    out: Path,
) -> None:
    """Train the reader on the examples as they now stand."""
    torch.manual_seed(seed)
    folder, course = prepare(), Course(Examples(Sentences.builtin()), seed)
    network = Network(folder, course.senses, len(course.roles), torch.bfloat16 if bfloat16 else torch.float32)
    if not fresh:
        carry_on_from(CLASSIFIER_FILE, network, course)
    syllabus = course.syllabus(clinc_file, wordnet)
    for progress in fit(network, course, syllabus, lessons, Pieces(folder), seed, pace):
        print(progress, flush=True)
        save(out, network, course)


main()
