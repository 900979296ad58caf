"""The clues of the two decks that suit young children."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from assistant.decks.categories import Category
from assistant.decks.own_words import Entry


def easy_words() -> tuple[str, ...]:
    """Returns the easy words for the modes in which the AI guesses."""
    return tuple(_lists()["cards"])


def easy_classic_deck() -> tuple[Entry, ...]:
    return tuple(Entry(word, category) for category in Category for word in _lists()["classic"][category])


@cache
def _lists() -> Any:
    text = (files(__package__) / "easy.yaml").read_text(encoding="utf-8")
    return yaml.load(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
