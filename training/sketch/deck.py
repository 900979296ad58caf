"""python -m training.sketch.deck DRAWINGS... --out cards.csv chooses the deck's words.

They are the ones that the network knows best on the drawings held out of its training.
"""

import argparse
import csv
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from models.errors import Problem
from models.sketch.normalise import Image
from models.sketch.recogniser import Recogniser, softmax
from models.sketch.vocabulary import unlikely_clues, words_listed_in
from training.sketch.drawings import hold_out, ink_strokes, read_drawings

CARDS = 112
# Two words are twins if this share of their drawings' chances goes to each other.
_TWIN_SHARE = 0.15


def barred_words() -> set[str]:
    twins = words_listed_in(Path(__file__).with_name("not_for_cards.txt"))
    return unlikely_clues().union(*twins)


def choose(logits: Image, labels: Image, allowed: Sequence[int], count: int) -> list[int]:
    """Drops the least known word, or the lesser of two twins, until `count` are left.

    One at a time, because a word becomes easier once its rival has gone.
    """
    kept = list(allowed)
    while len(kept) > count:
        chances = softmax(logits[:, kept])
        confusion = np.stack([chances[labels == label].mean(axis=0) for label in kept])
        known = confusion.diagonal()
        mutual = np.triu(confusion + confusion.T, 1) / 2
        twins = np.unravel_index(mutual.argmax(), mutual.shape)
        kept.pop(min(twins, key=lambda twin: known[twin]) if mutual.max() > _TWIN_SHARE else known.argmin())
    return kept


def write_cards(words: Sequence[str], file: Path) -> None:
    shuffled = random.Random(0).sample(sorted(words), len(words))
    with file.open("w", encoding="utf-8", newline="") as out:
        rows = zip(range(1, CARDS + 1), shuffled[::2], shuffled[1::2], strict=True)
        csv.writer(out, lineterminator="\n").writerows([("number", "red", "blue"), *rows])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.sketch.deck", description=__doc__)
    parser.add_argument("drawings", nargs="+", type=Path, help="the files that the network was trained on")
    parser.add_argument("--per-word", type=int, default=5000, help="as in training")
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    try:
        _, held_out = hold_out(read_drawings(arguments.drawings, arguments.per_word))
        recogniser = Recogniser()
    except Problem as problem:
        raise SystemExit(str(problem)) from None
    words, barred = recogniser.words, barred_words()
    held_out = [drawing for drawing in held_out if drawing.word in words and drawing.word not in barred]
    labels = np.array([words.index(drawing.word) for drawing in held_out])
    if len(set(labels)) < 2 * CARDS:
        raise SystemExit(f"A deck needs drawings of {2 * CARDS} words that the network knows.")
    logits = np.stack([recogniser.logits(ink_strokes(drawing.strokes)) for drawing in held_out])
    kept = choose(logits, labels, sorted(set(labels.tolist())), 2 * CARDS)
    write_cards([words[label] for label in kept], arguments.out)


if __name__ == "__main__":
    main()
