"""One tower's graph, from its published weights. Its layers are Whisper's, but for two details."""

import json
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
from onnx import ModelProto, TensorProto

from models.adapter import adapted
from models.siglip.files import ADAPTER
from models.siglip.model import GRAPH_FILE, PATCH_PIXELS, SPELLING_FILE, TOKENS, WIDTH
from models.whisper.features import Floats
from models.whisper.graph import Graph

LAYERS = 12


class _Tower(Graph):
    def gelu(self, rows: str) -> str:
        return self.op("FastGelu", rows, domain="com.microsoft")

    def norm(self, rows: str, name: str) -> str:
        gain, shift = (self.constant(self.weight(f"{name}.{part}")) for part in ("weight", "bias"))
        return self.op("LayerNormalization", rows, gain, shift, axis=-1, epsilon=1e-6)

    def gather(self, asking: str, rows: str, name: str) -> str:
        keys = self.heads(self.linear(rows, f"{name}.k_proj"), (1, 2, 0))
        return self.attend(asking, name, keys, self.heads(self.linear(rows, f"{name}.v_proj")))

    def digest(self, rows: str, norm: str, name: str) -> str:
        wide = self.gelu(self.linear(self.norm(rows, norm), f"{name}.fc1"))
        return self.op("Add", rows, self.linear(wide, f"{name}.fc2"))

    def encode(self, rows: str) -> str:
        for layer in (f"encoder.layers.{index}" for index in range(LAYERS)):
            normed = self.norm(rows, f"{layer}.layer_norm1")
            rows = self.op("Add", rows, self.gather(normed, normed, f"{layer}.self_attn"))
            rows = self.digest(rows, f"{layer}.layer_norm2", f"{layer}.mlp")
        return rows


def picture_tower(weight: Callable[[str], Floats], quantised: bool = True) -> ModelProto:
    """Builds the graph for any of a picture's patches, each with its place."""
    graph = _Tower(weight, quantised)
    patches = graph.input("patches", ["count", 3 * PATCH_PIXELS**2])
    places = graph.input("places", ["count"], TensorProto.INT64)
    kernel, shift = (weight(f"embeddings.patch_embedding.{part}") for part in ("weight", "bias"))
    placed = graph.op(
        "Gather", graph.constant(weight("embeddings.position_embedding.weight") + shift), places
    )
    rows = graph.op("Gemm", patches, graph.constant(kernel.reshape(WIDTH, -1)), placed, transB=1)
    rows = graph.norm(graph.encode(rows), "post_layernorm")
    pooled = graph.gather(graph.constant(weight("head.probe")[0]), rows, "head.attention")
    graph.output("meaning", graph.digest(pooled, "head.layernorm", "head.mlp"), [1, WIDTH])
    return graph.model()


def word_tower(weight: Callable[[str], Floats], quantised: bool = True) -> ModelProto:
    graph = _Tower(weight, quantised)
    rows = graph.lookup(
        graph.input("tokens", [TOKENS], TensorProto.INT64), "embeddings.token_embedding.weight"
    )
    rows = graph.encode(graph.op("Add", rows, graph.constant(weight("embeddings.position_embedding.weight"))))
    last = graph.norm(graph.op("Gather", rows, graph.constant([-1])), "final_layer_norm")
    graph.output("meaning", graph.linear(last, "head"), [1, WIDTH])
    return graph.model()


def reader(index: Path, weights: Path, prefix: str) -> Callable[[str], Floats]:
    """Returns a reader of weights. `index` is the safetensors' head, and `weights` one tower's part."""
    entries = {
        name: entry for name, entry in json.loads(index.read_bytes()).items() if name.startswith(prefix)
    }
    first = min(entry["data_offsets"][0] for entry in entries.values())

    def weight(name: str) -> Floats:
        layer, _, part = name.rpartition("_proj.")
        # The picture tower's last layer keeps its queries, keys and values in one matrix.
        if layer[:-1] == "head.attention.":
            return np.split(weight(f"head.attention.in_proj_{part}"), 3)["qkv".index(layer[-1])]
        entry = entries[prefix + name]
        # Mapped, since the table of tokens alone is 786 MB.
        return np.asarray(
            np.memmap(weights, "<f4", "r", entry["data_offsets"][0] - first, tuple(entry["shape"]))
        )

    return weight


if __name__ == "__main__":
    index_path, weights_path, *spelling, built = map(Path, sys.argv[1:])
    if spelling:
        shutil.copyfile(spelling[0], built / SPELLING_FILE)
        tower = word_tower(reader(index_path, weights_path, "text_model."))
    else:
        tower = picture_tower(adapted(reader(index_path, weights_path, "vision_model."), ADAPTER))
    (built / GRAPH_FILE).write_bytes(tower.SerializeToString())
