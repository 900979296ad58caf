"""Descriptions of real people's drawings or, with --shapes, the geometry of generated ones."""

import argparse
from collections import Counter
from dataclasses import dataclass

import cv2
import numpy as np

from assistant.dialogue.shared.verdicts import is_got
from assistant.game.boards import Sighting
from benchmarks.seeing.accuracy import valid_doodles
from fixtures.data import shared_data
from fixtures.shapes import trial
from models.sketch.vocabulary import known_word
from vision.describe import describe
from vision.describe.glance import UNEVEN, Glance, glance_at, traits
from vision.guessing.scanner import Scanner
from vision.pictures import load_picture
from vision.results import Clarity

# Seeds below this were used for tuning.
FIRST_SEED = 200_000


@dataclass(frozen=True)
class Described:
    word: str
    guess: str
    got: bool
    glance: Glance
    shapes: str


def real_drawings(every):
    """The thresholds were chosen on the last three doodles of each word, and only the first is here."""

    def files(pattern, step):
        paths = sorted((shared_data() / "drawings").glob(pattern))[::step]
        return ((load_picture(path), known_word(path.parent.name) or path.parent.name) for path in paths)

    return {
        "children's drawings": files("children/*/*/*", 3 * every),
        "doodles": list(valid_doodles(1))[::every],
        "sketches": files("tu-berlin/*/*", 5 * every),
    }


def described(scanner, pictures):
    for picture, word in pictures:
        if (seen := scanner.scan(picture)).guesses:
            best = seen.guesses[0]
            got = is_got(Sighting(((best.word, best.confidence),)), word)
            yield Described(
                word, best.word, got, glance_at(seen, scanner.candidates), describe(seen.subject.lines)
            )


def report(name, drawings):
    said = [str(each.glance) for each in drawings]
    got, clarity = np.array([(each.got, each.glance.clarity) for each in drawings]).T
    clearer = np.sign(clarity[got == 1, None] - clarity[got == 0]).mean() / 2 + 0.5
    kinds = [each.word in traits().kinds[each.glance.kind] for each in drawings if each.glance.kind]
    parts = [each.word in traits().parts[part] for each in drawings for part in each.glance.parts]
    named = sum(
        f" {each.guess.lower()} " in f" {text} ".replace(",", "").replace(";", "")
        for each, text in zip(drawings, said, strict=True)
    )
    print(f"{name}: {len(drawings)}, of which the AI gets {got.mean():.1%}")
    print(f"  words: {np.mean([len(text.split()) for text in said]):.1f}; naming the guess: {named}")
    print(f"  one that the AI gets is called clearer than one that it misses: {clearer:.1%} of pairs")
    for level in filter(clarity.__contains__, Clarity):
        print(f"  {level.in_words}: {np.mean(clarity == level):.0%}; got {got[clarity == level].mean():.0%}")
    print(f"  kind: given {len(kinds) / len(drawings):.1%}, right {np.mean(kinds):.1%}")
    print(f"  parts: {len(parts) / len(drawings):.2f} a drawing, which the word has {np.mean(parts):.1%}")
    print(
        f"  uneven: {np.mean([UNEVEN in text for text in said]):.1%} at a glance, "
        f"{np.mean([UNEVEN in each.shapes for each in drawings]):.1%} in more detail"
    )


def measure_glances(every, light):
    scanner, together = Scanner(has_siglip=not light), []
    for name, pictures in real_drawings(every).items():
        report(name, drawings := list(described(scanner, pictures)))
        together += drawings
    report("together", together)


def measure_shapes(count, photographed, mistakes):
    """A description is right when its kinds, counts and positions are, with nothing added."""
    scanner = Scanner() if photographed else None
    tried, right = Counter(), Counter()
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        scene, said, is_right, pattern = trial(seed, scanner)
        tried[scene] += 1
        right[scene] += is_right
        if mistakes and not is_right:
            print(f"{seed}: {said}\n    wanted {pattern}")
    for scene, count in tried.items():
        print(f"{scene:12} {right[scene]} of {count}")
    print(f"all          {right.total()} of {tried.total()} ({right.total() / tried.total():.1%})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="use only every nth real drawing")
    parser.add_argument("--light", action="store_true", help="without SigLIP")
    parser.add_argument("--shapes", type=int, metavar="COUNT", help="measure this many generated drawings")
    parser.add_argument("--photographed", action="store_true", help="those, in simulated camera scenes")
    parser.add_argument("--mistakes", action="store_true", help="list their mistakes")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    if options.shapes:
        measure_shapes(options.shapes, options.photographed, options.mistakes)
    else:
        measure_glances(options.every, options.light)
