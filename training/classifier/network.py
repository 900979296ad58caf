"""The encoder in torch, frozen at its published weights, with the adapter and the heads to learn."""

from pathlib import Path

import torch
from safetensors.numpy import load_file
from torch import Tensor, nn
from torch.nn import functional

from intents.classifier.senses import Sense
from models.encoder.files import HEADS, LAYERS, LINEARS, PARTS, WIDTH
from models.encoder.model import Floats

RANK, DROPOUT = 32, 0.07


class Network(nn.Module):
    def __init__(self, published: Path, senses: list[Sense], roles: int, precision: torch.dtype) -> None:
        super().__init__()
        self._frozen = {
            name: torch.tensor(array).to(precision) for name, array in load_file(published).items()
        }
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
        words, kinds, places = (
            self._frozen[f"embeddings.{table}_embeddings.weight"]
            for table in ("word", "token_type", "position")
        )
        rows = functional.dropout(
            self._norm(words[ids] + kinds[0] + places[: ids.shape[1]], "embeddings"), DROPOUT
        )
        hidden = torch.where(present[:, None, None], 0, -1e9).to(rows.dtype)
        for name in (f"encoder.layer.{layer}" for layer in range(LAYERS)):
            *projections, mixing, widening, narrowing = (f"{name}.{part}" for part in PARTS)
            query, key, value = (
                self._linear(rows, one).unflatten(-1, (HEADS, -1)).transpose(1, 2).float()
                for one in projections
            )
            attended = (query @ key.transpose(2, 3) * (WIDTH / HEADS) ** -0.5 + hidden).softmax(-1) @ value
            attended = attended.transpose(1, 2).flatten(2).to(rows.dtype)
            rows = self._norm(rows + self._linear(attended, mixing), f"{name}.attention.output")
            inner = functional.gelu(self._linear(rows, widening))
            rows = self._norm(rows + self._linear(inner, narrowing), f"{name}.output")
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

    def _linear(self, rows: Tensor, name: str) -> Tensor:
        flat = rows.flatten(0, 1)
        result = functional.linear(flat, self._frozen[f"{name}.weight"], self._frozen[f"{name}.bias"])
        if name in LINEARS:
            down, up = (side[LINEARS.index(name)].to(rows.dtype) for side in (self.down, self.up))
            result = torch.addmm(result, flat @ down, up)
        return result.unflatten(0, rows.shape[:2])

    def _norm(self, rows: Tensor, name: str) -> Tensor:
        weight, bias = (self._frozen[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(rows, (WIDTH,), weight, bias, 1e-12)
