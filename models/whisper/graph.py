"""The few layers that Whisper is made of, written as ONNX nodes."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from models.whisper.features import Floats

Shape = Sequence[int | str]

HEAD_WIDTH = 64
OPSET, IR_VERSION = 17, 10
# AVX2 without VNNI adds two 8-bit products in 16 bits, which overflows unless weights keep to 7 bits.
WEIGHT_LIMIT = 63


class Graph:
    def __init__(self, weight: Callable[[str], Floats], quantised: bool) -> None:
        self.weight, self._quantised = weight, quantised
        self._levelled: dict[str, tuple[str, str]] = {}
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[ValueInfoProto] = []
        self._outputs: list[ValueInfoProto] = []

    def input(self, name: str, shape: Shape, kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str, shape: Shape) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, shape))

    def constant(self, value: NDArray[Any] | list[int]) -> str:
        array = np.array(value, np.int64) if isinstance(value, list) else value
        self._constants.append(numpy_helper.from_array(array, f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def model(self) -> ModelProto:
        graph = helper.make_graph(self._nodes, "whisper", self._inputs, self._outputs, self._constants)
        opsets = [helper.make_opsetid("", OPSET), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=IR_VERSION)

    def gelu(self, rows: str) -> str:
        return self.op("Gelu", rows, domain="com.microsoft")

    def norm(self, rows: str, name: str) -> str:
        gain, shift = (self.constant(self.weight(f"{name}.{part}")) for part in ("weight", "bias"))
        return self.op("LayerNormalization", rows, gain, shift, axis=-1, epsilon=1e-5)

    def linear(self, rows: str, name: str, gain: float = 1.0) -> str:
        matrix = self.weight(f"{name}.weight").T * np.float32(gain)
        product = (
            self._int8_product(rows, matrix)
            if self._quantised
            else self.op("MatMul", rows, self.constant(matrix))
        )
        if name.endswith(("k_proj", "embed_tokens")):
            return product
        return self.op("Add", product, self.constant(self.weight(f"{name}.bias") * np.float32(gain)))

    def _int8_product(self, rows: str, matrix: Floats) -> str:
        # Each row gets its own scale. With one for all, a few huge rows leave the rest a tenth as exact.
        if rows not in self._levelled:
            peak = self.op("ReduceMax", self.op("Abs", rows), axes=[-1])
            peak = self.op("Add", peak, self.constant(np.array(1e-9, np.float32)))
            self._levelled[rows] = self.op("Div", rows, peak), peak
        levelled, peak = self._levelled[rows]
        scale = np.maximum(np.abs(matrix).max(axis=0), 1e-12) / np.float32(WEIGHT_LIMIT)
        whole = self.constant(np.rint(matrix / scale).astype(np.int8))
        product = self.op(
            "DynamicQuantizeMatMul", levelled, whole, self.constant(scale), domain="com.microsoft"
        )
        return self.op("Mul", product, peak)

    def lookup(self, indexes: str, name: str) -> str:
        table = self.weight(name)
        if not self._quantised:
            return self.op("Gather", self.constant(table), indexes)
        # Row by row, so that no second table of floats is ever made.
        scale = np.array([[max(np.abs(row).max(), 1e-12)] for row in table], np.float32) / np.float32(127)
        rounded = [np.rint(row / step).astype(np.int8) for row, step in zip(table, scale, strict=True)]
        whole = self.op("Gather", self.constant(np.array(rounded)), indexes)
        return self.op(
            "Mul",
            self.op("Cast", whole, to=TensorProto.FLOAT),
            self.op("Gather", self.constant(scale), indexes),
        )

    def heads(self, rows: str, order: Sequence[int] = (1, 0, 2)) -> str:
        """Splits [rows, width] into [heads, rows, 64], or with the order (1, 2, 0) into transposed keys."""
        return self.op("Transpose", self.op("Reshape", rows, self.constant([0, -1, HEAD_WIDTH])), perm=order)

    def attend(self, rows: str, name: str, keys: str, values: str, bias: str | None = None) -> str:
        queries = self.heads(self.linear(rows, f"{name}.q_proj", gain=HEAD_WIDTH**-0.5))
        scores = self.op("MatMul", queries, keys)
        shares = self.op("Softmax", self.op("Add", scores, bias) if bias else scores, axis=-1)
        mixed = self.op("Transpose", self.op("MatMul", shares, values), perm=(1, 0, 2))
        return self.linear(self.op("Reshape", mixed, self.constant([0, -1])), f"{name}.out_proj")

    def feed_forward(self, rows: str, layer: str) -> str:
        wide = self.gelu(self.linear(self.norm(rows, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return self.op("Add", rows, self.linear(wide, f"{layer}.fc2"))
