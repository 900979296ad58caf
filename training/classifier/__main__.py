from io import BytesIO
from pathlib import Path

import click
import torch

from intents.english import CLASSIFIER_FILE
from intents.templates.library import Sentences
from models.encoder.files import MODEL, prepare
from models.encoder.pieces import Pieces
from training.classifier.fit import carry_on_from, fit, save
from training.classifier.network import Network
from training.classifier.samples import Dataset
from training.classifier.templates import Examples

# A run ends too fond of its examples. Blended with the weights that it began from, it reads new lines better.
EARLIER_SHARE = 0.3
EXISTING = click.Path(exists=True, path_type=Path)


@click.command()
@click.argument("text_folder", type=EXISTING)
@click.option("--transcripts", type=EXISTING, help="What `training.classifier.transcribe` wrote.")
@click.option("--samples", default=600_000, show_default=True, help="How many utterances to learn from.")
@click.option("--rate", default=1.0, help="Scales the learning rate. After a small change, 0.2 keeps more.")
@click.option("--fresh", is_flag=True, help="Start from the published encoder, not the shipped classifier.")
@click.option("--bfloat16", is_flag=True, help="Quicker, on a processor that has it.")
@click.option("--seed", default=0)
@click.option("--out", type=click.Path(path_type=Path), default=CLASSIFIER_FILE)
def main(
    text_folder: Path,
    transcripts: Path | None,
    samples: int,
    rate: float,
    fresh: bool,
    bfloat16: bool,
    seed: int,
    out: Path,
) -> None:
    """Train the classifier on the examples, and on clinc-train.jsonl and table-talk-train.txt."""
    torch.manual_seed(seed)
    folder, dataset = prepare(), Dataset(Examples(Sentences.builtin()), seed)
    precision = torch.bfloat16 if bfloat16 else torch.float32
    network = Network(MODEL.fetch_published()[0], dataset.senses, len(dataset.roles), precision)
    earlier = CLASSIFIER_FILE.read_bytes()
    if not fresh:
        carry_on_from(BytesIO(earlier), network, dataset)
    rows = (
        [line.partition("\t") for line in transcripts.read_text("utf-8").splitlines()] if transcripts else []
    )
    sampler = dataset.sampler(text_folder, [(sense, text) for sense, _, text in rows])
    for progress in fit(network, dataset, sampler, samples, Pieces(folder), seed, rate):
        print(progress, flush=True)
        save(out, network, dataset)
    if not fresh:
        carry_on_from(BytesIO(earlier), network, dataset, share=EARLIER_SHARE)
        save(out, network, dataset)


main()
