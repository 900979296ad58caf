"""How often a written word is named, alone or beside a drawing of something else. Fonts do the writing."""

import argparse
from pathlib import Path

import cv2
import numpy as np
from PIL import ImageFont

from assistant.decks import printed_deck
from fixtures.data import shared_data
from training.simulated.handwriting import PLACES, captioned, written
from training.sketch.drawings import ink_strokes, read_drawings
from vision.guessing.scanner import Scanner
from vision.ink.extraction import read_picture
from vision.results import Remark

NAMES = ("Asha", "Bruno", "Chloe", "Dmitri", "Eve", "Farid", "Greta", "Hiro", "Isla", "Jonas")


def measure(count=40, fonts=(), light=False):
    hands = [ImageFont.truetype(font, 80) for font in fonts] or [ImageFont.load_default(80)]
    drawings = read_drawings([shared_data() / "drawings" / "quickdraw-valid.ndjson.gz"], 1)
    scanner, random = Scanner(has_siglip=not light), np.random.default_rng(0)
    for place, words in (*((place, printed_deck()) for place in PLACES), ("below", NAMES)):
        totals = np.zeros(4, int)
        for number, drawing in enumerate(random.choice(drawings, count, replace=False)):
            word = str(random.choice([word for word in words if word != drawing.word]))
            letters = written(word, hands[number % len(hands)], random)
            extraction = read_picture(captioned(ink_strokes(drawing.strokes, 500), letters, place, random))
            unprobed = scanner.candidates.guesses(scanner.outputs_of(extraction.subject))[0].word
            recognition = scanner.guess(extraction)
            first = recognition.guesses[0].word
            totals += (
                unprobed == word,
                first == word,
                Remark.WRITING in recognition.remarks,
                first == drawing.word,
            )
        print(
            f"{count} {'signatures' if words is NAMES else 'words'}, {place}: "
            "named with no probe {}, named {}, called writing {}, drawing named {}".format(*totals),
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=40, help="words in each place")
    parser.add_argument("--fonts", type=Path, nargs="*", default=(), help="none that the probe was fitted on")
    parser.add_argument("--light", action="store_true", help="without SigLIP")
    cv2.setNumThreads(1)
    measure(**vars(parser.parse_args()))
