"""Whisper in torch, on a short window as `models.whisper.model` runs it. Only the adapter can change."""

from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import load_file
from torch.nn import functional

from models.whisper.graph import HEAD_WIDTH
from models.whisper.model import SILENCE_STRIDE

RANK = 16


class Student:
    def __init__(self, weights: Path, silence: Path) -> None:
        published = load_file(weights)
        self.weights = {name.removeprefix("model."): torch.tensor(array) for name, array in published.items()}
        self.layers = sum(name.endswith("encoder_attn.k_proj.weight") for name in self.weights)
        with np.load(silence) as stored:
            self.silence = {
                name: torch.tensor(array).mT.contiguous() if "keys" in name else torch.tensor(array)
                for name, array in stored.items()
            }
        self.adapter: dict[str, torch.Tensor] = {}
        for name, weight in self.weights.items():
            if name.startswith("encoder") and weight.ndim > 1 and "positions" not in name:
                inputs = weight[0].numel()
                self.adapter[f"{name}.down"] = (torch.randn(RANK, inputs) / inputs**0.5).requires_grad_()
                self.adapter[f"{name}.up"] = torch.zeros(len(weight), RANK, requires_grad=True)

    def log_odds(self, mel: torch.Tensor, tokens: torch.Tensor, wanted: torch.Tensor) -> torch.Tensor:
        """Returns the log probability of every token after each of the tokens that are `wanted`."""
        sound = self._encoded(mel)
        rows = self.weights["decoder.embed_tokens.weight"][tokens]
        rows = rows + self.weights["decoder.embed_positions.weight"][: tokens.shape[1]]
        for index in range(self.layers):
            layer = f"decoder.layers.{index}"
            normed = self._norm(rows, f"{layer}.self_attn_layer_norm")
            rows = rows + self._attend(normed, normed, f"{layer}.self_attn", None)
            normed = self._norm(rows, f"{layer}.encoder_attn_layer_norm")
            rows = rows + self._attend(normed, sound, f"{layer}.encoder_attn", f"sound_{{}}{index}")
            rows = self._feed_forward(rows, layer)
        return self._linear(
            self._norm(rows[wanted], "decoder.layer_norm"), "decoder.embed_tokens"
        ).log_softmax(-1)

    def _encoded(self, mel: torch.Tensor) -> torch.Tensor:
        rows = mel.mT
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            windows = functional.pad(rows, (0, 0, 1, 1)).unfold(1, 3, stride).flatten(2)
            rows = functional.gelu(self._linear(windows, name))
        rows = rows + self.weights["encoder.embed_positions.weight"][: rows.shape[1]]
        for index in range(self.layers):
            layer = f"encoder.layers.{index}"
            normed = self._norm(rows, f"{layer}.self_attn_layer_norm")
            rows = rows + self._attend(normed, normed, f"{layer}.self_attn", f"own_{{}}{index}")
            rows = self._feed_forward(rows, layer)
        return self._norm(rows, "encoder.layer_norm")

    def _attend(self, rows: torch.Tensor, to: torch.Tensor, name: str, lent: str | None) -> torch.Tensor:
        queries, keys, values = (
            self._linear(source, f"{name}.{kind}_proj").unflatten(2, (-1, HEAD_WIDTH)).transpose(1, 2)
            for kind, source in (("q", rows), ("k", to), ("v", to))
        )
        bias = None
        if lent:
            first = (to.shape[1] + SILENCE_STRIDE // 2) // SILENCE_STRIDE
            keys, values = (
                torch.cat([own, self.silence[lent.format(kind)][:, first:].expand(len(own), -1, -1, -1)], 2)
                for kind, own in (("keys", keys), ("values", values))
            )
            bias = (torch.arange(keys.shape[2]) >= to.shape[1])[None] * float(np.log(SILENCE_STRIDE))
        mixed = functional.scaled_dot_product_attention(queries, keys, values, bias, is_causal=not lent)
        return self._linear(mixed.transpose(1, 2).flatten(2), f"{name}.out_proj")

    def _feed_forward(self, rows: torch.Tensor, layer: str) -> torch.Tensor:
        wide = self._linear(self._norm(rows, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return rows + self._linear(functional.gelu(wide), f"{layer}.fc2")

    def _linear(self, rows: torch.Tensor, name: str) -> torch.Tensor:
        result = functional.linear(
            rows, self.weights[f"{name}.weight"].flatten(1), self.weights.get(f"{name}.bias")
        )
        if (down := self.adapter.get(f"{name}.weight.down")) is None:
            return result
        return result + functional.linear(functional.linear(rows, down), self.adapter[f"{name}.weight.up"])

    def _norm(self, rows: torch.Tensor, name: str) -> torch.Tensor:
        gain, shift = (self.weights[f"{name}.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(rows, gain.shape, gain, shift)
