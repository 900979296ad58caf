"""SigLIP's embedding of each word. The shipped words' are shipped, so its word tower is needed only for
a user's own words, once for each.
"""

import hashlib
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import numpy as np

from models.cache import cache_folder
from models.errors import Problem
from models.siglip.files import FORMATS, Tower, prepare
from models.siglip.model import WIDTH, WordTower, unit
from models.sketch.normalise import Image
from models.sketch.vocabulary import shipped_word

SHIPPED_FILE = Path(__file__).with_name("words.npz")
# What the sketch network's last output stands for. It is never guessed.
SCRIBBLE = "random scribble"


@cache
def shipped_embeddings() -> dict[str, Image]:
    with np.load(SHIPPED_FILE) as stored:
        return dict(zip(stored["words"].tolist(), unit(stored["embeddings"].astype(np.float32)), strict=True))


def word_embedding(word: str) -> Image | None:
    """Returns a word's embedding, or None for a user's word that has not been embedded."""
    shipped = shipped_embeddings()
    if (embedding := shipped.get(word if word in shipped else shipped_word(word) or word)) is not None:
        return embedding
    path = _kept_at(word)
    return np.fromfile(path, "<f4") if path.is_file() and path.stat().st_size == 4 * WIDTH else None


def embed_words(own_words: Iterable[str]) -> None:
    """Embeds and caches the words that have no embedding. That fetches the word tower, if it is not here."""
    if new := [word for word in own_words if word_embedding(word) is None]:
        tower = WordTower(prepare(Tower.WORDS))
        if len(new) > 20:
            print(f"Reading {len(new)} new words. This happens once.", file=sys.stderr)
        try:
            for word in new:
                _kept_at(word).parent.mkdir(exist_ok=True)
                _kept_at(word).write_bytes(tower.embedding(word).astype("<f4").tobytes())
        except OSError as error:
            raise Problem(f"Can't write to {cache_folder()}: {error.strerror}.") from error


def _kept_at(word: str) -> Path:
    name = hashlib.sha256(word.encode(errors="replace")).hexdigest()[:24]
    return cache_folder() / f"siglip-meanings-v{FORMATS[Tower.WORDS]}" / name
