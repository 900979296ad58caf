"""The words that can be guessed, and the other ways people say them. Imports nothing heavy."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

WORDS_FILE = Path(__file__).with_name("words.csv")
GENERAL_WORDS_FILE = Path(__file__).with_name("general_words.csv")
UNLIKELY_CLUES_FILE = Path(__file__).with_name("unlikely_clues.txt")
NEAR_MISSES_FILE = Path(__file__).with_name("near_misses.txt")
_ARTICLE = re.compile(r"^(?:(?:an?|the|some|my)\s+)?(?:pair of\s+)?")
_NEEDS_NO_ARTICLE = re.compile(
    r"(?:an?|the|some|my|y?our|his|her|their)\s|.*['\N{RIGHT SINGLE QUOTATION MARK}]s\s"
)


class _Names(NamedTuple):
    said_as: str
    others: tuple[str, ...]


@cache
def _listed_in(path: Path) -> dict[str, _Names]:
    with path.open(encoding="utf-8", newline="") as file:
        return {
            row["word"]: _Names(row["said as"], tuple(filter(None, row["other names"].split(";"))))
            for row in csv.DictReader(file)
        }


@cache
def _names() -> dict[str, _Names]:
    return _listed_in(WORDS_FILE) | _listed_in(GENERAL_WORDS_FILE)


@cache
def words() -> tuple[str, ...]:
    """The 345 that the sketch network learnt."""
    return tuple(_listed_in(WORDS_FILE))


@cache
def general_words() -> tuple[str, ...]:
    """Other drawable things, which only SigLIP can name."""
    return tuple(_listed_in(GENERAL_WORDS_FILE))


def words_listed_in(path: Path) -> list[list[str]]:
    """Returns the comma-separated words of each line that is not a comment."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.split(", ") for line in lines if line and not line.startswith("#")]


def unlikely_clues() -> set[str]:
    return {word for line in words_listed_in(UNLIKELY_CLUES_FILE) for word in line}


def with_article(word: str) -> str:
    if word in _names() and _names()[word].said_as:
        return _names()[word].said_as
    if word not in _names() and (word[:1].isupper() or _NEEDS_NO_ARTICLE.match(word)):
        return word
    return f"{'an' if word.lower().startswith(tuple('aeiou')) else 'a'} {word}"


def spoken(word: str) -> str:
    return _ARTICLE.sub("", with_article(word))


def synonyms(word: str) -> tuple[str, ...]:
    if word not in _names():
        return ()
    names = dict.fromkeys((spoken(word).lower(), *_names()[word].others))
    return tuple(name for name in names if name != word.lower())


def known_word(text: str) -> str | None:
    """The network's word for `text`, whatever its case, spacing, article or number."""
    # A glass is not one of a pair of glasses, nor is "short" a garment.
    if _key(text) in ("glass", "short", "pant", "spec"):
        return None
    return _looked_up(text, _word_by_key(WORDS_FILE))


def shipped_word(text: str) -> str | None:
    """The same, among the general words too."""
    return known_word(text) or _looked_up(text, _word_by_key(GENERAL_WORDS_FILE))


@dataclass(frozen=True)
class Vocabulary:
    """What one game can guess."""

    # The network's words or a list of the user's, and a deck's: any of them is as likely as another.
    named: tuple[str, ...] = field(default_factory=words)
    # Each is far less likely, so that there can be a thousand of them at little cost to the rest.
    general: tuple[str, ...] = ()
    taught: tuple[str, ...] = ()

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.named, *self.general, *self.taught)))

    def known(self, text: str) -> str | None:
        """The word that a guess of `text` would be. A dog called Biscuit, once taught, is not a cookie."""
        own, by_meaning = self._indexes
        return own.get(_key(text)) or by_meaning.get(shipped_word(text) or "") or _looked_up(text, own)

    def joined_by(self, more: Iterable[str]) -> "Vocabulary":
        """A general word gives way to the new word that means the same, as the user spelt it."""
        by_meaning: dict[str, str] = {}
        for word in (*self.named, *more):
            by_meaning.setdefault(shipped_word(word) or _key(word), known_word(word) or word)
        general = tuple(word for word in self.general if word not in by_meaning)
        return replace(self, named=tuple(by_meaning.values()), general=general)

    @cached_property
    def _indexes(self) -> tuple[dict[str, str], dict[str, str]]:
        own = [word for word in self.words if word not in _names()]
        by_meaning = {shipped_word(word) or word: word for word in own if word not in self.taught}
        return {_key(word): word for word in own}, by_meaning | {w: w for w in self.words if w in _names()}


def _looked_up(text: str, word_by_key: Mapping[str, str]) -> str | None:
    key = _key(text)
    forms = [key, key + "s", key + "es"] if len(key) > 2 else [key]
    for plural, singular in (("s", ""), ("es", ""), ("ies", "y"), ("men", "man")):
        if key.endswith(plural):
            forms.append(key.removesuffix(plural) + singular)
    return next((word_by_key[form] for form in forms if form in word_by_key), None)


@lru_cache(16_384)
def _key(text: str) -> str:
    """Returns the letters and digits alone, with their accents and vowel signs, and no article."""
    bare = _ARTICLE.sub("", unicodedata.normalize("NFC", text.casefold().strip()))
    return "".join(each for each in bare if each.isalnum() or _is_sounded_mark(each))


def _is_sounded_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M" and "SELECTOR" not in unicodedata.name(character)


@cache
def _word_by_key(path: Path) -> dict[str, str]:
    others = {_key(name): word for word in _listed_in(path) for name in synonyms(word)}
    return others | {_key(word): word for word in _listed_in(path)}
