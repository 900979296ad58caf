"""Learning from the samples, and keeping what was learnt."""

import json
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import BinaryIO

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from intents.classifier.senses import sense_text
from models.encoder.pieces import Pieces
from training.classifier.network import Network
from training.classifier.sampler import Sample, Sampler
from training.classifier.samples import Dataset

BATCH, ADAPTER_RATE, HEAD_RATE = 32, 7e-4, 1.5e-3
# Samples of like length go together, out of this many batches' worth, so that little is padding.
SORTED_BATCHES = 48
# Keeps it from growing certain, which would leave nothing to ask about.
SMOOTHING = 0.005
UNKNOWN_ROLE = -100


def fit(
    network: Network, dataset: Dataset, sampler: Sampler, samples: int, pieces: Pieces, seed: int, rate: float
) -> Iterator[str]:
    """Trains the network, and yields a line on its progress now and then, so that it can be saved."""
    steps, heads = samples // BATCH, [network.shared, network.senses, network.roles, network.clauses]
    groups = [{"params": [*network.down, *network.up]}, {"params": heads}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.02, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [rate * ADAPTER_RATE, rate * HEAD_RATE], steps, pct_start=0.04, anneal_strategy="linear",
        cycle_momentum=False,
    )  # fmt: skip
    history = list[float]()
    for step, batch in zip(range(1, steps + 1), _batches(sampler, pieces, Random(seed)), strict=False):
        losses, smoothing = _losses(network, dataset, [sample for _, sample in batch], pieces)
        optimiser.zero_grad()
        torch.autograd.backward(losses.mean() + smoothing)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()
        schedule.step()
        history += losses.tolist()
        for (line, _), loss in zip(batch, losses.tolist(), strict=True):
            sampler.mark(line, loss)
        if step % 500 == 0 or step == steps:
            loss, seconds = np.mean(history[-100 * BATCH :]), time.process_time()
            yield f"{step} of {steps}: loss {loss:.3f}, {seconds:.0f} s"


def carry_on_from(earlier: BinaryIO, network: Network, dataset: Dataset, share: float = 1.0) -> None:
    """Moves the weights this share of the way to an earlier classifier's, where that one has them."""
    with np.load(earlier) as file, torch.no_grad():
        notes = json.loads(file["notes"].tobytes())
        for name, tensor in (network.adapter() | {"clauses": network.clauses}).items():
            tensor.lerp_(torch.tensor(file[name]).float(), share)
        heads = (
            ("senses", network.sense_weights(), map(sense_text, dataset.senses)),
            ("roles", network.roles, dataset.roles),
        )
        for head, now, names in heads:
            columns = dict(zip(notes[head], torch.tensor(file[head]).float().T, strict=True))
            for index, name in enumerate(names):
                if name in columns:
                    getattr(network, head)[:, index] += share * (columns[name] - now[:, index])


def save(path: Path, network: Network, dataset: Dataset) -> None:
    notes = {
        "senses": {sense_text(sense): sorted(dataset.shapes[sense]) for sense in dataset.senses},
        "roles": dataset.roles,
        "words": dataset.words,
        "digest": dataset.digest,
    }
    arrays = network.arrays() | {"notes": np.frombuffer(json.dumps(notes).encode(), np.uint8)}
    np.savez_compressed(path, allow_pickle=False, **arrays)


def _batches(sampler: Sampler, pieces: Pieces, chance: Random) -> Iterator[list[tuple[int, Sample]]]:
    while True:
        some = sorted(sampler.draw(BATCH * SORTED_BATCHES), key=lambda one: len(pieces.of(one[1].words)[0]))
        starts = range(0, len(some), BATCH)
        yield from (some[at : at + BATCH] for at in chance.sample(starts, len(starts)))


def _losses(network: Network, dataset: Dataset, batch: list[Sample], pieces: Pieces) -> tuple[Tensor, Tensor]:
    encoded = [pieces.of(sample.words) for sample in batch]
    ids = np.zeros((len(batch), max(len(row) for row, _ in encoded)), np.int64)
    roles, right = np.full_like(ids, UNKNOWN_ROLE), np.zeros((len(batch), len(dataset.senses)), bool)
    clauses = roles.copy()
    for index, (sample, (row, firsts)) in enumerate(zip(batch, encoded, strict=True)):
        ids[index, : len(row)], right[index, sample.senses] = row, True
        clauses[index, firsts] = [at == sample.second_at for at in range(len(firsts))]
        if sample.roles:
            roles[index, firsts] = [dataset.roles.index(role) for role in sample.roles]
    sense_logits, *word_logits = network(torch.tensor(ids), torch.tensor(ids > 0))
    chances = sense_logits.log_softmax(-1)
    wrong_sense = -chances.masked_fill(~torch.tensor(right), -1e9).logsumexp(-1)
    wrong_words = sum(
        functional.cross_entropy(logits.transpose(1, 2), torch.tensor(labels), reduction="none").sum(1)
        for logits, labels in zip(word_logits, (roles, clauses), strict=True)
    )
    return wrong_sense + 0.5 * wrong_words, -SMOOTHING * chances.mean()
