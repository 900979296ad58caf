"""What a drawing of each word looks like to SigLIP. The shipped words' meanings are shipped, so its word
tower is needed only for a user's own, once for each.

python -m models.siglip.words works out the shipped meanings again, after a change to the word lists.
"""

import hashlib
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import numpy as np

from models.cache import cache_folder
from models.errors import Problem
from models.siglip.files import FORMAT, Tower, prepare
from models.siglip.model import WIDTH, WordTower, unit
from models.sketch.normalise import Image
from models.sketch.vocabulary import general_words, shipped_word, words

SHIPPED_FILE = Path(__file__).with_name("words.npz")
# What the sketch network's last output stands for. It is never guessed.
SCRIBBLE = "random scribble"


@cache
def shipped_meanings() -> dict[str, Image]:
    with np.load(SHIPPED_FILE) as stored:
        return dict(zip(stored["words"].tolist(), unit(stored["meanings"].astype(np.float32)), strict=True))


def meaning_of(word: str) -> Image | None:
    """None for a user's word that has not been worked out."""
    if (shipped := shipped_meanings().get(shipped_word(word) or word)) is not None:
        return shipped
    path = _kept_at(word)
    return np.fromfile(path, "<f4") if path.is_file() and path.stat().st_size == 4 * WIDTH else None


def work_out(own_words: Iterable[str]) -> None:
    """This fetches the word tower, if a word needs it and it is not here yet."""
    if new := [word for word in own_words if meaning_of(word) is None]:
        tower = WordTower(prepare(Tower.WORDS))
        if len(new) > 20:
            print(f"Reading {len(new)} new words. This happens once.", file=sys.stderr)
        try:
            for word in new:
                _kept_at(word).parent.mkdir(exist_ok=True)
                _kept_at(word).write_bytes(tower.meaning(word).astype("<f4").tobytes())
        except OSError as error:
            raise Problem(f"Can't write to {cache_folder()}: {error.strerror}.") from error


def _kept_at(word: str) -> Path:
    name = hashlib.sha256(word.encode(errors="replace")).hexdigest()[:24]
    return cache_folder() / f"siglip-meanings-v{FORMAT}" / name


if __name__ == "__main__":
    reader, every_word = WordTower(prepare(Tower.WORDS)), (*words(), *general_words(), SCRIBBLE)
    meanings = np.array([reader.meaning(word) for word in every_word], np.float16)
    np.savez_compressed(SHIPPED_FILE, words=every_word, meanings=meanings)
