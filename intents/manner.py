"""How a command was put, beyond what it asks for."""

import re
from enum import Enum, auto

from intents.words import plain_words


class Manner(Enum):
    # "I'm done", against "we're done".
    FOR_ONE = auto()
    FOR_ALL = auto()
    # "No, it was a cat."
    DENYING = auto()
    # "Wait, plus on Cy."
    SECOND_THOUGHT = auto()
    # "That was Ben's board."
    PAST = auto()


_SIGNS = {
    Manner.FOR_ONE: r"\b(i|i'm|i've|me|my|mine)\b",
    Manner.FOR_ALL: r"\b(we|we're|we've|us|everyone|everybody|all|down|time)\b",
    Manner.DENYING: r"^(no|nope|nah|wrong)\b",
    Manner.SECOND_THOUGHT: r"^(no |oops |sorry |oh )?(wait|actually|oops|i meant?|make that)\b",
    Manner.PAST: r"\bwas\b",
}


def manner_of(text: str) -> frozenset[Manner]:
    words = " ".join(plain_words(text))
    return frozenset(manner for manner, sign in _SIGNS.items() if re.search(sign, words))
