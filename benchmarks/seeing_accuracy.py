"""How often the guess is right: on image files, in simulated photographs, and on blanks and scribbles."""

import argparse
from dataclasses import replace

import cv2
import numpy as np

from assistant.decks import cards
from fixtures.data import shared_data
from fixtures.drawings import right
from models.sketch.drawings import hold_out, read_drawings
from vision.pictures import load_picture
from vision.reading import read_picture
from vision.results import Certainty, Scan
from vision.scanner import Scanner
from vision.simulated.files import image_file, scribbled
from vision.simulated.scenes import photograph


def report_calibration(scans, words):
    firsts = [(scan.guesses[0], word) for scan, word in zip(scans, words, strict=True) if scan.guesses]
    confidence = np.array([guess.confidence for guess, _ in firsts])
    hits = np.array([guess.word == word for guess, word in firsts])
    bins = (confidence * 10).astype(int)
    error = np.abs(np.bincount(bins, hits - confidence)).sum() / len(hits)
    print(f"  calibration error (10 bins): {error:.1%}")
    for certainty in Certainty:
        said = np.array([guess.certainty is certainty for guess, _ in firsts])
        print(
            f"  {certainty}: {said.mean():.1%} of drawings, right {hits[said].sum() / max(said.sum(), 1):.1%}"
        )


def measure(every=1, photographs=690, held_out=False):
    folder = shared_data() / "drawings"
    if held_out:
        drawings = hold_out(read_drawings([folder / "quickdraw-train.ndjson.gz"]))[1]
    else:
        drawings = read_drawings([folder / "quickdraw-valid.ndjson.gz"])
    drawings = sorted(drawings, key=lambda drawing: drawing.word)[::every]
    random = np.random.default_rng(0)
    scanner, deck = Scanner(), Scanner(word for card in cards() for word in (card.red, card.blue))
    scans, deck_scans, words = [], [], [drawing.word for drawing in drawings]
    for drawing in drawings:
        reading = read_picture(load_picture(image_file(drawing.strokes, random)))
        scans.append(replace(scanner.guess(reading), ink=None))
        if drawing.word in deck.words:
            deck_scans.append(replace(deck.guess(reading), ink=None))
    print(f"Quick, Draw!, {len(scans)}: first {right(scans, words):.1%}, top 3 {right(scans, words, 3):.1%}")
    report_calibration(scans, words)
    deck_words = [word for word in words if word in deck.words]
    print(f"Deck's words, {len(deck_scans)}: first {right(deck_scans, deck_words):.1%}")
    report_calibration(deck_scans, deck_words)

    if not held_out:
        files = sorted((folder / "tu-berlin").glob("*/*.png"))[::every]
        seen, names = (
            [scanner.scan(load_picture(file)) for file in files],
            [file.parent.name for file in files],
        )
        print(f"TU-Berlin, {len(files)}: first {right(seen, names):.1%}, top 3 {right(seen, names, 3):.1%}")

    first_seed = 500_000 if held_out else 100_000
    chosen = range(0, len(drawings), max(len(drawings) // photographs, 1))
    seen = [scanner.scan(photograph(drawings[index].strokes, first_seed + index)) for index in chosen]
    names = [words[index] for index in chosen]
    clean = right([scans[index] for index in chosen], names)
    print(f"Simulated photographs, {len(seen)}: first {right(seen, names):.1%}, against {clean:.1%} clean")

    count = max(len(chosen) // 2, 1)
    guessed = sum(bool(scanner.scan(photograph(None, 7 * first_seed + n)).guesses) for n in range(count))
    print(f"Simulated blank boards given a guess: {guessed} of {count}")
    for name, each in (("all words", scanner), ("the deck", deck)):
        scribbles: list[Scan] = [
            each.scan(load_picture(image_file(scribbled(random), random))) for _ in range(count)
        ]
        no_idea = np.mean([all(g.certainty is Certainty.NO_IDEA for g in scan.guesses) for scan in scribbles])
        print(f'Generated scribbles given "no idea", {name}: {no_idea:.1%} of {count}')


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="use only every nth drawing")
    parser.add_argument("--photographs", type=int, default=690)
    parser.add_argument("--held-out", action="store_true", help="use training's held-out slice, for tuning")
    cv2.setNumThreads(1)
    measure(**vars(parser.parse_args()))
