"""Distillation: the student is to predict from a noisy clip what the teacher did from the clean one."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch

from models.whisper.model import levelled_mel, rows_for
from training.whisper_adapter.mixing import augmented
from training.whisper_adapter.network import Student
from training.whisper_adapter.targets import Example

BATCH, BATCHES_SORTED_TOGETHER = 8, 24
LEARNING_RATE, WARM_UP_STEPS, STEPS_A_CHECKPOINT = 1.5e-3, 30, 100
# Half of what was learnt is kept. All of it hears short commands no better, and long sentences worse.
STRENGTH = 0.5


def fit(student: Student, examples: Sequence[Example], steps: int, destination: Path) -> None:
    optimiser = torch.optim.AdamW(student.adapter.values(), betas=(0.9, 0.98), weight_decay=0.01)
    losses = []
    for step, batch in zip(range(1, steps + 1), _batches(examples), strict=False):
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(step / WARM_UP_STEPS, 1.02 - step / steps)
        (loss := distillation_loss(student, batch)).backward()
        torch.nn.utils.clip_grad_norm_(student.adapter.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % STEPS_A_CHECKPOINT == 0 or step == steps:
            arrays = {name: each.detach().half().numpy() for name, each in student.adapter.items()}
            arrays |= {name: array * STRENGTH for name, array in arrays.items() if name.endswith(".up")}
            np.savez(destination, **arrays)
            print(f"step {step}: {np.mean(losses[-STEPS_A_CHECKPOINT:]):.3f} nats a token", flush=True)


def distillation_loss(student: Student, batch: Sequence[tuple[np.ndarray, Example]]) -> torch.Tensor:
    """Returns the divergence from the teacher's likeliest tokens."""
    clips, examples = zip(*batch, strict=True)
    rows = max(rows_for(clip) for clip in clips)
    mel = torch.tensor(np.stack([levelled_mel(clip, rows) for clip in clips]))
    tokens = torch.nn.utils.rnn.pad_sequence([torch.tensor(each.tokens) for each in examples], True, -1)
    likeliest = torch.tensor(np.concatenate([each.likeliest for each in examples]))
    taught = torch.tensor(np.concatenate([each.log_chances for each in examples]))
    expected = student.log_odds(mel, tokens.clamp(min=0), tokens >= 0)
    theirs, ours = (_with_the_rest(each) for each in (taught, expected.gather(1, likeliest)))
    return (theirs.exp() * (theirs - ours)).sum(1).mean()


def _with_the_rest(log_chances: torch.Tensor) -> torch.Tensor:
    rest = (1 - log_chances.exp().sum(1, keepdim=True)).clamp(min=1e-6)
    return torch.cat([log_chances, rest.log()], 1)


def _batches(examples: Sequence[Example]) -> Iterator[list[tuple[np.ndarray, Example]]]:
    """Yields batches of clips that are about as long as each other, so that little is padding."""
    rng = np.random.default_rng(0)
    while True:
        wanted = BATCH * BATCHES_SORTED_TOGETHER
        picked = rng.choice(len(examples), wanted, replace=len(examples) < wanted)
        clips = [(augmented(examples[at].samples, rng), examples[at]) for at in picked]
        clips.sort(key=lambda pair: len(pair[0]))
        for at in rng.permutation(BATCHES_SORTED_TOGETHER):
            yield clips[at * BATCH : (at + 1) * BATCH]
