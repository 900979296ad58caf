"""How much faint pencil, and of a paler second pen, reaches the guess. The scenes are simulated."""

import argparse

import cv2
import numpy as np

from fixtures.data import shared_data
from training.simulated.files import in_two_pens
from training.sketch.drawings import read_drawings
from vision.ink.extraction import read_picture
from vision.masks import grown
from vision.simulated.faces import Pen
from vision.simulated.scenes import Scene

BOLD = Pen(width_pixels=6)
PENS = {
    "pencil, 10% dark": (Pen((0, 0, 0), 2, 0.1),) * 2,
    "pencil, 18% dark": (Pen((0, 0, 0), 2, 0.18),) * 2,
    "marker, and pencil 18% dark": (BOLD, Pen((0, 0, 0), 2, 0.18)),
    "marker, and a pen 25% dark": (BOLD, Pen((0, 0, 0), 6, 0.25)),
    "marker, and a pen 35% dark": (BOLD, Pen((0, 0, 0), 6, 0.35)),
}


def found(strokes, pens, surface, seed):
    scene = Scene(seed, "paper" if surface == "screen" else surface)
    face = in_two_pens(scene.face(None), strokes, pens)
    extraction = read_picture(face if surface == "screen" else scene.frame(face))
    return np.zeros_like(extraction.drawing) if extraction.problem else extraction.drawing


def is_whole(ink, in_marker):
    return ink.shape == in_marker.shape and np.mean(grown(ink, 4)[in_marker > 0] > 0) > 0.9


def measure(count=40):
    file = shared_data() / "drawings" / "quickdraw-valid.ndjson.gz"
    drawings = [each for each in read_drawings([file], 1) if each.strokes[1:]]
    for surface in ("screen", "paper", "board"):
        kept = {name: [] for name in PENS if surface != "board" or "pencil" not in name}
        for seed, drawing in enumerate(drawings[:: len(drawings) // count][:count]):
            if (in_marker := found(drawing.strokes, (BOLD, BOLD), surface, seed)).any():
                for name, results in kept.items():
                    results.append(is_whole(found(drawing.strokes, PENS[name], surface, seed), in_marker))
        for name, results in kept.items():
            print(f"{surface}, {name}: nine tenths of the lines kept in {sum(results)} of {len(results)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=40, help="drawings on each surface")
    cv2.setNumThreads(1)
    measure(**vars(parser.parse_args()))
