"""Pictures and words as points on one sphere, where a picture lies near the word for it."""

from pathlib import Path

import numpy as np

from models.runtime import open_session
from models.siglip.files import PAGE_PIXELS
from models.sketch.normalise import Image
from models.sketch.vocabulary import with_article

GRAPH_FILE, SPELLING_FILE = "tower.onnx", "spiece.model"
WIDTH, PATCH_PIXELS, TOKENS = 768, 16, 64
_PROMPTS = ("a drawing of {}.", "a sketch of {}.", "a child's crayon drawing of {}.")
# The tower keeps its working notes on the patches at these places, and sees half as well without them.
_REGISTERS = [28, 41, 55, 153]
# A patch with nothing darker than this is blank.
_PAPER = 224


def unit(vectors: Image) -> Image:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))


def patches_of(picture: Image) -> tuple[Image, Image]:
    """Lays a square BGR picture in the middle of a white page.

    Returns the page's patches in reading order, as rows of RGB planes, and which of them the tower needs.
    """
    margin, across = (PAGE_PIXELS - len(picture)) // 2, PAGE_PIXELS // PATCH_PIXELS
    page = np.pad(picture[..., ::-1], ((margin, margin), (margin, margin), (0, 0)), constant_values=255)
    grid = page.reshape(across, PATCH_PIXELS, across, PATCH_PIXELS, 3)
    patches = grid.transpose(0, 2, 4, 1, 3).reshape(across**2, -1)
    is_needed = patches.min(axis=1) < _PAPER
    is_needed[_REGISTERS] = True
    return patches, is_needed


class PictureTower:
    def __init__(self, folder: Path, threads: int = 2) -> None:
        self._session = open_session(folder / GRAPH_FILE, threads)

    def embedding(self, picture: Image) -> Image:
        """Embeds a square BGR picture that fits the page. Blank paper is skipped, to save time."""
        patches, is_needed = patches_of(picture)
        inputs = {"patches": patches[is_needed] / np.float32(127.5) - 1, "places": np.flatnonzero(is_needed)}
        return unit(self._session.run(None, inputs)[0][0])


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
