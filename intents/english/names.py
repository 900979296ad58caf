"""New names: told from other words, split from a list, or spelt aloud."""

import re

from intents.english.phrases import NOT_NAMES
from intents.text.words import plain_words

_LETTER_NAMES = {
    "a": "ay eh alpha alfa", "b": "be bee bravo", "c": "see sea cee charlie", "d": "dee delta",
    "e": "ee echo", "f": "ef eff foxtrot", "g": "gee golf", "h": "aitch haitch hotel",
    "i": "eye aye india", "j": "jay juliet juliett", "k": "kay kilo", "l": "el ell elle lima",
    "m": "em mike", "n": "en november", "o": "oh owe oscar", "p": "pee pea papa", "q": "cue queue quebec",
    "r": "are ar romeo", "s": "es ess sierra", "t": "tee tea tango", "u": "you uniform", "v": "vee victor",
    "w": "whiskey whisky", "x": "ex", "y": "why wye yankee", "z": "zed zee zulu",
    " ": "space", "-": "hyphen dash", "'": "apostrophe",
}  # fmt: skip
_LETTERS = {name: letter for letter, names in _LETTER_NAMES.items() for name in names.split()}
_FIRST_HALVES = plain_words(
    "mary maria marie jean billy aunt auntie uncle grandma grandpa granny cousin big little mr mrs ms dr"
)
_SECOND_HALVES = plain_words("jane ann anne lou lee lynn marie may mae rose paul luc junior senior")
_SEPARATOR = re.compile(
    r"[,;&+/!?]|(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bMrs)(?<!\b\w)\.|\b(?:and|then|plus|also)\b", re.I
)
_HESITATION = re.compile(r"\b(?:um+|uh+|erm?)\b", re.I)


def looks_like_a_name(word: str, opening: bool) -> bool:
    """Whether a word could be a name.

    A capital makes any word a name, as with a player called Nobody, unless it only opens the sentence.
    """
    if word.istitle() and not opening and not re.match(r"I\b", word):
        return True
    return word[:1].isalpha() and not NOT_NAMES.intersection(plain_words(word))


def split_names(text: str) -> list[str]:
    """Splits a list into names.

    "Ana, Ben and Mary Jane" is three people. With no comma and no "and", each word is a name.
    """
    parts = [part.split() for part in _SEPARATOR.split(_HESITATION.sub(" ", text)) if plain_words(part)]
    if len(parts) == 1 and len(parts[0]) > 2:
        parts = [[word] for word in parts[0]]
    elif len(parts) > 1 and "," not in text:
        # "Ana Ben and Cy": someone who left out the commas.
        parts = [*(name for part in parts[:-1] for name in _unjoined(part)), parts[-1]]
    return [_capitalised(" ".join(part).strip("\"'.:-")) for part in parts]


def spelt_name(letters: str) -> str | None:
    """Returns the name that some letters spell, or None.

    "A-N-A", "ay en ay", "A double N A" and "B as in boy, E, N" all spell a name.
    """
    text = re.sub(r"\b(?:as in|for|like) \w+|\b(?:capital|letter|small)\b", " ", letters, flags=re.I)
    text = re.sub(r"\bdouble[ -](?:you|u)\b", "w", _HESITATION.sub(" ", text), flags=re.I)
    words = re.findall(r"[^\W\d_]+", text)
    name, times = "", 1
    for word in words:
        if word.lower() in ("double", "triple"):
            times = 2 if word.lower() == "double" else 3
            continue
        # A transcript often runs spelt letters together in capitals.
        letter = word if len(word) == 1 or word.isupper() else _LETTERS.get(word.lower())
        if letter is None:
            return _capitalised(word) if len(words) == 1 else None
        name, times = name + letter[0] * times + letter[1:], 1
    return name.strip(" -'").title() or None


def _unjoined(words: list[str]) -> list[list[str]]:
    return [words] if _is_double_name(words) else [[word] for word in words]


def _is_double_name(words: list[str]) -> bool:
    return len(words) == 2 and (words[0].lower() in _FIRST_HALVES or words[1].lower() in _SECOND_HALVES)


def _capitalised(name: str) -> str:
    return name.title() if name.islower() else name
