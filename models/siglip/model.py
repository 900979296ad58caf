"""Pictures and words as points on one sphere, where a picture lies near the word for it."""

from pathlib import Path

import numpy as np

from models.runtime import open_session
from models.sketch.normalise import Image
from models.sketch.vocabulary import with_article

GRAPH_FILE, SPELLING_FILE = "tower.onnx", "spiece.model"
WIDTH, PATCH_PIXELS, TOKENS = 768, 16, 64
_PROMPTS = ("a drawing of {}.", "a sketch of {}.", "a child's crayon drawing of {}.")


def unit(vectors: Image) -> Image:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))


class PictureTower:
    def __init__(self, folder: Path, threads: int = 2) -> None:
        self._session = open_session(folder / GRAPH_FILE, threads)

    def embedding(self, picture: Image) -> Image:
        """Embeds a square BGR picture. Its side is a whole number of patches, and time goes with its area."""
        pixels = picture[None, :, :, ::-1].transpose(0, 3, 1, 2) / np.float32(127.5) - 1
        return unit(self._session.run(None, {"pixels": np.ascontiguousarray(pixels)})[0][0])


class WordTower:
    def __init__(self, folder: Path, threads: int = 2) -> None:
        from sentencepiece import SentencePieceProcessor

        self._session = open_session(folder / GRAPH_FILE, threads)
        self._spelling = SentencePieceProcessor(model_proto=(folder / SPELLING_FILE).read_bytes())

    def embedding(self, word: str) -> Image:
        """Returns the embedding that a drawing of the word should have."""
        return unit(np.sum([self.read(prompt.format(with_article(word))) for prompt in _PROMPTS], axis=0))

    def read(self, text: str) -> Image:
        # It was trained on lower case, always padded to the same length.
        tokens = [*self._spelling.encode(text.lower())[: TOKENS - 1], self._spelling.eos_id()]
        padded = np.array(tokens + [self._spelling.pad_id()] * (TOKENS - len(tokens)), np.int64)
        return unit(self._session.run(None, {"tokens": padded})[0][0])
