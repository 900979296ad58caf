"""The encoder's graph, from its published weights. A linear layer has a low-rank branch, given as inputs."""

import shutil
import sys
from pathlib import Path

import onnx
from onnx import ModelProto, TensorProto
from safetensors.numpy import load_file

from models.encoder.files import GRAPH, HEADS, LAYERS, LINEARS, PARTS, VOCABULARY, WIDTH
from models.whisper.graph import Graph


class _Bert(Graph):
    def norm(self, rows: str, name: str) -> str:
        gain, shift = (self.constant(self.weight(f"{name}.LayerNorm.{part}")) for part in ("weight", "bias"))
        return self.op("LayerNormalization", rows, gain, shift, axis=-1, epsilon=1e-12)

    def adapted(self, rows: str, name: str) -> str:
        if name not in LINEARS:
            return self.linear(rows, name)
        down, up = (self.input(f"{name}.{side}", ["", ""]) for side in ("down", "up"))
        return self.op("Add", self.linear(rows, name), self.op("MatMul", self.op("MatMul", rows, down), up))

    def layer(self, rows: str, name: str) -> str:
        *projections, mixing, widening, narrowing = (f"{name}.{part}" for part in PARTS)
        batched = [self.op("Unsqueeze", self.adapted(rows, one), self.constant([0])) for one in projections]
        attended = self.op("MultiHeadAttention", *batched, num_heads=HEADS, domain="com.microsoft")
        mixed = self.adapted(self.op("Squeeze", attended, self.constant([0])), mixing)
        rows = self.norm(self.op("Add", rows, mixed), f"{name}.attention.output")
        digested = self.adapted(self.gelu(self.adapted(rows, widening)), narrowing)
        return self.norm(self.op("Add", rows, digested), f"{name}.output")


def encoder(published: Path) -> ModelProto:
    weights = load_file(published)
    graph = _Bert(weights.__getitem__, quantised=True)
    pieces, places = (graph.input(name, ["pieces"], TensorProto.INT64) for name in ("pieces", "places"))
    table = (
        weights["embeddings.position_embeddings.weight"]
        + weights["embeddings.token_type_embeddings.weight"][0]
    )
    words = graph.lookup(pieces, "embeddings.word_embeddings.weight")
    rows = graph.norm(graph.op("Add", words, graph.op("Gather", graph.constant(table), places)), "embeddings")
    for layer in range(LAYERS):
        rows = graph.layer(rows, f"encoder.layer.{layer}")
    graph.output("states", rows, ["pieces", WIDTH])
    return graph.model()


if __name__ == "__main__":
    published, vocabulary, built = map(Path, sys.argv[1:])
    # Weights in a file of their own are mapped, so the rows of words never said take no memory.
    onnx.save(encoder(published), built / GRAPH, save_as_external_data=True, location="weights.bin")
    shutil.copy(vocabulary, built / VOCABULARY)
