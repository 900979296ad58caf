"""People's names: matched by sound, split from a list, or spelt aloud."""

import re
from collections.abc import Iterable

from intents.expectation import Choice
from intents.sounds import VOWELS, readings, sound_distance
from intents.words import plain_words

# One near vowel in a name of three sounds (Dan, Don) is inside; one other consonant (Ben, Ken) is not.
ALIKE_DISTANCE = 0.13
# How far a spelling may be from a name and still mean it, and by how much it must beat the next name.
MATCH_DISTANCE = 0.21
MATCH_MARGIN = 0.05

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


def sound_alike(one: str, other: str) -> bool:
    """Too close for the ear to be trusted with both at one table."""
    endings = {readings(name)[0][-1:] for name in (one, other)}
    # Leo and Lea, Mario and Maria: a last vowel is said clearly.
    told_apart = len(endings) == 2 and endings <= set(VOWELS)
    return sound_distance(one, other) <= (0 if told_apart else ALIKE_DISTANCE)


def nearest_name(
    spoken: str, choices: Iterable[Choice], within: float = MATCH_DISTANCE
) -> tuple[str, float] | None:
    """The value of the one choice that `spoken` sounds like, and its distance."""
    words, distances = plain_words(spoken), dict[str, float]()
    for choice in choices:
        if plain_words(choice.spoken) == words:
            return choice.value, 0.0
        if _comparable(spoken, choice.spoken):
            distances[choice.value] = min(
                sound_distance(spoken, choice.spoken), distances.get(choice.value, 1.0)
            )
    best, runner_up, *_ = sorted([*distances.values(), 1.0, 1.0])
    if best > within or runner_up - best < MATCH_MARGIN:
        return None
    return min(distances, key=distances.__getitem__), best


def split_names(text: str) -> list[str]:
    """ "Ana, Ben and Mary Jane" is three people. With no comma and no "and", each word is a name."""
    parts = [part.split() for part in _SEPARATOR.split(_HESITATION.sub(" ", text)) if plain_words(part)]
    if len(parts) == 1 and len(parts[0]) > 2:
        parts = [[word] for word in parts[0]]
    elif len(parts) == 2 and len(parts[0]) > 1 and "," not in text and not _is_double_name(parts[0]):
        # "Ana Ben and Cy": someone who left out the commas.
        parts = [*([word] for word in parts[0]), parts[1]]
    return [_capitalised(" ".join(part).strip("\"'.:-")) for part in parts]


def spelt_name(letters: str) -> str | None:
    """ "A-N-A", "ay en ay", "A double N A" and "B as in boy, E, N" all spell a name."""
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


def _is_double_name(words: list[str]) -> bool:
    return len(words) == 2 and (words[0].lower() in _FIRST_HALVES or words[1].lower() in _SECOND_HALVES)


def _capitalised(name: str) -> str:
    return name.title() if name.islower() else name


def _comparable(one: str, other: str) -> bool:
    """A quick way out for the many pairs whose lengths alone set them apart."""
    shorter, longer = sorted((len(readings(one)[0]), len(readings(other)[0])))
    return longer <= 2 * shorter + 1
