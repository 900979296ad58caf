"""One tower's graph, from its published weights. Its layers are Whisper's, but for two details."""

import json
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
from onnx import ModelProto, TensorProto

from models.siglip.model import GRAPH_FILE, PATCH_PIXELS, SPELLING_FILE, TOKENS, WIDTH
from models.whisper.features import Floats
from models.whisper.graph import Graph

_LAYERS, _PATCHES_ACROSS = 12, 14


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
        for layer in (f"encoder.layers.{index}" for index in range(_LAYERS)):
            normed = self.norm(rows, f"{layer}.layer_norm1")
            rows = self.op("Add", rows, self.gather(normed, normed, f"{layer}.self_attn"))
            rows = self.digest(rows, f"{layer}.layer_norm2", f"{layer}.mlp")
        return rows


def picture_tower(weight: Callable[[str], Floats], quantised: bool = True) -> ModelProto:
    """Builds the graph for a picture of any size: the places of its patches are stretched to fit."""

    def unpacked(name: str) -> Floats:
        """Returns a weight. The last layer keeps its queries, keys and values in one matrix."""
        layer, _, part = name.rpartition("_proj.")
        if layer[:-1] != "head.attention.":
            return weight(name)
        return np.split(weight(f"head.attention.in_proj_{part}"), 3)["qkv".index(layer[-1])]

    graph = _Tower(unpacked, quantised)
    kernel, shift = (graph.constant(weight(f"embeddings.patch_embedding.{p}")) for p in ("weight", "bias"))
    patches = graph.op(
        "Conv", graph.input("pixels", [1, 3, "side", "side"]), kernel, shift, strides=[PATCH_PIXELS] * 2
    )
    places = weight("embeddings.position_embedding.weight").T.reshape(1, WIDTH, _PATCHES_ACROSS, -1)
    placed = graph.op("Resize", graph.constant(places), "", "", graph.op("Shape", patches), mode="cubic")
    columns = graph.op("Reshape", graph.op("Add", patches, placed), graph.constant([WIDTH, -1]))
    rows = graph.norm(graph.encode(graph.op("Transpose", columns, perm=(1, 0))), "post_layernorm")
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


def _reader(index: Path, weights: Path, prefix: str) -> Callable[[str], Floats]:
    """Returns a reader of weights. `index` is the safetensors' head, and `weights` one tower's part."""
    entries = {
        name: entry for name, entry in json.loads(index.read_bytes()).items() if name.startswith(prefix)
    }
    first = min(entry["data_offsets"][0] for entry in entries.values())

    def weight(name: str) -> Floats:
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
    make, tower = (word_tower, "text_model.") if spelling else (picture_tower, "vision_model.")
    (built / GRAPH_FILE).write_bytes(make(_reader(index_path, weights_path, tower)).SerializeToString())
