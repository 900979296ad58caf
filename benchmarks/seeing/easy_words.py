"""How often the first guess is right for people's drawings of the easy words, and of the deck's others."""

import argparse

import numpy as np

from assistant.decks import printed_deck
from assistant.decks.easy import easy_words
from fixtures.data import shared_data
from fixtures.drawings import image_file, right
from training.sketch.drawings import read_drawings
from vision.guessing.scanner import Scanner
from vision.pictures import load_picture


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--per-word", type=int, default=10)
    drawings = read_drawings(
        [shared_data() / "drawings/quickdraw-valid.ndjson.gz"], parser.parse_args().per_word
    )
    easy = set(easy_words())
    others = set(printed_deck()) - easy
    scanner, random = Scanner(), np.random.default_rng(0)
    for name, words in ("Easy words", easy), ("The deck's others", others):
        chosen = [drawing for drawing in drawings if drawing.word in words]
        recognitions = [scanner.scan(load_picture(image_file(drawing.strokes, random))) for drawing in chosen]
        share = right(recognitions, [drawing.word for drawing in chosen])
        print(f"{name}: {len(words)} words, {len(chosen)} drawings, first guess {share:.1%}")


if __name__ == "__main__":
    main()
