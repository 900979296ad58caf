"""python -m training.word_embeddings embeds the shipped words with SigLIP, after a change to their lists."""

import argparse
from pathlib import Path

import numpy as np

from models.siglip.files import Tower, prepare
from models.siglip.model import WordTower
from models.siglip.words import SCRIBBLE, SHIPPED_FILE
from models.sketch.vocabulary import general_words, words


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.word_embeddings", description=__doc__)
    parser.add_argument("--out", type=Path, default=SHIPPED_FILE, help="default: the shipped file")
    parser.add_argument("--most", type=int, help="stop after this many words, for a trial")
    arguments = parser.parse_args()
    tower = WordTower(prepare(Tower.WORDS))
    every_word = (*words(), *general_words(), SCRIBBLE)[: arguments.most]
    embeddings = np.array([tower.embedding(word) for word in every_word], np.float16)
    np.savez_compressed(arguments.out, words=every_word, embeddings=embeddings)


if __name__ == "__main__":
    main()
