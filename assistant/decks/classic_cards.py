"""The project's own Classic deck, and dealing from it or from anyone else's."""

import csv
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from random import Random

from assistant.decks.categories import Category
from assistant.decks.own_words import Entry

# A category this large is a deck in itself, and starts again when it is used up. A smaller one borrows from
# the other categories first, since a family would notice its few words coming round.
FULL_CATEGORY_WORDS = 100


@cache
def classic_cards() -> tuple[tuple[Entry, ...], ...]:
    """Returns the shipped cards. Each has a word for each category, in the categories' order."""
    rows = csv.DictReader((files(__package__) / "classic.csv").read_text(encoding="utf-8").splitlines())
    return tuple(tuple(Entry(row[category], category) for category in Category) for row in rows)


def classic_deck() -> tuple[Entry, ...]:
    return tuple(entry for card in classic_cards() for entry in card)


def deal(
    deck: Sequence[Entry], square: Category | None, seen: Sequence[str], random: Random
) -> tuple[Entry, ...]:
    """Deals one word for a square, or for a Wild one a word for each category. `seen` is oldest first."""
    last_seen = {word.casefold(): index for index, word in enumerate(seen)}
    card = []
    for order, category in enumerate([square] if square else Category):
        card.append(_next_word(deck, category, last_seen, random))
        last_seen[card[-1].word.casefold()] = len(seen) + order
    return tuple(card)


def _next_word(deck: Sequence[Entry], category: Category, last_seen: dict[str, int], random: Random) -> Entry:
    suited = [entry for entry in deck if entry.category in (category, None)]
    pools = [suited] if len(suited) >= FULL_CATEGORY_WORDS else [suited, list(deck)]
    for pool in pools:
        if fresh := [entry for entry in pool if entry.word.casefold() not in last_seen]:
            return random.choice(fresh)
    return min(pools[-1], key=lambda entry: last_seen[entry.word.casefold()])
