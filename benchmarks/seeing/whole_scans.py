"""How often a whole scan's first guess is right on real people's drawings: by deck, and by which way up."""

import argparse
from collections import defaultdict

import cv2
import numpy as np

from assistant.app.guesser import Guesser
from assistant.app.teaching import Teaching
from assistant.decks import printed_deck
from assistant.decks.easy import easy_words
from benchmarks.seeing.accuracy import LOOKED_AT, valid_doodles
from fixtures.data import shared_data
from models.sketch.vocabulary import known_word, words
from vision.ink.extraction import read_picture
from vision.pictures import load_picture
from vision.results import Remark


def files(paths):
    return ((load_picture(path), known_word(path.parent.name)) for path in paths)


def report(name, labelled, guesser):
    """A drawing that is refused counts as wrong. Each deck is measured on the drawings of its own words."""
    scanner, hits = guesser.scanner, defaultdict(list)
    decks = {"the printed deck": printed_deck(), "the easy words": easy_words()}

    def is_right(candidates, outputs):
        return outputs is not None and candidates.guesses(outputs)[0].word == word

    for picture, word in labelled:
        extraction = read_picture(picture)
        recognition = scanner.guess(extraction)
        unprobed = recognition.outputs
        if unprobed and (recognition.subject is not extraction.subject or unprobed.embedding is None):
            unprobed = scanner.outputs_of(extraction.subject)
        hits["the 345, with no probes"].append(is_right(guesser.among(words()), unprobed))
        hits["the 345"].append(is_right(guesser.among(words()), recognition.outputs))
        hits["any card"].append(is_right(guesser.among(None), recognition.outputs))
        for deck_name, deck in decks.items():
            if word in deck:
                hits[deck_name].append(is_right(guesser.among(deck), recognition.outputs))
                hits[f"{deck_name}, taken for any card"].append(hits["any card"][-1])
        hits["called writing"].append(Remark.WRITING in recognition.remarks)
    print(name)
    for label, each in hits.items():
        print(f"  {label}: {np.mean(each):.1%} of {len(each)}", flush=True)


def measure(every=1, doodles_a_word=20, light=False):
    folder, guesser = shared_data() / "drawings", Guesser(None, Teaching(None, lambda name: None), not light)
    # The other half was looked at while the probes were written.
    children = sorted(folder.glob("children/*/*/*"))[1::2]
    for ages in ("4-5", "6-7", "8-10"):
        report(f"Children aged {ages}", files(path for path in children if ages in path.parts), guesser)
    houses = [path for index, path in enumerate(sorted(folder.glob("photos/*/*"))) if index % LOOKED_AT]
    report("Photographed houses", files(houses), guesser)
    sketches = sorted(folder.glob("tu-berlin/*/*"))[::every]
    report("TU-Berlin", files(sketches), guesser)
    for name, turns in {
        "a quarter of them": (0,),
        "those upside down": (2,),
        "those sideways": (1, 3),
    }.items():
        turned = (
            (np.rot90(picture, turns[number % len(turns)]).copy(), word)
            for number, (picture, word) in enumerate(files(sketches[::4]))
        )
        report(f"TU-Berlin, {name}", turned, guesser)
    report("Quick, Draw!", valid_doodles(doodles_a_word), guesser)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="use every nth TU-Berlin sketch")
    parser.add_argument("--doodles-a-word", type=int, default=20)
    parser.add_argument("--light", action="store_true", help="without SigLIP")
    cv2.setNumThreads(1)
    measure(**vars(parser.parse_args()))
