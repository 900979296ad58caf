"""SigLIP's picture tower under torch, with a low-rank change (LoRA) to each matrix of its layers."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from models.siglip.build import LAYERS
from models.siglip.model import WIDTH
from models.sketch.normalise import Image
from models.whisper.graph import HEAD_WIDTH

_RANK = 16
# The first layers are left alone, which saves going backwards through them.
_FROZEN = 3
_MATRICES = ("q_proj", "k_proj", "v_proj", "out_proj", "fc1", "fc2")


class Tower:
    """Its products are in bfloat16, which is five times as fast on a processor that has it."""

    def __init__(self, weight: Callable[[str], Image]) -> None:
        self._weight, self._frozen = weight, dict[str, Tensor]()
        self.factors: dict[str, Tensor] = {}
        blocks = [
            (f"encoder.layers.{n}.self_attn", f"encoder.layers.{n}.mlp") for n in range(_FROZEN, LAYERS)
        ]
        for attention, mlp in (*blocks, ("head.attention", "head.mlp")):
            for name in (f"{mlp if part.startswith('fc') else attention}.{part}" for part in _MATRICES):
                outputs, inputs = weight(f"{name}.weight").shape
                self.factors[f"{name}.weight.down"] = nn.Parameter(torch.randn(_RANK, inputs) / inputs**0.5)
                self.factors[f"{name}.weight.up"] = nn.Parameter(torch.zeros(outputs, _RANK))

    def __call__(self, patches: Tensor, places: Tensor) -> Tensor:
        """Embeds pictures, each as the same number of patches."""
        kernel, shift = self._pair("embeddings.patch_embedding")
        rows = functional.linear((patches / 127.5 - 1).bfloat16(), kernel.flatten(1), shift).float()
        rows = rows + self._get("embeddings.position_embedding.weight")[places]
        for layer in (f"encoder.layers.{index}" for index in range(LAYERS)):
            normed = self._norm(rows, f"{layer}.layer_norm1")
            rows = rows + self._attend(normed, normed, f"{layer}.self_attn")
            rows = self._digest(rows, f"{layer}.layer_norm2", f"{layer}.mlp")
        probe = self._get("head.probe").expand(len(rows), -1, -1)
        pooled = self._attend(probe, self._norm(rows, "post_layernorm"), "head.attention").float()
        return functional.normalize(self._digest(pooled, "head.layernorm", "head.mlp")[:, 0], dim=-1)

    def _get(self, name: str) -> Tensor:
        if name not in self._frozen:
            self._frozen[name] = torch.from_numpy(np.array(self._weight(name))).bfloat16()
        return self._frozen[name]

    def _pair(self, name: str) -> tuple[Tensor, Tensor]:
        return self._get(f"{name}.weight"), self._get(f"{name}.bias")

    def _norm(self, rows: Tensor, name: str) -> Tensor:
        return functional.layer_norm(rows.bfloat16(), [WIDTH], *self._pair(name), eps=1e-6)

    def _linear(self, rows: Tensor, name: str) -> Tensor:
        flat = rows.flatten(0, 1)
        product = functional.linear(flat, *self._pair(name))
        if f"{name}.weight.up" in self.factors:
            up, down = (self.factors[f"{name}.weight.{part}"].bfloat16() for part in ("up", "down"))
            product = product.addmm_(flat @ down.T, up.T)
        return product.view(*rows.shape[:2], -1)

    def _attend(self, asking: Tensor, rows: Tensor, name: str) -> Tensor:
        queries, keys, values = (
            self._linear(each, f"{name}.{part}_proj").unflatten(-1, (-1, HEAD_WIDTH)).transpose(1, 2)
            for each, part in zip((asking, rows, rows), "qkv", strict=True)
        )
        # On a processor, torch's fused attention is several times slower going backwards.
        mixed = (queries * HEAD_WIDTH**-0.5 @ keys.mT).softmax(-1) @ values
        return self._linear(mixed.transpose(1, 2).flatten(2), f"{name}.out_proj")

    def _digest(self, rows: Tensor, norm: str, name: str) -> Tensor:
        # SigLIP's own approximation is within 0.001 of this, and slower under torch.
        wide = functional.gelu(self._linear(self._norm(rows, norm), f"{name}.fc1"))
        return rows + self._linear(wide, f"{name}.fc2")
