"""Simulated videos: one scan for one insertion, none for anything else, and aiming by the hints alone."""

import argparse
from collections import Counter

import cv2
import numpy as np

from fixtures.data import shared_data
from fixtures.evenings import hints_needed, play_evening
from training.sketch.drawings import read_drawings
from vision.guessing.scanner import Scanner


def measure(evenings=100, starts=200, first_seed=700_000):
    drawings = read_drawings([shared_data() / "drawings" / "quickdraw-valid.ndjson.gz"])
    random, scanner = np.random.default_rng(first_seed), Scanner()
    sketches = [drawings[index].strokes for index in random.permutation(len(drawings))]
    right = Counter()
    for n in range(evenings):
        right.update(
            {
                name: int(ok)
                for name, ok, _ in play_evening(scanner, first_seed + n, sketches[2 * n : 2 * n + 2])
            }
        )
    if evenings:
        parts = ", ".join(f"{name} {count}" for name, count in right.items())
        print(f"Simulated videos with the right number of scans: {right.total() / (5 * evenings):.1%}")
        print(f"  of {evenings} each: {parts}")
    if starts:
        results = [hints_needed(scanner, first_seed + n, sketches[-1 - n]) for n in range(starts)]
        needed = [len(hints) for scanned, hints in results if scanned]
        print(f"Simulated aiming, scanned within 5 hints: {len(needed) / starts:.1%} of {starts} starts")
        print(f"  {np.mean(needed):.1f} hints on average")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=100)
    parser.add_argument("--starts", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=700_000)
    cv2.setNumThreads(1)
    measure(**vars(parser.parse_args()))
