"""python -m training.sketch.committee joins trained networks into one file, which averages their logits.

With few drawings to learn from, networks that began differently make different mistakes.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
from onnx import ModelProto, TensorProto, compose, helper, numpy_helper

from models.errors import Problem
from models.sketch.recogniser import MODEL_FILE, Recogniser, softmax
from training.sketch.drawings import Drawing, hold_out, ink_strokes, read_drawings


def joined(members: Sequence[ModelProto], temperature: float = 1.0) -> ModelProto:
    """The features are the first member's."""
    first = members[0]
    if any(_words_of(member) != _words_of(first) for member in members):
        raise Problem("The networks were trained on different words, so they can't be joined.")
    graphs = [compose.add_prefix(member, f"{number}/").graph for number, member in enumerate(members)]
    weights = {weight.name: numpy_helper.to_array(weight) for graph in graphs for weight in graph.initializer}
    # Half precision halves the file. They are widened again as it loads.
    large = [name for name, values in weights.items() if values.ndim > 1 and values.dtype == np.float32]
    weights |= {f"{name}/half": weights.pop(name).astype(np.float16) for name in large}
    weights["temperature"] = np.array(temperature, np.float32)
    nodes = [
        *(helper.make_node("Cast", [f"{name}/half"], [name], to=TensorProto.FLOAT) for name in large),
        *(helper.make_node("Identity", ["views"], [graph.input[0].name]) for graph in graphs),
        *(node for graph in graphs for node in graph.node),
        helper.make_node("Mean", [graph.output[0].name for graph in graphs], ["mean"]),
        helper.make_node("Div", ["mean", "temperature"], ["logits"]),
        helper.make_node("Identity", [graphs[0].output[1].name], ["features"]),
    ]
    stored = [numpy_helper.from_array(values, name) for name, values in weights.items()]
    graph = helper.make_graph(nodes, "committee", first.graph.input, first.graph.output, stored)
    model = helper.make_model(graph, opset_imports=first.opset_import, ir_version=first.ir_version)
    model.metadata_props.extend(first.metadata_props)
    return model


def write_calibrated(members: Sequence[ModelProto], held_out: Sequence[Drawing], out: Path) -> None:
    """Writes the joined networks, with the one temperature that makes the held-out drawings most likely."""
    onnx.save(joined(members), out)
    recogniser = Recogniser(out)
    logits = np.stack([recogniser.logits(ink_strokes(drawing.strokes)) for drawing in held_out])
    labels = np.array([recogniser.words.index(drawing.word) for drawing in held_out])
    temperature = max(
        np.arange(0.4, 2, 0.01).tolist(),
        key=lambda each: np.log(softmax(logits / each)[np.arange(len(labels)), labels] + 1e-12).mean(),
    )
    onnx.save(joined(members, temperature), out)
    accuracy = np.mean(logits.argmax(axis=1) == labels)
    print(f"{out}: temperature {temperature:.2f}, first guess {accuracy:.1%} of {len(labels)} held out")


def _words_of(model: ModelProto) -> list[str]:
    return list(json.loads(next(entry.value for entry in model.metadata_props if entry.key == "words")))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.sketch.committee", description=__doc__)
    parser.add_argument("drawings", type=Path, help="the file that they were trained on")
    parser.add_argument("networks", nargs="+", type=Path)
    parser.add_argument("--out", type=Path, default=MODEL_FILE, help="default: the shipped network")
    arguments = parser.parse_args()
    try:
        members = [onnx.load(path) for path in arguments.networks]
        write_calibrated(members, hold_out(read_drawings([arguments.drawings]))[1], arguments.out)
    except (Problem, OSError) as problem:
        raise SystemExit(str(problem)) from None


if __name__ == "__main__":
    main()
