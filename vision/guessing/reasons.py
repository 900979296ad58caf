"""Which part of a drawing counted most for a guess: the one that it suffers most without."""

from collections.abc import Iterator

import cv2
import numpy as np

from models.sketch.normalise import Image
from models.sketch.vocabulary import Vocabulary
from vision.describe.colours import main_colours
from vision.describe.pieces import named_pieces, place_of
from vision.guessing.outputs import outputs_of
from vision.guessing.scanner import Candidates, Scanner
from vision.ink.subject import Subject
from vision.masks import Mask
from vision.results import Explanation

# Of the ink. Less is not worth a mention, and more is not a part.
_SMALLEST_PART, _LARGEST_PART = 0.05, 0.6
# Left, top, right and bottom, in shares of the drawing.
_ZONES = ((0, 0, 1, 0.36), (0, 0.64, 1, 1), (0, 0, 0.36, 1), (0.64, 0, 1, 1), (0.27, 0.27, 0.73, 0.73))
_MOST_SHAPES = 3


def explain(subject: Subject, word: str, scanner: Scanner) -> Explanation:
    """Returns the part that counts most for `word`.

    Only the sketch network is asked if this was its own guess too, since it answers ten times as fast.
    """
    quick = Candidates(Vocabulary(), has_siglip=False)
    is_its_own = quick.guesses(outputs_of(subject, scanner.network, None))[0].word == word
    candidates, tower = (quick, None) if is_its_own else (scanner.candidates, scanner.tower)

    def belief(ink: Mask) -> float:
        left = subject.without(~ink)
        chance = candidates.chances(outputs_of(left, scanner.network, tower))[candidates.words.index(word)]
        return float(np.log((chance + 1e-4) / (1 - chance + 1e-4)))

    whole, ink = belief(subject.mask), cv2.countNonZero(subject.mask)
    losses = []
    for name, part in _parts(subject):
        if _SMALLEST_PART < (share := cv2.countNonZero(part) / ink) < _LARGEST_PART:
            losses.append(((whole - belief(subject.mask & ~part)) / np.sqrt(share), name, part))
    _, reason, part = max([(0.0, "its shape as a whole", subject.mask), *losses], key=lambda each: each[0])
    left, top, width, height = cv2.boundingRect(part)
    region = np.array([left, top, left + width, top + height]) / (part.shape[::-1] * 2)
    return Explanation(tuple(region.round(3).tolist()), reason)


def _parts(subject: Subject) -> Iterator[tuple[str, Image]]:
    for name, area in named_pieces(subject.lines)[:_MOST_SHAPES]:
        yield f"the {name} {place_of(area, subject.mask)}", area & subject.mask
    left, top, width, height = cv2.boundingRect(subject.mask)
    for zone in _ZONES:
        x, y, right, bottom = (np.array(zone) * ((width, height) * 2) + (left, top) * 2).astype(int)
        area = np.zeros_like(subject.mask)
        area[y:bottom, x:right] = 255
        colours = main_colours(subject.picture, area & subject.mask) if subject.colour else []
        noun = f"{colours[0]} part" if colours else "part" if subject.fill else "lines"
        yield f"the {noun} {place_of(area, subject.mask)}", area & subject.mask
