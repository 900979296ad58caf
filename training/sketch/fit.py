"""The training loop. Its schedule follows the clock, so it ends on time on any machine."""

import copy
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from models.errors import Problem
from models.sketch.normalise import VIEW_PIXELS, Image, pen_path, view
from models.sketch.recogniser import Recogniser, softmax
from training.sketch.augment import scribble, training_view
from training.sketch.drawings import Drawing, ink_strokes
from training.sketch.muon import Muon
from training.sketch.network import sketch_network

_BATCH = 192
_SCRIBBLES_PER_BATCH = 2
_KERNEL_STEP = 0.011
_OTHER_RATE = 2e-3
_LABEL_SMOOTHING = 0.1
# The temperature of distillation, and how much of the loss is the teachers'.
_SOFTNESS, _TRUST = 2, 0.85
_AVERAGED_STEPS = 250
_CHECKPOINT_SECONDS = 300


def fit(
    drawings: Sequence[Drawing],
    held_out: Sequence[Drawing],
    minutes: float,
    checkpoint: Path,
    seed: int = 0,
    teachers: Sequence[Recogniser] = (),
) -> None:
    """Trains until `checkpoint` holds `minutes` of work, going on from it if it exists."""
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    words = sorted({drawing.word for drawing in drawings})
    if any(list(teacher.words) != words for teacher in teachers):
        raise Problem("A teacher was trained on other words than these drawings are of.")
    network = sketch_network(len(words) + 1).to(device, memory_format=torch.channels_last)
    average = copy.deepcopy(network).eval()
    muon = Muon(p for p in network.parameters() if p.ndim == 4)
    adam = torch.optim.AdamW(
        [
            {"params": [p for p in network.parameters() if p.ndim == 1], "weight_decay": 0.0},
            {"params": [p for p in network.parameters() if p.ndim == 2], "weight_decay": 0.2},
        ],
        betas=(0.9, 0.99),
        fused=True,
    )
    seconds, steps = 0.0, 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device)
        network.load_state_dict(saved["network"])
        average.load_state_dict(saved["average"])
        adam.load_state_dict(saved["adam"])
        seconds, steps = saved["seconds"], saved["steps"]

    random = np.random.default_rng([seed, steps])
    label_of = {word: label for label, word in enumerate(words)}
    batches = _batches(len(drawings), random)
    started, saved_at, losses = time.monotonic() - seconds, seconds, []
    while seconds < minutes * 60:
        progress = seconds / (minutes * 60)
        chosen = [drawings[index] for index in next(batches)]
        strokes = [d.strokes for d in chosen] + [scribble(random) for _ in range(_SCRIBBLES_PER_BATCH)]
        labels = torch.tensor([label_of[d.word] for d in chosen] + [len(words)] * _SCRIBBLES_PER_BATCH)
        # The last stretch is gentler, to settle on drawings as people make them.
        strength = 1.0 if progress < 0.88 else 0.6
        views = [training_view(each, VIEW_PIXELS, strength, random) for each in strokes]
        logits = network(_tensor(views).to(device))
        loss = nn.functional.cross_entropy(logits, labels.to(device), label_smoothing=_LABEL_SMOOTHING)
        if teachers:
            taught = np.mean([teacher.run(views)[0] for teacher in teachers], axis=0)
            soft_labels = torch.from_numpy(softmax(taught / _SOFTNESS)).to(device)
            loss = loss.lerp(
                _SOFTNESS**2 * nn.functional.cross_entropy(logits / _SOFTNESS, soft_labels), _TRUST
            )
        torch.autograd.backward(loss)
        steps += 1
        pace = min(steps / 40, 1.02 - progress)
        for group in adam.param_groups:
            group["lr"] = _OTHER_RATE * pace
        adam.step()
        muon.step(_KERNEL_STEP * pace)
        network.zero_grad()
        _follow(average, network, max(1 / _AVERAGED_STEPS, 8 / (steps + 7)))
        losses.append(loss.item())

        seconds = time.monotonic() - started
        if seconds - saved_at > _CHECKPOINT_SECONDS or seconds >= minutes * 60:
            parts = {"network": network, "average": average, "adam": adam}
            state = {name: part.state_dict() for name, part in parts.items()}
            torch.save({**state, "words": words, "seconds": seconds, "steps": steps}, f"{checkpoint}.part")
            Path(f"{checkpoint}.part").replace(checkpoint)
            sample = held_out[:: max(len(held_out) // 2000, 1)]
            print(
                f"{seconds / 60:.0f} min, {steps * _BATCH / len(drawings):.1f} passes: "
                f"loss {np.mean(losses):.3f}, held out {_accuracy(average, sample, label_of, device):.1%}",
                flush=True,
            )
            saved_at, losses = seconds, []


def _batches(count: int, random: np.random.Generator) -> Iterator[Image]:
    while True:
        yield from np.array_split(random.permutation(count), max(count // _BATCH, 1))


def _tensor(views: Sequence[Image]) -> Tensor:
    return torch.from_numpy(np.stack(views))[:, None] / 255


def _follow(average: nn.Module, network: nn.Module, share: float) -> None:
    for slow, fast in zip(average.state_dict().values(), network.state_dict().values(), strict=True):
        if slow.is_floating_point():
            slow.lerp_(fast, share)


def _accuracy(
    network: nn.Module, drawings: Sequence[Drawing], label_of: dict[str, int], device: str
) -> float:
    views = _tensor([view(pen_path(ink_strokes(d.strokes)), VIEW_PIXELS) for d in drawings])
    with torch.no_grad():
        guesses = torch.cat([network(some.to(device)).argmax(1) for some in views.split(128)])
    return float(np.mean(guesses.cpu().numpy() == [label_of[d.word] for d in drawings]))
