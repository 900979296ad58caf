"""How often each recipe, drawn from its words, is the scanner's first guess of 345."""

import argparse

import cv2
import numpy as np

from assistant.recipes import picture, recipes
from fixtures.recipes import first_guesses
from vision.scanner import Scanner

TARGET = 0.8


def write_contact_sheet(path, seed, columns=14, tile_px=128):
    tiles = [picture(recipe, seed, tile_px) for recipe in recipes().values()]
    for tile, word in zip(tiles, recipes(), strict=True):
        cv2.putText(tile, word, (2, 11), cv2.FONT_HERSHEY_SIMPLEX, 0.4, 90)
    tiles += [np.full_like(tiles[0], 255)] * (-len(tiles) % columns)
    cv2.imwrite(path, np.vstack([np.hstack(tiles[n : n + columns]) for n in range(0, len(tiles), columns)]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="default: all")
    parser.add_argument(
        "--first-seed", type=int, default=10_000, help="seeds below this were used for tuning"
    )
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--sheet", metavar="PNG", help="only write a contact sheet")
    options = parser.parse_args()
    if options.sheet:
        write_contact_sheet(options.sheet, options.first_seed)
        return
    scanner, seeds = Scanner(), range(options.first_seed, options.first_seed + options.seeds)
    shares = []
    for word in options.words or recipes():
        guesses = first_guesses(scanner, recipes()[word], seeds)
        shares.append(guesses.pop(word, 0) / len(seeds))
        if guesses:
            print(
                f"{word}: {shares[-1]:.0%}; also", ", ".join(f"{other} {n}" for other, n in guesses.items())
            )
    passed = sum(share >= TARGET for share in shares)
    print(
        f"{passed} of {len(shares)} recipes reach {TARGET:.0%};"
        f" mean {np.mean(shares):.1%}, lowest {min(shares):.0%}"
    )


if __name__ == "__main__":
    main()
