"""Gives each linear layer of the published graph a low-rank branch, whose weights are inputs."""

import shutil
import sys
from pathlib import Path

import onnx
from onnx import GraphProto, NodeProto, TensorProto, helper

from models.encoder.files import GRAPH, LINEARS, VOCABULARY


def product_of(graph: GraphProto, linear: str) -> NodeProto:
    """Finds a linear layer's integer product. Its inputs are rows, weights and their zero points."""
    path = linear.replace(".", "/").replace("layer/", "layer.")
    product: NodeProto = next(node for node in graph.node if node.name == f"/{path}/MatMul_quant")
    return product


def add_branches(graph: GraphProto) -> None:
    makers = {output: node for node in graph.node for output in node.output}
    for linear in LINEARS:
        rows = makers[product_of(graph, linear).input[0]].input[0]
        index, biased = next(found for found in enumerate(graph.node) if f"{linear}.bias" in found[1].input)
        result, biased.output[0] = biased.output[0], f"{linear}.frozen"
        branch = [
            helper.make_node("MatMul", [rows, f"{linear}.down"], [f"{linear}.low"]),
            helper.make_node("MatMul", [f"{linear}.low", f"{linear}.up"], [f"{linear}.change"]),
            helper.make_node("Add", [f"{linear}.frozen", f"{linear}.change"], [result]),
        ]
        for offset, node in enumerate(branch, start=1):
            graph.node.insert(index + offset, node)
        graph.input.extend(
            helper.make_tensor_value_info(f"{linear}.{side}", TensorProto.FLOAT, [None, None])
            for side in ("down", "up")
        )


if __name__ == "__main__":
    published, vocabulary, built = map(Path, sys.argv[1:])
    model = onnx.load(published)
    add_branches(model.graph)
    # Weights in a file of their own are mapped, so the rows of words never said take no memory.
    onnx.save(model, built / GRAPH, save_as_external_data=True, location="weights.bin")
    shutil.copy(vocabulary, built / VOCABULARY)
