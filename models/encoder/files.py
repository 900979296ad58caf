"""Fetching the encoder. Imports nothing heavy."""

from pathlib import Path

from models.cache import cache_folder
from models.converted import converted, is_converted

REPOSITORY, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
PUBLISHED = {
    "onnx/model_quantized.onnx": (
        "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        22_972_370,
    ),
    "vocab.txt": ("07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3", 231_508),
}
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


def is_prepared() -> bool:
    return is_converted(_folder())


def prepare() -> Path:
    return converted(_folder(), "the sentence encoder", _fetch, "models.encoder.build")


def _folder() -> Path:
    return cache_folder() / "minilm-l6-1"


def _fetch() -> list[Path]:
    from models.download import HubFile, fetch

    return [
        fetch(HubFile(REPOSITORY, REVISION, path, *check), cache_folder() / f"minilm-{Path(path).name}")
        for path, check in PUBLISHED.items()
    ]
