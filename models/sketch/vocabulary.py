"""The words that the network knows, and the other ways people say them. Imports nothing heavy."""

import csv
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

WORDS_FILE = Path(__file__).with_name("words.csv")
_ARTICLE = re.compile(r"^(?:(?:an?|the|some|my)\s+)?(?:pair of\s+)?")


class _Names(NamedTuple):
    said_as: str
    others: tuple[str, ...]


@cache
def _names() -> dict[str, _Names]:
    with WORDS_FILE.open(encoding="utf-8", newline="") as file:
        return {
            row["word"]: _Names(row["said as"], tuple(filter(None, row["other names"].split(";"))))
            for row in csv.DictReader(file)
        }


@cache
def words() -> tuple[str, ...]:
    return tuple(_names())


def with_article(word: str) -> str:
    said_as = _names()[word].said_as if word in _names() else ""
    return said_as or f"{'an' if word.lower().startswith(tuple('aeiou')) else 'a'} {word}"


def spoken(word: str) -> str:
    return _ARTICLE.sub("", with_article(word))


def synonyms(word: str) -> tuple[str, ...]:
    if word not in _names():
        return ()
    names = dict.fromkeys((spoken(word).lower(), *_names()[word].others))
    return tuple(name for name in names if name != word.lower())


def known_word(text: str) -> str | None:
    """The network's word for `text`, whatever its case, spacing, article or number."""
    key = _key(text)
    forms = [key, key + "s", key + "es"] if len(key) > 2 else [key]
    for plural, singular in (("s", ""), ("es", ""), ("ies", "y"), ("men", "man")):
        if key.endswith(plural):
            forms.append(key.removesuffix(plural) + singular)
    # A glass is not one of a pair of glasses, nor is "short" a garment.
    if key in ("glass", "short", "pant", "spec"):
        return None
    return next((_word_by_key()[form] for form in forms if form in _word_by_key()), None)


def _key(text: str) -> str:
    return re.sub(r"[\W_]", "", _ARTICLE.sub("", text.casefold().strip()))


@cache
def _word_by_key() -> dict[str, str]:
    others = {_key(name): word for word in words() for name in synonyms(word)}
    return others | {_key(word): word for word in words()}
