"""What somebody gets from a glance at a drawing: what kind of thing it is, how finished and how clear.

A kind or a part is told when the words that have it are likely enough, taken together. No word is named.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import yaml

from models.sketch.normalise import Image
from models.sketch.vocabulary import shipped_word
from vision.describe.colours import main_colours
from vision.describe.wording import listed
from vision.guessing.scanner import Candidates
from vision.ink.subject import Subject
from vision.results import Clarity, Guess, Recognition

# Lower tells more, and more of it wrongly.
LIKELY = 0.75
# All that can be said of a drawing with no kind and no plain outline.
UNEVEN = "uneven"
_MOST_PARTS = 2
# Each is said from this length of line on, in sides of the drawing.
_FINISHES = {"very detailed": 7.0, "fairly detailed": 4.2, "a simple outline": 2.2, "only a few lines": 0.0}
# These have a front and a side, so one that is long and lopsided is seen from the side.
_WITH_A_SIDE = ("some animal", "some vehicle")
# Of its own area, an outline that shares less than this with its mirror image is lopsided.
_LOPSIDED = 0.8
_OUTLINE_PIXELS = 64

Headings = Mapping[str, frozenset[str]]


@dataclass(frozen=True)
class Traits:
    """The words under each heading of traits.yaml. The broad kinds follow the others."""

    kinds: Headings
    parts: Headings


@dataclass(frozen=True)
class Glance:
    kind: str | None
    outline: str | None
    parts: tuple[str, ...]
    finish: str
    clarity: Clarity

    def __str__(self) -> str:
        outline = f", {self.outline}" if self.outline else ""
        thing = f"looks like {self.kind}{outline}" if self.kind else f"something {self.outline or UNEVEN}"
        parts = f", with {listed(self.parts)}" if self.parts else ""
        return f"{thing}{parts}; {self.finish}; {self.clarity.in_words}"


@cache
def traits() -> Traits:
    text = Path(__file__).with_name("traits.yaml").read_bytes()
    found = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    kinds, parts = (
        {heading: frozenset(words.split(", ")) for heading, words in found[group].items()}
        for group in ("kinds", "parts")
    )
    for heading, broad in found["broad kinds"].items():
        kinds[heading] = frozenset(broad["words"].split(", ")).union(
            *(kinds[kind] for kind in broad["kinds"])
        )
    return Traits(kinds, parts)


def glance_at(recognition: Recognition, candidates: Candidates) -> Glance:
    """The recognition must hold a drawing."""
    assert recognition.subject and recognition.outputs
    chances = candidates.chances(recognition.outputs).tolist()
    return glance(recognition.subject, dict(zip(candidates.words, chances, strict=True)))


def glance(subject: Subject, chances: Mapping[str, float]) -> Glance:
    """`chances` are the recognizer's, for every word that it may guess."""
    best = max(chances, key=chances.__getitem__)
    guessed = {best, *best.split()}

    def likely(headings: Headings) -> list[str]:
        return [
            heading
            for heading, words in headings.items()
            if sum(chances.get(word, 0) for word in words) >= LIKELY
            and guessed.isdisjoint(map(shipped_word, heading.split()))
        ]

    kind = next(iter(likely(traits().kinds)), None)
    return Glance(
        kind,
        _outline(subject.lines[subject.box], kind),
        tuple(likely(traits().parts)[:_MOST_PARTS]),
        _finish(subject),
        Guess(best, chances[best]).clarity,
    )


def _outline(ink: Image, kind: str | None) -> str | None:
    """Returns the drawing's build, or None if it has no plain one."""
    hull = cv2.convexHull(cv2.findNonZero(ink))
    _, _, width, height = cv2.boundingRect(hull)
    _, sides, _ = cv2.minAreaRect(hull)
    area = cv2.contourArea(hull)
    if kind in _WITH_A_SIDE:
        return "side on" if width > 1.15 * height and _symmetry(ink) < _LOPSIDED else None
    if max(sides) > 2.5 * min(sides):
        return (
            "tall and thin"
            if height > 2 * width
            else "long and flat"
            if width > 2 * height
            else "long and slanting"
        )
    build = "tall" if height > 1.4 * width else "wide" if width > 1.4 * height else None
    corners = len(cv2.approxPolyDP(hull, 0.025 * cv2.arcLength(hull, True), True))
    forms = {"tapering": corners == 3, "boxy": area > 0.85 * sides[0] * sides[1], "rounded": corners > 5}
    is_solid = _filled(ink).mean() * ink.size > 0.8 * area
    form = next((form for form, fits in forms.items() if fits and is_solid), None)
    return " and ".join(filter(None, [build, form])) or None


def _filled(ink: Image) -> Image:
    """Returns the drawing's silhouette, small, and true where it is solid."""
    small = cv2.resize(ink, (_OUTLINE_PIXELS,) * 2, interpolation=cv2.INTER_AREA) > 0
    closed = cv2.morphologyEx(np.pad(small, 4).astype(np.uint8), cv2.MORPH_CLOSE, np.ones((7, 7)))
    contours, _ = cv2.findContours(closed, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return np.asarray(cv2.fillPoly(closed, contours, (1,))[4:-4, 4:-4] > 0)


def _symmetry(ink: Image) -> float:
    filled = _filled(ink)
    return float((filled & filled[:, ::-1]).sum() / filled.sum())


def _finish(subject: Subject) -> str:
    colours = (
        listed(main_colours(subject.picture, subject.mask)[:2]) if subject.fill or subject.colour else ""
    )
    if subject.fill:
        return f"coloured in, mostly {colours}" if colours else "filled in"
    finish = next(said for said, least in _FINISHES.items() if subject.length >= least)
    return f"{finish}, in {colours}" if colours else finish
