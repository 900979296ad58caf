"""Remakes a published voice to be light: as it comes, it takes over 200 MB of memory to speak.

It is cut in two, so that the half that makes the wave can work on a second or so at a time.
"""

import shutil
import sys
from pathlib import Path

import numpy as np
import onnx
from onnx import GraphProto, TensorProto, helper, numpy_helper

from models.piper.files import CONFIG, FRAMES, WAVE
from models.runtime import save_simplified

# The first layer of the half that turns frames into a wave.
FIRST_WAVE_NODE = "/dec/conv_pre/Conv"
CHANNELS = 192
# Smaller weights take little room, and include those that decide how long each sound lasts.
LEAST_QUANTISED_SIZE = 40_000


def build(published: Path, config: Path, folder: Path) -> None:
    shutil.copyfile(config, folder / CONFIG)
    model = onnx.load(published)
    joint = next(node for node in model.graph.node if node.name == FIRST_WAVE_NODE).input[0]
    model.graph.value_info.append(helper.make_tensor_value_info(joint, TensorProto.FLOAT, [1, CHANNELS, "n"]))
    extractor = onnx.utils.Extractor(model)
    frames = extractor.extract_model([each.name for each in model.graph.input], [joint])
    wave = extractor.extract_model([joint], [model.graph.output[0].name])
    _keep_weights_in_bytes(frames.graph)
    _convolve_as_pictures(wave.graph)
    save_simplified(frames.SerializeToString(), folder / FRAMES)
    _widen_weights_late(folder / FRAMES)
    save_simplified(wave.SerializeToString(), folder / WAVE)


def _keep_weights_in_bytes(graph: GraphProto) -> None:
    """Stores weights as bytes. Each becomes floats only while it is used, so the arithmetic is unchanged."""
    convolved = {node.input[1] for node in graph.node if node.op_type == "Conv"}
    for weight in list(graph.initializer):
        values, name = numpy_helper.to_array(weight), weight.name
        if name in convolved and values.size >= LEAST_QUANTISED_SIZE:
            scales = np.maximum(np.abs(values).max(axis=(1, 2)) / 127, np.float32(1e-12))
            rounded = np.round(values / scales[:, None, None]).astype(np.int8)
            weight.CopyFrom(numpy_helper.from_array(rounded, f"{name}.bytes"))
            graph.initializer.append(numpy_helper.from_array(scales, f"{name}.scales"))
            inputs = [f"{name}.bytes", f"{name}.scales"]
            graph.node.insert(0, helper.make_node("DequantizeLinear", inputs, [name], axis=0))


def _widen_weights_late(path: Path) -> None:
    """Lists the widening nodes first. onnxruntime then puts them off, so few weights are floats at once."""
    model = onnx.load(path)
    model.graph.node.sort(key=lambda node: node.op_type != "DequantizeLinear")
    onnx.save(model, path)


def _convolve_as_pictures(graph: GraphProto) -> None:
    """Makes each convolution two-dimensional and one row high, which takes a quarter less time."""
    for weight in graph.initializer:
        if len(weight.dims) == 3:
            weight.dims.insert(2, 1)
    for attribute in (attribute for node in graph.node for attribute in node.attribute):
        if attribute.name in ("kernel_shape", "strides", "dilations"):
            attribute.ints.insert(0, 1)
        elif attribute.name == "pads":
            attribute.ints[:] = [0, attribute.ints[0], 0, attribute.ints[1]]
    graph.ClearField("value_info")
    frames, wave = graph.input[0], graph.output[0]
    frames.CopyFrom(helper.make_tensor_value_info(frames.name, TensorProto.FLOAT, [1, CHANNELS, 1, "n"]))
    wave.CopyFrom(helper.make_tensor_value_info(wave.name, TensorProto.FLOAT, [1, 1, 1, 1, "samples"]))


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))
