"""How a question names a round: "in round two", "the first time", "three rounds ago"."""

import re
from typing import NamedTuple

from intents.english.numbers import quantities
from intents.text.words import Phrase, plain_words

THIS, LAST = "this", "last"
_ORDINALS = plain_words(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth"
)
# With none of these, as in "my first drawing", a round's name goes with the noun after it.
OF_ROUNDS = frozenset(("round", "time", "go", "turn", "ago", "back"))
_ROUND = "(?:round|time|go|turn)"
# What there is one of in each round. The noun says what the question is about, so it is no part of the name.
_ONE_A_ROUND = "(?:one|thing|drawing|picture|word|clue|card|bet)"
_NTH = re.compile(
    rf"\b(?:in )?(?:(?:the|that) )?(?:very )?({'|'.join(_ORDINALS)}|opening|last|previous|final|this)"
    rf"(?: {_ROUND}\b(?: around| round)?|(?= {_ONE_A_ROUND}\b))"
)
_BEFORE = re.compile(rf"\b(?:in )?the {_ROUND} before( last| that)?\b")
_FIRST = re.compile(r"(?<=\b(?:drew|draw) )first$")
_COUNTED = plain_words("round rounds turn turns go goes card cards word words drawing drawings")
_NUMBERS = {name: str(number) for number, name in enumerate(_ORDINALS, 1)} | {"opening": "1", THIS: THIS}


class NamedRound(NamedTuple):
    # Its number, THIS, LAST, or "-2" for two rounds ago.
    value: str
    start: int
    end: int


def find_round(words: Phrase) -> NamedRound | None:
    for found in quantities(words):
        before, after = words[: found.start], words[found.end : found.end + 2]
        if found.stated and after[1:] in (("ago",), ("back",)) and after[0] in _COUNTED:
            return NamedRound(f"-{found.number:.0f}", found.start, found.end + 2)
        if found.stated and before[-1:] == ("round",):
            return NamedRound(f"{found.number:.0f}", found.start - 1 - (before[-2:-1] == ("in",)), found.end)
    text = " ".join(words)
    if named := _BEFORE.search(text):
        value = "-2" if named[1] else LAST
    elif named := _FIRST.search(text):
        value = "1"
    elif named := _NTH.search(text):
        value = _NUMBERS.get(named[1], LAST)
    else:
        return None
    start = text.count(" ", 0, named.start())
    return NamedRound(value, start, start + len(named[0].split()))
