"""Just enough grammar to tell "a saw" from "I saw", and "a rose" from "Rose"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assistant.coop.referee.lexicon import Phrase, forms, is_among, lexicon, phrase


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_DETERMINERS = _set("a an the its his her their my some each every another any first second third")
# After these only a plural is a noun: "two handles", but "the two face each other".
_BEFORE_PLURALS = _set(
    "two three four five six seven eight nine ten twelve both several many few "
    "of with for like draw add put has have got needs are those these it's"
)
_BEFORE_A_LETTER = _set("letter capital lowercase uppercase backwards backward sideways")
_DIRECTIONS = _set("out up down left right away")
_OBJECTS = _set("it them that this those these the")
_ADJECTIVES = _set(
    "big bigger large huge giant small smaller little tiny medium long longer short shorter tall wide "
    "narrow thin skinny thick fat flat round square oval curved curvy curly straight wavy pointy pointed "
    "sharp bumpy fluffy spiky nice simple cute happy sad old new other same front back top bottom left "
    "right upper lower middle open black white red green blue yellow very really upside down sideways "
    "more whole half single "
)


@dataclass(frozen=True)
class Word:
    text: str
    score: float
    ends_clause: bool
    could_be_a_name: bool


def read(text: str, word_scores: Sequence[float]) -> list[Word]:
    chunks = text.split()
    # Scores that don't line up can't be given to their words, so all get the mean.
    if len(word_scores) != len(chunks):
        word_scores = [sum(word_scores) / len(word_scores) if word_scores else 1.0] * len(chunks)
    words: list[Word] = []
    for index, (chunk, score) in enumerate(zip(chunks, word_scores, strict=True)):
        opens = index == 0 or chunks[index - 1][-1] in ".!?"
        named = chunk.istitle() and (chunk.endswith(",") or not opens)
        parts = phrase(chunk)
        words += [Word(part, score, part is parts[-1] and chunk[-1] in ",.!?;:", named) for part in parts]
    return words


def positions(wanted: Phrase, words: Sequence[Word]) -> Iterator[range]:
    for start in range(len(words) - len(wanted) + 1):
        if all(part in forms(words[start + offset].text) for offset, part in enumerate(wanted)):
            yield range(start, start + len(wanted))


def _following(place: int, words: Sequence[Word]) -> str:
    return words[place + 1].text if place + 1 < len(words) and not words[place].ends_clause else ""


def could_be_no_noun(place: int, words: Sequence[Word]) -> bool:
    """Whether the word may be a player's name, or a verb: "Robin, mirror that", "facing down"."""
    word = words[place]
    has_object = _following(place, words) in _OBJECTS and len(forms(word.text)) == 1
    # "facing" has a vowel before its ending; "wing" and "string" have none.
    return word.could_be_a_name or has_object or bool(re.search("[aeiouy].*ing$", word.text))


def is_a_letter(place: int, words: Sequence[Word]) -> bool:
    """Whether the word is a letter's name, as Whisper may spell it: "a tee shape", "draw a sea"."""
    word, before = words[place].text, words[place - 1].text if place else ""
    if word not in lexicon().letters:
        return False
    is_shape = _following(place, words) in ("shape", "shapes", "shaped") and word != "eye"
    return is_shape or before in _BEFORE_A_LETTER or (before == "a" and word in ("sea", "tea", "tee"))


def is_made_of_shapes(place: int, words: Sequence[Word]) -> bool:
    """Whether it speaks only of the drawing's shapes: "a chain of circles", "both legs of the triangle"."""
    if _following(place, words) != "of":
        return False
    rest = (word.text for word in words[place + 2 :] if word.text not in _DETERMINERS | _ADJECTIVES)
    whole = next(rest, "")
    return len(whole) == 1 or is_among(whole, lexicon().shapes) or whole in ("board", "page")


def is_what_a_shape_is_for(place: int, words: Sequence[Word]) -> bool:
    """Whether the word stands as "beak" does in "a triangle for the beak", and so names a part."""
    if place < 3 or _following(place, words) or words[place].text in _ADJECTIVES | _DETERMINERS:
        return False
    shape, preposition, determiner = (word.text for word in words[place - 3 : place])
    return is_among(shape, lexicon().shapes) and preposition == "for" and determiner in ("the", "its", "his")


def stands_as_noun(place: int, words: Sequence[Word]) -> bool:
    following, is_plural = _following(place, words), len(forms(words[place].text)) > 1
    # "a light line" names no light, but "a cup shape" names a cup.
    if following != "shape" and is_among(following, lexicon().shapes):
        return False
    start = place
    while start and words[start - 1].text in _ADJECTIVES:
        start -= 1
    # In "the top sticks out" the noun has gone by.
    if is_plural and start < place and words[place - 1].text in lexicon().fair and following in _DIRECTIONS:
        return False
    if not start or words[start - 1].ends_clause:
        return is_plural and (start < place or not following)
    before = words[start - 1].text
    # "a garden swing": the word between is part of its name.
    if (
        start > 1
        and words[start - 2].text in ("a", "an")
        and not following
        and not is_among(before, lexicon().fair)
    ):
        return True
    return before in _DETERMINERS or (is_plural and (before.isdigit() or before in _BEFORE_PLURALS))
