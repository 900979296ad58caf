"""Fetching the encoder. Imports nothing heavy."""

from pathlib import Path

from models.converted import ConvertedModel
from models.download import HubFile

REPOSITORY, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
# SHA-256 and bytes.
PUBLISHED = {
    "onnx/model_quantized.onnx": (
        "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        22_972_370,
    ),
    "vocab.txt": ("07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3", 231_508),
}
MODEL = ConvertedModel(
    "understanding",
    "minilm-l6-1",
    {
        f"minilm-{Path(path).name}": HubFile(REPOSITORY, REVISION, path, *pin)
        for path, pin in PUBLISHED.items()
    },
    "models.encoder.build",
)
GRAPH, VOCABULARY = "encoder.onnx", "vocabulary.txt"

# The linear layers, by their published names. An adapter has NAME.down and NAME.up for each.
PARTS = (
    "attention.self.query",
    "attention.self.key",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
LAYERS = 6
LINEARS = tuple(f"encoder.layer.{layer}.{part}" for layer in range(LAYERS) for part in PARTS)


def prepare() -> Path:
    return MODEL.prepare()
