"""Fetching the encoder. Imports nothing heavy."""

from pathlib import Path

from models.converted import ConvertedModel
from models.download import HubFile

REPOSITORY, REVISION = "sentence-transformers/all-MiniLM-L12-v2", "a50ef00143b4d5391434df20ae11632588ac25be"
# SHA-256 and bytes.
PUBLISHED = {
    "model.safetensors": ("d2d541e5f101695ae495eacd867a8d025ecfe8f9674fb23aa6cf93cdb60a5542", 133_466_304),
    "vocab.txt": ("07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3", 231_508),
}
MODEL = ConvertedModel(
    "understanding",
    "minilm-l12-1",
    {f"minilm-l12-{name}": HubFile(REPOSITORY, REVISION, name, *pin) for name, pin in PUBLISHED.items()},
    "models.encoder.build",
)
GRAPH, VOCABULARY = "encoder.onnx", "vocabulary.txt"

PARTS = (
    "attention.self.query",
    "attention.self.key",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
WIDTH, HEADS, LAYERS = 384, 12, 12
# The lowest layers are left as published, which makes training a tenth quicker.
FIRST_ADAPTED = 3
# The linear layers, by their published names, for which an adapter has NAME.down and NAME.up.
LINEARS = tuple(f"encoder.layer.{layer}.{part}" for layer in range(FIRST_ADAPTED, LAYERS) for part in PARTS)


def prepare() -> Path:
    return MODEL.prepare()
