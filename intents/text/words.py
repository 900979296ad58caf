"""Templates, typed lines and transcripts become the same plain words, however they were spelt."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from unicode_rbnf import RbnfEngine

from intents.english.spelling import LANGUAGE_CODE, ORDINAL_ENDINGS, SPELT_OUT

Phrase = tuple[str, ...]

# A word of its own, so that "Ben's" holds the name "Ben".
POSSESSIVE = "'s"
MAX_NUMBER_DIGITS = 9

_APOSTROPHE = "['\N{RIGHT SINGLE QUOTATION MARK}\N{MODIFIER LETTER APOSTROPHE}`]"
# Accents, vowel signs and the joiners of Persian and Indian scripts belong to their word.
_MARKS = "".join(
    letter for letter in map(chr, range(0x300, 0x3100)) if unicodedata.category(letter)[0] == "M"
)
_LETTER = rf"(?:[^\W\d_]|[{_MARKS}\u200c\u200d])"
_WORD = re.compile(
    rf"(?P<possessive>{_APOSTROPHE}s\b)|(?P<number>[0-9]+)(?P<ordinal>(?:{ORDINAL_ENDINGS})\b)?"
    rf"|{_LETTER}+(?:{_APOSTROPHE}(?!s\b){_LETTER}+)*"
    r"|(?<!\S)-(?![\w-])|[+&%°\N{MINUS SIGN}\U0001f300-\U0001faff]",
    re.IGNORECASE,
)
_UNACCENTED = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "th", "þ": "th", "æ": "ae", "œ": "oe", "\u0131": "i"}
)


class Word(NamedTuple):
    plain: str
    # Where it stands in the text.
    start: int
    end: int


def find_words(text: str) -> list[Word]:
    return [Word(plain, *found.span()) for found in _WORD.finditer(text) for plain in _plain(found)]


@lru_cache(maxsize=8192)
def plain_words(text: str) -> tuple[str, ...]:
    return tuple(word.plain for word in find_words(text))


def holds_phrase(text: str, phrase: str) -> bool:
    """Whether the phrase stands in the text as whole words. "Ice cream" is "icecream"."""
    words, wanted = ([word.replace("'", "") for word in plain_words(each)] for each in (text, phrase))
    letters = "".join(wanted)
    return bool(letters) and any(
        "".join(words[start:end]) == letters
        for start, word in enumerate(words)
        if letters.startswith(word)
        for end in range(start + 1, min(start + 8, len(words)) + 1)
    )


def join_words(words: tuple[str, ...] | list[str]) -> str:
    return " ".join(words).replace(f" {POSSESSIVE}", POSSESSIVE)


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).translate(_UNACCENTED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=4096)
def number_words(number: float, ordinal: bool = False) -> str:
    rules = "spellout-ordinal" if ordinal else "spellout-numbering"
    return _numbers().format_number(number, ruleset_names=[rules]).text.replace("-", " ")


@cache
def _numbers() -> RbnfEngine:
    return RbnfEngine.for_language(LANGUAGE_CODE)


def _plain(found: re.Match[str]) -> list[str]:
    if found["possessive"]:
        return [POSSESSIVE]
    if found["number"] and len(found["number"]) <= MAX_NUMBER_DIGITS:
        return number_words(int(found["number"]), bool(found["ordinal"])).split()
    word = re.sub(_APOSTROPHE, "'", unaccented(found[0].casefold()))
    return [SPELT_OUT.get(word, word)] if word else []
