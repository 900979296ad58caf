"""The encoder in torch, frozen at its published weights, with the adapter and the heads to learn."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx.numpy_helper import to_array
from torch import Tensor, nn
from torch.nn import functional

from intents.classifier.senses import Sense
from models.encoder.build import product_of
from models.encoder.files import GRAPH, LAYERS, LINEARS, PARTS
from models.encoder.model import Floats

WIDTH, HEADS, RANK = 384, 12, 48
DROPOUT = 0.07


class Network(nn.Module):
    def __init__(self, folder: Path, senses: list[Sense], roles: int, precision: torch.dtype) -> None:
        super().__init__()
        self._frozen = {name: torch.tensor(array).to(precision) for name, array in _published(folder).items()}
        sizes = [self._frozen[f"{linear}.weight"].shape for linear in LINEARS]
        self.down = nn.ParameterList(torch.randn(inputs, RANK) / inputs**0.5 for _, inputs in sizes)
        self.up = nn.ParameterList(torch.zeros(RANK, outputs) for outputs, _ in sizes)
        # A sense's weights are a sum, so that it shares what it can with others of its intent or its values.
        parts = [{sense, sense[0].intent, *(value for _, value in sense[0].slots)} for sense in senses]
        known = sorted(set().union(*parts), key=str)
        self._parts = torch.tensor([[part in own for own in parts] for part in known], dtype=torch.float32)
        self.shared = nn.Parameter(torch.zeros(WIDTH + 1, len(known)))
        self.senses = nn.Parameter(torch.zeros(WIDTH + 1, len(senses)))
        self.roles = nn.Parameter(torch.zeros(WIDTH + 1, roles))
        self.clauses = nn.Parameter(torch.zeros(WIDTH + 1, 2))

    def forward(self, ids: Tensor, present: Tensor) -> tuple[Tensor, ...]:
        """The logits of each sense and, for each piece, of each role and of beginning a second request."""
        weights = self._frozen
        rows = weights["embeddings.word_embeddings"][ids] + weights["embeddings.token_type_embeddings"][0]
        rows = self._norm(rows + weights["embeddings.position_embeddings"][: ids.shape[1]], "embeddings")
        rows = functional.dropout(rows, DROPOUT)
        for layer in range(LAYERS):
            first, name = layer * len(PARTS), f"encoder.layer.{layer}"
            query, key, value = (
                self._linear(rows, first + part).unflatten(-1, (HEADS, -1)).transpose(1, 2).float()
                for part in range(3)
            )
            scores = query @ key.transpose(2, 3) * (WIDTH / HEADS) ** -0.5
            attended = scores.masked_fill(~present[:, None, None], -1e9).softmax(-1) @ value
            attended = attended.transpose(1, 2).flatten(2).to(rows.dtype)
            rows = self._norm(rows + self._linear(attended, first + 3), f"{name}.attention.output")
            inner = functional.gelu(self._linear(rows, first + 4))
            rows = self._norm(rows + self._linear(inner, first + 5), f"{name}.output")
        rows = rows.float()
        sentence = (rows * present[..., None]).sum(1) / present.sum(1, keepdim=True)
        heads = (
            (functional.dropout(sentence, DROPOUT), self.sense_weights()),
            (rows, self.roles),
            (rows, self.clauses),
        )
        return tuple(vectors @ head[:-1] + head[-1] for vectors, head in heads)

    def adapter(self) -> dict[str, Tensor]:
        sides = {"down": self.down, "up": self.up}
        return {f"{name}.{side}": sides[side][index] for index, name in enumerate(LINEARS) for side in sides}

    def arrays(self) -> dict[str, Floats]:
        learnt = self.adapter() | {
            "senses": self.sense_weights(),
            "roles": self.roles,
            "clauses": self.clauses,
        }
        return {name: tensor.detach().half().numpy() for name, tensor in learnt.items()}

    def sense_weights(self) -> Tensor:
        return self.senses + self.shared @ self._parts

    def _linear(self, rows: Tensor, index: int) -> Tensor:
        weight, bias = (self._frozen[f"{LINEARS[index]}.{part}"] for part in ("weight", "bias"))
        flat, down, up = rows.flatten(0, 1), self.down[index].to(rows.dtype), self.up[index].to(rows.dtype)
        return torch.addmm(functional.linear(flat, weight, bias), flat @ down, up).unflatten(
            0, rows.shape[:2]
        )

    def _norm(self, rows: Tensor, name: str) -> Tensor:
        weight, bias = (self._frozen[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(rows, (WIDTH,), weight, bias, 1e-12)


def _published(folder: Path) -> dict[str, Floats]:
    """The very weights that onnxruntime will use, so that the adapter makes up for their rounding too."""
    graph = onnx.load(folder / GRAPH).graph
    stored = {tensor.name: to_array(tensor).astype(np.float32) for tensor in graph.initializer}

    def restored(name: str) -> Floats:
        return (stored[f"{name}_quantized"] - stored[f"{name}_zero_point"]) * stored[f"{name}_scale"]

    weights = {name: array for name, array in stored.items() if name.endswith((".bias", "LayerNorm.weight"))}
    for table in ("word", "token_type", "position"):
        weights[f"embeddings.{table}_embeddings"] = restored(f"embeddings.{table}_embeddings.weight")
    for linear in LINEARS:
        name = product_of(graph, linear).input[1].removesuffix("_quantized")
        weights[f"{linear}.weight"] = np.ascontiguousarray(restored(name).T)
    return weights
