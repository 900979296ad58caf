"""Numbers and lengths of time, found among plain words."""

from collections.abc import Iterator
from typing import NamedTuple

from intents.text.words import Phrase

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_SMALL.split())}
_VALUES |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), start=2)}
_SCALES = {"hundred": 100, "thousand": 1_000, "million": 1_000_000}
_AMOUNTS: dict[Phrase, float] = {
    ("quarter", "of", "a"): 0.25,
    ("a", "couple", "of"): 2, ("a", "couple"): 2, ("couple", "of"): 2, ("a", "dozen"): 12,
    ("three", "quarters", "of", "a"): 0.75, ("a", "quarter", "of", "a"): 0.25,
    ("a", "quarter", "of", "an"): 0.25, ("half", "a"): 0.5, ("half", "an"): 0.5, ("a", "half"): 0.5,
}  # fmt: skip
_ONE = ("a", "an", "another")
_FRACTIONS: dict[Phrase, float] = {
    ("and", "a", "half"): 0.5, ("and", "a", "quarter"): 0.25, ("and", "three", "quarters"): 0.75,
}  # fmt: skip
_BEFORE_UNIT = ("more", "extra", "whole", "full", "additional", "further")
_UNITS = dict.fromkeys(("second", "seconds", "sec", "secs", "s"), 1)
_UNITS |= dict.fromkeys(("minute", "minutes", "min", "mins"), 60) | dict.fromkeys(("hour", "hours"), 3600)
# How the mark between two groups of digits is said: 1.5 and 1:30.
BETWEEN_DIGITS = {".": "point", ":": "minutes"}


class Quantity(NamedTuple):
    start: int
    end: int
    number: float
    # A number with no unit counts as seconds.
    seconds: float
    # False for a bare "a", which is a number only in "move Ben back a space".
    stated: bool = True


def quantities(words: Phrase) -> Iterator[Quantity]:
    start = 0
    while start < len(words):
        found = _quantity(words, start)
        if found:
            yield found
        start = found.end if found else start + 1


def is_stray_numbers(words: Phrase) -> bool:
    """Whether the words are only numbers, as when scores are read out, and no countdown."""
    values = [_VALUES.get(word) for word in words]
    return None not in values and values != list(range(max(len(values), 2), 0, -1))


def _quantity(words: Phrase, start: int) -> Quantity | None:
    if not (amount := _amount(words, start)):
        return None
    number, end = amount
    at = end
    while words[at : at + 1] and words[at] in _BEFORE_UNIT:
        at += 1
    if at == len(words) or words[at] not in _UNITS:
        return Quantity(start, end, number, number, stated=end > start + 1 or words[start] not in _ONE)
    unit, end = _UNITS[words[at]], at + 1
    if fraction := _FRACTIONS.get(words[end : end + 3]):
        return Quantity(start, end + 3, number, (number + fraction) * unit)
    rest = _quantity(words, end + (words[end : end + 1] == ("and",))) if unit > 1 else None
    if rest and rest.stated and rest.seconds < unit:
        return Quantity(start, rest.end, number, number * unit + rest.seconds)
    return Quantity(start, end, number, number * unit)


def _amount(words: Phrase, start: int) -> tuple[float, int] | None:
    for phrase, value in _AMOUNTS.items():
        if words[start : start + len(phrase)] == phrase:
            return value, start + len(phrase)
    number, end = _whole_number(words, start)
    if end == start:
        return (1, start + 1) if start < len(words) and words[start] in _ONE else None
    if fraction := _FRACTIONS.get(words[end : end + 3]):
        return number + fraction, end + 3
    if words[end : end + 1] == ("point",) and (decimals := _whole_number(words, end + 1))[1] > end + 1:
        return float(f"{number}.{decimals[0]}"), decimals[1]
    return number, end


def _whole_number(words: Phrase, start: int) -> tuple[int, int]:
    total, part, room, end = 0, 0, 100, start
    for at, word in enumerate(words[start:], start):
        if word in _SCALES:
            part, room = (part or 1) * _SCALES[word], 100
            total, part = (total, part) if word == "hundred" else (total + part, 0)
        elif _VALUES.get(word, room) < room:
            part, room = part + _VALUES[word], 10 if _VALUES[word] >= 20 else 0
        elif word == "and" and at > start and words[at - 1] in _SCALES:
            continue
        else:
            break
        end = at + 1
    return total + part, end
