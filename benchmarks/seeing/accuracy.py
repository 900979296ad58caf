"""The weighing of the two models on real people's drawings, taken as they are shown: new words and all."""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from assistant.decks import printed_deck
from fixtures.data import shared_data
from models.sketch.vocabulary import Vocabulary, general_words
from training.siglip_adapter.reserved import reserved_words
from training.sketch.drawings import read_drawings
from training.weighing import pictures
from training.weighing.cache import cached_dataset
from vision.guessing import taught
from vision.guessing.scanner import Candidates, Scanner
from vision.pictures import load_picture
from vision.results import Certainty

WIDE = Vocabulary(general=general_words())
# Every sixth photograph was looked at while ink finding was written, so it is not reported on.
LOOKED_AT = 6
DOODLES_A_WORD = 20


def valid_doodles(rounds):
    drawings = read_drawings([shared_data() / "drawings" / "quickdraw-valid.ndjson.gz"])
    return pictures.doodles(pictures.in_rounds(drawings, rounds), np.random.default_rng(0))


def real_drawings(keep, every):
    folder = shared_data() / "drawings"

    def doodles():
        yield from valid_doodles(DOODLES_A_WORD // every)

    def files(paths):
        return ((load_picture(path), path.parent.name) for path in paths)

    houses = [path for index, path in enumerate(sorted(folder.glob("photos/*/*"))) if index % LOOKED_AT]
    return {
        "photographed houses": cached_dataset(files(houses), keep / "houses.npz"),
        "new words": cached_dataset(files(sorted(folder.glob("new-words/*/*"))), keep / "new-words.npz"),
        "TU-Berlin": cached_dataset(
            files(sorted(folder.glob("tu-berlin/*/*"))[::every]), keep / f"tu-berlin-{every}.npz"
        ),
        "Quick, Draw!": cached_dataset(doodles(), keep / f"quickdraw-{every}.npz"),
    }


def one_by_one(drawings, has_siglip=True):
    for row in range(len(drawings.words)):
        outputs = drawings[row : row + 1].outputs
        yield outputs if has_siglip else replace(outputs, embedding=None)


def guesses_at(drawings, vocabulary, has_siglip=True, **options):
    candidates = Candidates(vocabulary, has_siglip, **options)
    return [candidates.guesses(outputs) for outputs in one_by_one(drawings, has_siglip)]


def firsts(guesses):
    return np.array([each[0].word for each in guesses])


def report(label, guesses, drawings):
    """A drawing that was refused counts as wrong."""
    count, hits = len(guesses) + drawings.refused, firsts(guesses) == drawings.words
    three = sum(
        word in [guess.word for guess in each[:3]] for each, word in zip(guesses, drawings.words, strict=True)
    )
    confidence = np.array([each[0].confidence for each in guesses])
    error = np.abs(np.bincount((confidence * 10).astype(int), hits - confidence)).sum() / len(hits)
    said = {level: np.array([each[0].certainty is level for each in guesses]) for level in Certainty}
    levels = ", ".join(
        f"{level} {rows.mean():.1%} (right {hits[rows].mean():.0%})"
        for level, rows in said.items()
        if rows.any()
    )
    print(
        f"  {label}: first {hits.sum() / count:.1%}, top 3 {three / count:.1%}\n"
        f"      confidence off by {error:.1%}; "
        f"wrong above 0.5: {np.sum(~hits & (confidence > 0.5))}; {levels}"
    )


def report_known_words(name, drawings):
    print(f"{name}: {len(drawings.words) + drawings.refused}, of which {drawings.refused} refused")
    both, wide = guesses_at(drawings, Vocabulary()), guesses_at(drawings, WIDE)
    report("both models", both, drawings)
    report("the network alone", guesses_at(drawings, Vocabulary(), has_siglip=False), drawings)
    report(f"among {len(WIDE.words)} words", wide, drawings)
    print(f"  first guesses that the general words change: {np.mean(firsts(both) != firsts(wide)):.1%}")


def report_unlearnt_words(sets):
    new, sketches, doodles = sets["new words"], sets["TU-Berlin"], sets["Quick, Draw!"]
    listed = Vocabulary().joined_by(new.words.tolist())
    print(
        f"Words that the network never learnt: {', '.join(np.unique(new.words))}, {len(new.words)} sketches"
    )
    report("listed with the 345", guesses_at(new, listed), new)
    report("as a general word", guesses_at(new, WIDE), new)
    print(
        f"  doodles taken when listed: {np.isin(firsts(guesses_at(doodles, listed)), new.words).mean():.2%}"
    )
    hidden = reserved_words()
    for name, drawings in (("TU-Berlin", sketches), ("Quick, Draw!", doodles)):
        theirs = drawings[np.isin(drawings.words, hidden)]
        hits = firsts(guesses_at(theirs, Vocabulary(), unlearnt=hidden)) == theirs.words
        count = len(set(theirs.words))
        print(f"  {name}, {count} words hidden from both classifiers: {hits.mean():.1%} of {len(hits)}")


def report_taught_words(sets):
    """Each word is taught under a name that means nothing. Only the new words are new to the network."""
    sketches, random = sets["TU-Berlin"], np.random.default_rng(0)
    others = {"sketches": sketches, "doodles": sets["Quick, Draw!"], "houses": sets["photographed houses"]}
    for has_siglip in (True, False):
        for name, rounds in (("new words", 7), ("TU-Berlin", 1), ("photographed houses", 7)):
            drawings, hits, taken = sets[name], [], {kind: [] for kind in others}
            for word in np.repeat(np.unique(drawings.words), rounds):
                theirs = drawings[random.permutation(np.flatnonzero(drawings.words == word))]
                prints = [
                    taught.fingerprints(each, taught.fitted()) for each in one_by_one(theirs[:5], has_siglip)
                ]
                options = {"has_siglip": has_siglip, "examples": {"Zzyzx": np.concatenate(prints)}}
                hits += list(firsts(guesses_at(theirs[5:], Vocabulary(), **options)) == "Zzyzx")
                for kind, rest in others.items():
                    rows = random.permutation(np.flatnonzero(rest.words != word))[:60]
                    taken[kind] += list(firsts(guesses_at(rest[rows], Vocabulary(), **options)) == "Zzyzx")
            losses = ", ".join(
                f"{np.mean(each):.1%} of {len(each)} {kind}" for kind, each in taken.items() if each
            )
            models = "both models" if has_siglip else "the network alone"
            print(f"Taught with five, {name}, {models}: {np.mean(hits):.1%} of {len(hits)}; takes {losses}")


def report_network_alone():
    """It is quick enough for every doodle."""
    scanner = Scanner()
    hits = [
        [guess.word for guess in scanner.scan(picture).guesses[:1]] == [word]
        for picture, word in valid_doodles(DOODLES_A_WORD)
    ]
    print(f"Quick, Draw!, the network alone: first {np.mean(hits):.1%} of {len(hits)}")


def measure(every=1, keep=None):
    with tempfile.TemporaryDirectory() as scratch:
        sets = real_drawings(keep or Path(scratch), every)
    for name in ("photographed houses", "TU-Berlin", "Quick, Draw!"):
        report_known_words(name, sets[name])
    deck = Vocabulary(printed_deck())
    dealt = sets["Quick, Draw!"][np.isin(sets["Quick, Draw!"].words, deck.words)]
    report(f"{len(dealt.words)} of the deck's words, among those", guesses_at(dealt, deck), dealt)
    report_unlearnt_words(sets)
    report_taught_words(sets)
    if every > 1:
        report_network_alone()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="use every nth doodle and TU-Berlin sketch")
    parser.add_argument("--keep", type=Path, help="a folder for both models' outputs, reused if there")
    cv2.setNumThreads(1)
    measure(**vars(parser.parse_args()))
