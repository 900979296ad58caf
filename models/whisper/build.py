"""Whisper's two graphs, from its published weights. Run as a child process, which gives its memory back."""

import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
from onnx import ModelProto, TensorProto
from safetensors import safe_open

from models.adapter import adapted
from models.whisper import tokenizer
from models.whisper.features import Floats
from models.whisper.files import ADAPTER, published_name
from models.whisper.graph import HEAD_WIDTH, Graph
from models.whisper.model import save_silence

KEY_ORDER = (1, 2, 0)


def encoder(weight: Callable[[str], Floats], layers: int, quantised: bool = True) -> ModelProto:
    """Builds the graph for any window. Each layer also attends to `silent` rows, for the rest of 30 s."""
    graph = Graph(weight, quantised)
    width, bands, _ = weight("encoder.conv1.weight").shape
    heads = width // HEAD_WIDTH
    rows = graph.input("mel", [1, bands, "frames"])
    bias = graph.input("bias", ["all"])
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        kernel, shift = (graph.constant(weight(f"{name}.{part}")) for part in ("weight", "bias"))
        rows = graph.gelu(graph.op("Conv", rows, kernel, shift, pads=[1, 1], strides=[stride]))
    rows = graph.op("Transpose", graph.op("Squeeze", rows, graph.constant([0])), perm=(1, 0))
    places = graph.constant(weight("encoder.embed_positions.weight"))
    rows = graph.op(
        "Add", rows, graph.op("Slice", places, graph.constant([0]), graph.op("Shape", rows, end=1))
    )
    for index in range(layers):
        layer = f"encoder.layers.{index}"
        normed = graph.norm(rows, f"{layer}.self_attn_layer_norm")
        keys = graph.heads(graph.linear(normed, f"{layer}.self_attn.k_proj"), KEY_ORDER)
        values = graph.heads(graph.linear(normed, f"{layer}.self_attn.v_proj"))
        graph.output(f"own_keys{index}", keys, [heads, HEAD_WIDTH, "rows"])
        graph.output(f"own_values{index}", values, [heads, "rows", HEAD_WIDTH])
        keys = graph.op(
            "Concat", keys, graph.input(f"silent_keys{index}", [heads, HEAD_WIDTH, "silent"]), axis=2
        )
        values = graph.op(
            "Concat", values, graph.input(f"silent_values{index}", [heads, "silent", HEAD_WIDTH]), axis=1
        )
        rows = graph.op("Add", rows, graph.attend(normed, f"{layer}.self_attn", keys, values, bias))
        rows = graph.feed_forward(rows, layer)
    rows = graph.norm(rows, "encoder.layer_norm")
    for index in range(layers):
        name = f"decoder.layers.{index}.encoder_attn"
        graph.output(
            f"sound_keys{index}",
            graph.heads(graph.linear(rows, f"{name}.k_proj"), KEY_ORDER),
            [heads, HEAD_WIDTH, "rows"],
        )
        graph.output(
            f"sound_values{index}",
            graph.heads(graph.linear(rows, f"{name}.v_proj")),
            [heads, "rows", HEAD_WIDTH],
        )
    return graph.model()


def decoder(weight: Callable[[str], Floats], layers: int, quantised: bool = True) -> ModelProto:
    """Builds the graph. New tokens see earlier ones through a mask, so hypotheses share one cache."""
    graph = Graph(weight, quantised)
    tokens_known, width = weight("decoder.embed_tokens.weight").shape
    heads = width // HEAD_WIDTH
    tokens, places = (graph.input(name, ["new"], TensorProto.INT64) for name in ("tokens", "places"))
    wanted = graph.input("wanted", ["wanted"], TensorProto.INT64)
    mask, bias = graph.input("mask", ["new", "all"]), graph.input("bias", ["sound"])
    placed = graph.op("Gather", graph.constant(weight("decoder.embed_positions.weight")), places)
    rows = graph.op("Add", graph.lookup(tokens, "decoder.embed_tokens.weight"), placed)
    for index in range(layers):
        layer = f"decoder.layers.{index}"
        normed, remembered = graph.norm(rows, f"{layer}.self_attn_layer_norm"), []
        for kind, order in (("keys", KEY_ORDER), ("values", (1, 0, 2))):
            new = graph.linear(normed, f"{layer}.self_attn.{kind[0]}_proj")
            graph.output(f"new_{kind}{index}", new, ["new", width])
            past = graph.input(f"past_{kind}{index}", ["past", width])
            remembered.append(graph.heads(graph.op("Concat", past, new, axis=0), order))
        rows = graph.op(
            "Add", rows, graph.attend(normed, f"{layer}.self_attn", remembered[0], remembered[1], mask)
        )
        keys = graph.input(f"sound_keys{index}", [heads, HEAD_WIDTH, "sound"])
        values = graph.input(f"sound_values{index}", [heads, "sound", HEAD_WIDTH])
        normed = graph.norm(rows, f"{layer}.encoder_attn_layer_norm")
        rows = graph.op("Add", rows, graph.attend(normed, f"{layer}.encoder_attn", keys, values, bias))
        rows = graph.feed_forward(rows, layer)
    rows = graph.norm(graph.op("Gather", rows, wanted), "decoder.layer_norm")
    graph.output(
        "log_odds",
        graph.op("LogSoftmax", graph.linear(rows, "decoder.embed_tokens"), axis=-1),
        ["wanted", tokens_known],
    )
    return graph.model()


def build(weights: Path, folder: Path, quantised: bool = True, adapter: Path | None = None) -> None:
    with safe_open(weights, framework="np") as file:
        layers = sum(name.endswith("encoder_attn.k_proj.weight") for name in list(file.keys()))

        def published(name: str) -> Floats:
            return np.asarray(file.get_tensor(f"model.{name}"))

        def save(make: Callable[..., ModelProto], weight: Callable[[str], Floats]) -> None:
            (folder / f"{make.__name__}.onnx").write_bytes(
                make(weight, layers, quantised).SerializeToString()
            )

        save(decoder, published)
        save(encoder, published)
        # The adapter was trained beside the published encoder's silence.
        save_silence(folder)
        if adapter:
            save(encoder, adapted(published, adapter))


if __name__ == "__main__":
    weights_path, tokenizer_path, built = map(Path, sys.argv[1:])
    build(
        weights_path, built, adapter=ADAPTER if weights_path.name.startswith(published_name("base")) else None
    )
    tokenizer.convert(tokenizer_path, built / "vocabulary.txt")
