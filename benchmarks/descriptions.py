"""Descriptions of generated plain shapes: are the kinds, counts and positions right, with nothing added?"""

import argparse
import re
from collections import Counter
from random import Random

import cv2
import numpy as np

from assistant.recipes.hand import paint, wobbled
from assistant.recipes.outlines import outline, resampled, turned
from vision.describe import describe
from vision.scanner import Scanner
from vision.simulated.scenes import photograph

BOARD_PX = 480
KINDS = ("circle", "oval", "square", "rectangle", "triangle", "diamond", "star")
EVEN_KINDS = ("circle", "square", "triangle")
NUMBERS = {1: "an?", 2: "two", 3: "three", 4: "four", 5: "five"}
SIDES = {
    (0, -1): "(above|on top)",
    (0, 1): "(attached )?below",
    (-1, 0): "(to|attached on) the left",
    (1, 0): "(to|attached on) the right",
}
PLACES = {"top": (0, -1), "bottom": (0, 1), "left": (-1, 0), "right": (1, 0), "middle": (0, 0)}
PLACES |= {
    f"{row} {column}": np.add(PLACES[row], PLACES[column])
    for row in ("top", "bottom")
    for column in ("left", "right")
}


def shape(kind, centre, width, chance):
    """One shape by hand: begun anywhere, a little askew, and left open or carried past its start."""
    height = (
        width / chance.uniform(1.7, 2.2)
        if kind in ("oval", "rectangle")
        else width * chance.uniform(0.95, 1.05)
    )
    path = resampled(outline(kind)[0] * (width, -height), 0.002)[:-1]
    count = round(len(path) * chance.uniform(0.98, 1.04))
    path = np.take(path, np.arange(count) + chance.randrange(len(path)), axis=0, mode="wrap")
    return wobbled(turned(path, np.radians(chance.uniform(-5, 5))) + centre, chance)


def named(count, kind):
    return f"{NUMBERS[count]} (small |smaller )?(wide )?{kind}{'s' * (count > 1)}"


def alone(chance):
    kind, place = chance.choice(KINDS), chance.choice(list(PLACES))
    centre = 0.5 + np.array(PLACES[place]) * chance.uniform(0.22, 0.3)
    return [
        shape(kind, centre, chance.uniform(0.18, 0.32), chance)
    ], f"{named(1, kind)};.*; .*(at|in) the {place}"


def lined_up(chance):
    kind, count, axis = chance.choice(KINDS), chance.randint(2, 5), chance.randrange(2)
    pitch = min(0.85 / count, 0.36)
    width = pitch * (1.0 if kind == "circle" and chance.random() < 0.5 else chance.uniform(0.6, 0.78))
    offsets = (np.arange(count) - (count - 1) / 2)[:, None] * pitch * np.eye(2)[axis]
    way = "one above the other" if axis else "side by side" if count == 2 else "in a row"
    return [shape(kind, 0.5 + offset, width, chance) for offset in offsets], f"{named(count, kind)} {way};.*"


def _neighbours(chance, kinds, side, gap):
    big, small = chance.uniform(0.34, 0.42), chance.uniform(0.15, 0.2)
    first, second = shape(kinds[0], 0.5, big, chance), shape(kinds[1], 0.5, small, chance)
    shift = np.array(side) * ((first @ side).max() - (second @ side).min() + gap)
    return [
        first - shift / 3,
        second + shift * 2 / 3,
    ], f"{named(1, kinds[0])}, with {named(1, kinds[1])} {SIDES[side]};.*"


def apart(chance):
    return _neighbours(
        chance,
        chance.choices(KINDS[:5], k=1) + chance.choices(KINDS, k=1),
        chance.choice(list(SIDES)),
        chance.uniform(0.05, 0.12),
    )


def touching(chance):
    kinds = [chance.choice(KINDS[:4]), chance.choice(KINDS[:5])]
    return _neighbours(chance, kinds, chance.choice(list(SIDES)), -0.004)


def nested(chance):
    outer, inner, count = chance.choice(KINDS[:4]), chance.choice(EVEN_KINDS), chance.randint(1, 3)
    width = chance.uniform(0.7, 0.85)
    strokes = [
        shape(inner, (0.5 + (n - (count - 1) / 2) * width / 4, 0.5), width / 6, chance) for n in range(count)
    ]
    return [
        shape(outer, 0.5, width, chance),
        *strokes,
    ], f"{named(1, outer)} with {named(count, inner)} inside;.*"


def joined(chance):
    kind, width, reach = chance.choice(KINDS[:4]), chance.uniform(0.2, 0.28), chance.uniform(0.24, 0.3)
    line = wobbled(
        resampled(np.array([[0.5 - reach + width / 2, 0.5], [0.5 + reach - width / 2, 0.5]])), chance
    )
    strokes = [shape(kind, (0.5 + side * reach, 0.5), width, chance) for side in (-1, 1)]
    return [*strokes, line], f"{named(2, kind)} side by side, joined by a line;.*"


def overlapping(chance):
    width = chance.uniform(0.3, 0.45)
    reach = width * chance.uniform(0.28, 0.38)
    strokes = [shape("circle", (0.5 + side * reach, 0.5), width, chance) for side in (-1, 1)]
    return strokes, "two circles side by side and overlapping;.*"


SCENES = (alone, lined_up, apart, touching, nested, joined, overlapping)


def ink_of(strokes, pen_px=5):
    board = np.zeros((BOARD_PX, BOARD_PX), np.uint8)
    return cv2.polylines(
        board, [np.round(stroke * BOARD_PX).astype(np.int32) for stroke in strokes], False, 1, pen_px
    )


def trial(seed, scanner=None):
    """The scene's name, its description, and whether all of that is right."""
    chance, scene = Random(seed), SCENES[seed % len(SCENES)]
    strokes, pattern = scene(chance)
    if scanner:
        ink = scanner.scan(photograph(paint(strokes, BOARD_PX), seed)).ink
        # The scene puts the drawing where it likes on the board, so only its parts' positions are known.
        pattern = pattern.partition(";")[0] + ";.*"
    else:
        ink = ink_of(strokes, chance.randint(2, 8))
    said = "" if ink is None else describe(ink)
    return scene.__name__, said, bool(re.fullmatch(pattern, said)), pattern


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--first-seed", type=int, default=200_000, help="seeds below this were used for tuning"
    )
    parser.add_argument("--drawings", type=int, default=700)
    parser.add_argument("--mistakes", action="store_true", help="list them")
    parser.add_argument("--photographed", action="store_true", help="in simulated camera scenes")
    options = parser.parse_args()
    scanner = Scanner() if options.photographed else None
    cv2.setNumThreads(1)
    tried, right = Counter(), Counter()
    for seed in range(options.first_seed, options.first_seed + options.drawings):
        scene, said, is_right, pattern = trial(seed, scanner)
        tried[scene] += 1
        right[scene] += is_right
        if options.mistakes and not is_right:
            print(f"{seed}: {said}\n    wanted {pattern}")
    for scene, count in tried.items():
        print(f"{scene:12} {right[scene]} of {count}")
    print(f"all          {right.total()} of {tried.total()} ({right.total() / tried.total():.1%})")


if __name__ == "__main__":
    main()
