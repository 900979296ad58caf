"""How often each recipe, drawn from its words, is the scanner's first guess of 345."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import yaml

from assistant.coop.recipes import picture, recipes
from assistant.coop.recipes.language import parse_recipe
from fixtures.recipes import first_guesses
from vision.guessing.scanner import Scanner

TARGET = 0.8


def dropped_recipes():
    book = yaml.safe_load(Path(__file__).with_name("recipes_dropped.yaml").read_text(encoding="utf-8"))
    return {word: parse_recipe(word, lines) for word, lines in book.items()}


def report(name, shares):
    if shares:
        passed = f"{sum(share >= TARGET for share in shares)} of {len(shares)} reach {TARGET:.0%}"
        print(f"Recipes {name}: {passed}; mean {np.mean(shares):.1%}, lowest {min(shares):.0%}")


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
    shares = {}
    for word, recipe in {**recipes(), **dropped_recipes()}.items():
        if word in options.words or not options.words:
            guesses = first_guesses(scanner, recipe, seeds)
            shares[word] = guesses.pop(word, 0) / len(seeds)
            if guesses:
                print(
                    f"{word}: {shares[word]:.0%}; also", ", ".join(f"{one} {n}" for one, n in guesses.items())
                )
    report("dealt", [share for word, share in shares.items() if word in recipes()])
    report("written, with those that were dropped", list(shares.values()))


if __name__ == "__main__":
    main()
