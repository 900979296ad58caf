"""Ink finding in simulated scenes: boards on tables, crayon, paint and chalk; and blanks and scribbles."""

import argparse

import cv2
import numpy as np

from fixtures.data import shared_data
from fixtures.drawings import right
from models.siglip.files import Tower, prepare
from training.simulated.crayons import coloured_in, in_chalk, under_a_camera, with_scenery
from training.simulated.files import image_file, scribbled
from training.sketch.drawings import read_drawings
from vision.guessing.scanner import Scanner
from vision.ink.extraction import read_picture
from vision.pictures import load_picture
from vision.results import Certainty, Recognition
from vision.simulated.scenes import photograph


def measure(count=200):
    drawings = sorted(
        read_drawings([shared_data() / "drawings" / "quickdraw-valid.ndjson.gz"]), key=lambda d: d.word
    )
    drawings, random = drawings[:: len(drawings) // count][:count], np.random.default_rng(0)
    words = [drawing.word for drawing in drawings]
    prepare(Tower.PICTURES)
    scanner = Scanner(has_siglip=True)
    scenes = {
        "as an image file": lambda strokes, n: load_picture(image_file(strokes, random)),
        "on a board or paper on a table": lambda strokes, n: photograph(strokes, 100_000 + n),
        "coloured in, with scenery": lambda strokes, n: under_a_camera(
            with_scenery(coloured_in(strokes, random, solid=n % 4 == 0), random), random
        ),
        "in chalk": lambda strokes, n: in_chalk(strokes, random, framed=n % 2 == 0),
    }
    for name, scene in scenes.items():
        recognitions = [
            Recognition(scanner.scan(scene(each.strokes, n)).guesses) for n, each in enumerate(drawings)
        ]
        refused = sum(not recognition.guesses for recognition in recognitions)
        print(
            f"{count} doodles {name}: first {right(recognitions, words):.1%}, {refused} refused",
            flush=True,
        )
    guessed = sum(not read_picture(photograph(None, 700_000 + n)).problem for n in range(345))
    print(f"Blank boards and paper given a guess: {guessed} of 345")
    scribbles = [
        scanner.scan(load_picture(image_file(scribbled(random), random))).guesses for _ in range(count)
    ]
    no_idea = np.mean(
        [all(guess.certainty is Certainty.NO_IDEA for guess in guesses) for guesses in scribbles]
    )
    print(f'Generated scribbles given "no idea": {no_idea:.1%} of {count}')


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="drawings in each kind of scene")
    cv2.setNumThreads(1)
    measure(**vars(parser.parse_args()))
