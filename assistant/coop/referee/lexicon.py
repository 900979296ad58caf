"""The referee's word lists, and how a spoken word is looked up in them."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from models.sketch.vocabulary import known_word, synonyms

Phrase = tuple[str, ...]

_IRREGULAR = {"teeth": "tooth", "feet": "foot", "mice": "mouse", "geese": "goose", "children": "child"}
_PLURAL_ENDINGS = (
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ves", "f"),
    ("ves", "fe"),
    ("men", "man"),
    ("ae", "a"),
)
WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")


@dataclass(frozen=True)
class Lexicon:
    things: frozenset[str]
    # These name a thing only where they stand as nouns: "a saw", but not "I saw".
    nouns: frozenset[str]
    shapes: frozenset[str]
    fair: frozenset[str]
    misheard: frozenset[str]
    letters: frozenset[str]
    sayings: tuple[Phrase, ...]
    asides: tuple[Phrase, ...]
    compounds: tuple[Phrase, ...]


@cache
def lexicon() -> Lexicon:
    folder = files("assistant.coop.referee")
    own = yaml.safe_load(folder.joinpath("words.yaml").read_text(encoding="utf-8"))
    derived = [
        line for line in folder.joinpath("things.txt").read_text("utf-8").splitlines() if line[0] != "#"
    ]

    def words(*keys: str) -> frozenset[str]:
        return frozenset(word for key in keys for word in own[key].split())

    def phrases(text: str) -> tuple[Phrase, ...]:
        return tuple(phrase(part) for part in text.split(","))

    return Lexicon(
        things=words("things") | {word for word in derived if word[0] != "?"} - words("nouns"),
        nouns=words("nouns") | {word[1:] for word in derived if word[0] == "?"} - words("things"),
        shapes=words("shapes"),
        fair=words("shapes", "places", "talk"),
        misheard=words("misheard"),
        letters=words("letters"),
        sayings=phrases(own["sayings"]),
        asides=phrases(own["asides"]),
        compounds=phrases(own["compounds"]),
    )


def names_of(clues: Iterable[str]) -> set[Phrase]:
    names = {phrase(name) for clue in clues for name in (clue, *synonyms(known_word(clue) or clue))} - {()}
    # "hot dog" is also written "hotdog".
    return names | {("".join(name),) for name in names}


def phrase(text: str) -> Phrase:
    return tuple(WORD.findall(text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")))


def forms(word: str) -> frozenset[str]:
    """Returns the word, and whatever it could be the plural or the possessive of."""
    word = word.removesuffix("'s")
    stems = {word.removesuffix(ending) + stem for ending, stem in _PLURAL_ENDINGS if word.endswith(ending)}
    if word.endswith("ss"):
        stems = set()
    elif word.endswith("es") and not word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        stems.discard(word[:-2])
    return frozenset({word, _IRREGULAR.get(word, word), *(stem for stem in stems if len(stem) > 2)})


def is_among(word: str, words: Container[str]) -> bool:
    return any(form in words for form in forms(word))
