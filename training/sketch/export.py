"""From a checkpoint to the calibrated ONNX file that ships."""

import json
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import nn

from models.errors import Problem
from models.sketch.normalise import VIEW_PIXELS
from models.sketch.recogniser import Recogniser
from training.sketch.drawings import Drawing, ink_strokes
from training.sketch.network import sketch_network


def export(checkpoint: Path, held_out: Sequence[Drawing], model: Path) -> None:
    """Scales the logits by the one temperature that makes the held-out drawings most likely."""
    if not checkpoint.is_file():
        raise Problem(f"There is no checkpoint at {checkpoint}: train for some minutes first.")
    saved = torch.load(checkpoint, map_location="cpu")
    words = saved["words"]
    network = sketch_network(len(words) + 1).eval()
    network.load_state_dict(saved["average"])
    draft = Path(f"{checkpoint}.draft")
    _write(network, words, draft)

    recogniser = Recogniser(draft)
    logits = torch.from_numpy(np.stack([recogniser.logits(ink_strokes(d.strokes)) for d in held_out]))
    labels = torch.tensor([words.index(drawing.word) for drawing in held_out])
    temperature = min(
        np.arange(0.4, 2, 0.01).tolist(), key=lambda t: float(nn.functional.cross_entropy(logits / t, labels))
    )
    for parameter in network[-1].parameters():
        parameter.data /= temperature
    _write(network, words, model)
    draft.unlink()
    accuracy = float((logits.argmax(1) == labels).float().mean())
    print(f"{model}: temperature {temperature:.2f}, first guess {accuracy:.1%} of {len(labels)} held out")


def _show_features(model: onnx.ModelProto) -> None:
    """Adds an output: what the last layer is given, by which a taught word is known again."""
    model.graph.node.append(onnx.helper.make_node("Identity", [model.graph.node[-1].input[0]], ["features"]))
    model.graph.output.append(
        onnx.helper.make_tensor_value_info("features", onnx.TensorProto.FLOAT, ["count", "width"])
    )


def _write(network: nn.Module, words: Sequence[str], model: Path) -> None:
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        torch.onnx.export(
            network,
            (torch.zeros(2, 1, VIEW_PIXELS, VIEW_PIXELS),),
            model,
            input_names=["views"],
            output_names=["logits"],
            dynamic_axes={"views": {0: "count"}, "logits": {0: "count"}},
            opset_version=17,
            dynamo=False,  # The newer exporter needs onnxscript, and writes source paths into the file.
        )
    graph = onnx.load(model)
    _show_features(graph)
    onnx.helper.set_model_props(graph, {"words": json.dumps(list(words))})
    onnx.save(graph, model)
