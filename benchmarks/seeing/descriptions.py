"""Descriptions of generated plain shapes: are the kinds, counts and positions right, with nothing added?"""

import argparse
from collections import Counter

import cv2

from fixtures.shapes import (
    trial,
)
from vision.guessing.scanner import Scanner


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
