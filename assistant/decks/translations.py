"""A word of a list in another language, written with its English as "gato = cat"."""

from collections.abc import Collection
from typing import NamedTuple

from models.sketch.vocabulary import shipped_word

ADVICE = 'the AI knows few of these words. If they are in another language, write each as "gato = cat"'
# Of a list of everyday things in English, the AI knows far more than this.
LEAST_SHARE_KNOWN = 1 / 3


class Translation(NamedTuple):
    # What the player is shown, and what the AI must guess. An English word is both.
    shown: str
    english: str


def translation(entry: str) -> Translation:
    """Returns the two sides of an entry, whichever comes first. "E=mc2" and "2 + 2 = 4" have only one."""
    one, _, other = (side.strip() for side in entry.partition("="))
    if not all(any(map(str.isalpha, side)) for side in (one, other)):
        return Translation(entry, entry)
    if shipped_word(one) and not shipped_word(other):
        return Translation(other, one)
    return Translation(one, other) if " = " in entry or shipped_word(other) else Translation(entry, entry)


def english(entry: str) -> str:
    return translation(entry).english


def needs_translating(entries: Collection[str]) -> bool:
    """Whether a list may be in another language, with no English given."""
    known = sum(shipped_word(english(entry)) is not None for entry in entries)
    return len(entries) > 2 and known < LEAST_SHARE_KNOWN * len(entries)
