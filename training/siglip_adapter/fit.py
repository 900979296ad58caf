"""The training loop. Its schedule follows the clock, so it ends on time on any machine.

A doodle's embedding is drawn towards its word's, which also helps words that have no doodles. A classifier
on the same embedding learns what a word doesn't say of how it is doodled. Careful pictures are held where
the published tower puts them, so that it forgets less.
"""

import time
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from models.siglip.words import shipped_embeddings
from models.sketch.normalise import Image
from training.siglip_adapter import pictures
from training.siglip_adapter.network import Tower
from training.siglip_adapter.reserved import reserved_words
from training.sketch.drawings import Drawing
from vision.guessing.weighing import LEARNT, SHARPNESS

_RATE, _BATCHES_A_STEP, _WARM_UP_STEPS, _LABEL_SMOOTHING = 6e-4, 3, 20, 0.05
# How much faster than the adapter the classifier learns.
_CLASSIFIER_GAIN = 40
_STEPS_AN_ANCHOR, _ANCHOR_WEIGHT = 6, 20
_CHECKPOINT_SECONDS = 300
# Of the change that is learnt. The whole of it names more doodles, and fewer careful drawings and new words.
_KEPT_SHARE = 0.7


class _Heads(nn.Module):
    def __init__(self, centre: Tensor) -> None:
        super().__init__()
        self._words = SHARPNESS * torch.from_numpy(np.stack([shipped_embeddings()[w] for w in LEARNT]).T)
        self._is_reserved = torch.from_numpy(np.isin(LEARNT, reserved_words()))
        self.centre, self.change = nn.Parameter(centre), nn.Parameter(torch.zeros_like(self._words))

    @property
    def _slopes(self) -> Tensor:
        return self._words + _CLASSIFIER_GAIN * self.change

    def classifier(self) -> Tensor:
        """Returns a column for each learnt word. The last row is the bias."""
        return torch.vstack([self._slopes, -self.centre @ self._slopes])

    def forward(self, embeddings: Tensor, labels: Tensor) -> Tensor:
        """Returns the mean of the two losses."""
        centred, is_open = embeddings - self.centre, ~self._is_reserved
        by_doodles = centred @ self._slopes
        by_words = (centred @ self._words)[:, is_open]
        open_labels = torch.where(is_open, is_open.cumsum(0) - 1, -1)[labels]
        return (
            cross_entropy(by_doodles, labels, label_smoothing=_LABEL_SMOOTHING)
            + cross_entropy(by_words, open_labels, ignore_index=-1, label_smoothing=_LABEL_SMOOTHING)
        ) / 2


def fit(
    tower: Tower, drawings: Sequence[Drawing], careful: Sequence[Image], minutes: float, checkpoint: Path
) -> dict[str, Tensor]:
    """Trains until `checkpoint` holds `minutes` of work. Returns the adapter, with its classifier."""
    torch.set_flush_denormal(True)
    with torch.no_grad():
        anchors = [(batch[:2], tower(*batch[:2])) for batch in pictures.in_batches(careful)]
        first = islice(pictures.batches(drawings, 0, np.random.default_rng(0)), 8)
        heads = _Heads(torch.cat([tower(*batch[:2]) for batch in first]).mean(0))
    learnt = tower.factors | dict(heads.named_parameters())
    groups = [{"params": [*tower.factors.values(), heads.change]}, {"params": [heads.centre]}]
    adam = torch.optim.Adam(groups, _RATE / 10, betas=(0.9, 0.99), fused=True)
    seconds, steps = 0.0, 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        for name, values in learnt.items():
            values.data = saved["learnt"][name].data
        adam.load_state_dict(saved["adam"])
        seconds, steps = saved["seconds"], saved["steps"]

    random, per_step = np.random.default_rng(steps), _BATCHES_A_STEP * pictures.BATCH
    batches = pictures.batches(drawings, steps * per_step, random)
    started, saved_at, losses = time.monotonic() - seconds, seconds, []
    while seconds < minutes * 60:
        for patches, places, labels in islice(batches, _BATCHES_A_STEP):
            torch.autograd.backward(loss := heads(tower(patches, places), labels))
            losses.append(loss.item())
        if (steps := steps + 1) % _STEPS_AN_ANCHOR == 0:
            batch, published = anchors[random.integers(len(anchors))]
            torch.autograd.backward(_ANCHOR_WEIGHT * (1 - (tower(*batch) * published).sum(1)).mean())
        pace = min(steps / _WARM_UP_STEPS, 1, 1.4 * (1.01 - seconds / (minutes * 60)))
        adam.param_groups[0]["lr"], adam.param_groups[1]["lr"] = _RATE * pace, _RATE * pace / 10
        nn.utils.clip_grad_norm_(learnt.values(), 50)
        adam.step()
        adam.zero_grad()

        seconds = time.monotonic() - started
        if seconds - saved_at > _CHECKPOINT_SECONDS or seconds >= minutes * 60:
            state = {"learnt": learnt, "adam": adam.state_dict(), "seconds": seconds, "steps": steps}
            torch.save(state, f"{checkpoint}.part")
            Path(f"{checkpoint}.part").replace(checkpoint)
            print(
                f"{seconds / 60:.0f} min, {steps * per_step} doodles: loss {np.mean(losses):.3f}", flush=True
            )
            saved_at, losses = seconds, []
    kept = {name: _KEPT_SHARE**0.5 * factor for name, factor in tower.factors.items()}
    return kept | {"classifier": heads.classifier()}
