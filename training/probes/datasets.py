"""The models' outputs that the probes are fitted on, cached on disk. None is from a reported set."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

import cv2
import numpy as np
from numpy.random import default_rng
from PIL import ImageFont

from models.errors import Problem
from models.sketch.normalise import Image, pen_path
from models.sketch.vocabulary import general_words
from training.simulated.handwriting import PLACES, captioned, written
from training.sketch.drawings import Drawing, ink_strokes
from training.weighing import pictures
from vision.guessing.scanner import Scanner
from vision.ink.lettering import rows_of_marks
from vision.ink.subject import Subject
from vision.masks import grown

# Each array has a row for each drawing.
Columns = dict[str, Image]

_TURNED_SHARE = 0.25


def cached(file: Path, rows: Iterable[dict[str, object]]) -> Columns:
    """Returns the rows as columns. They are not gone through if the file is there."""
    if not file.is_file():
        every = list(rows)
        file.parent.mkdir(parents=True, exist_ok=True)
        columns = {name: np.array([row[name] for row in every]) for name in every[0]}
        np.savez(file, allow_pickle=False, **columns)
    with np.load(file) as kept:
        return dict(kept)


def all_ways_up(labelled: pictures.Labelled, scanner: Scanner) -> Iterator[dict[str, object]]:
    """Yields what both models make of each picture after 0 to 3 quarter turns."""
    for subject, word in pictures.subjects(labelled):
        turned = [scanner.outputs_of(subject.turned(turns)) for turns in range(4)]
        chances = np.array([scanner.candidates.chances(outputs) for outputs in turned])
        logits, features = scanner.network.look_all_ways_up(subject.path)
        yield {
            "embeddings": np.concatenate([outputs.embedding for outputs in turned]),
            "confidence": chances.max(axis=1),
            "is_right": chances.argmax(axis=1) == scanner.candidates.words.index(word),
            "logits": logits,
            "features": features,
            "word": word,
        }


def network_all_ways_up(drawings: Sequence[Drawing], scanner: Scanner) -> Iterator[dict[str, object]]:
    for drawing in drawings:
        yield {"features": scanner.network.look_all_ways_up(pen_path(ink_strokes(drawing.strokes)))[1]}


def captions(drawings: Sequence[Drawing], fonts: Path, scanner: Scanner) -> Iterator[dict[str, object]]:
    """Yields a written word for each drawing: alone or with it, and its own word or another."""
    random = default_rng(6)
    hands = _hands(fonts)

    def labelled() -> pictures.Labelled:
        for drawing in drawings:
            others = drawings[int(random.integers(len(drawings)))].word, random.choice(general_words())
            word = str(random.choice([drawing.word, *others]))
            letters = written(word, hands[random.integers(len(hands))], random)
            place = str(random.choice(["alone", *PLACES]))
            yield captioned(ink_strokes(drawing.strokes, 500), letters, place, random), word

    return _sometimes_turned(labelled(), random, scanner)


def short_words(count: int, fonts: Path, scanner: Scanner) -> Iterator[dict[str, object]]:
    """Yields the writing that is most like a drawing: a few letters alone, often in a broad pen."""
    random, hands = default_rng(8), _hands(fonts)

    def labelled() -> pictures.Labelled:
        for word in random.choice([word for word in scanner.candidates.words if len(word) < 5], count):
            letters = np.pad(written(word, hands[random.integers(len(hands))], random), 30)
            yield ~grown(cv2.resize(letters, None, fx=2, fy=2), random.uniform(1, 9)), word

    return _sometimes_turned(labelled(), random, scanner)


def lookalikes(drawings: Sequence[Drawing], count: int, scanner: Scanner) -> Iterator[dict[str, object]]:
    """Yields what might pass for writing: rows of wheels, windows and the like, and scribbles."""
    random = default_rng(7)
    rows = (
        subject.without(subject.ink & ~row)
        for subject, word in pictures.subjects(pictures.doodles(drawings, random))
        if word != "stop sign"
        for row in rows_of_marks(subject.mask)[:1]
    )
    scribbles = (subject for subject, _ in pictures.subjects(pictures.scribbles(count // 8, random)))
    for subject in chain(islice(rows, count), scribbles):
        yield _row(subject, scanner)


def _hands(fonts: Path) -> list[ImageFont.FreeTypeFont]:
    if not (files := sorted(fonts.glob("*.[ot]tf"))):
        raise Problem(f"{fonts} holds no .ttf or .otf font.")
    return [ImageFont.truetype(file, 80) for file in files]


def _sometimes_turned(
    labelled: pictures.Labelled, random: np.random.Generator, scanner: Scanner
) -> Iterator[dict[str, object]]:
    for subject, _ in pictures.subjects(labelled):
        turns = int(random.integers(1, 4)) if random.random() < _TURNED_SHARE else 0
        yield _row(subject.turned(turns), scanner)


def _row(subject: Subject, scanner: Scanner) -> dict[str, object]:
    outputs = scanner.outputs_of(subject)
    assert outputs.embedding is not None
    return {"embeddings": outputs.embedding[0], "features": outputs.features[0]}
