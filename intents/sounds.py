"""How far apart two spellings sound. Names come from any language, so each spelling has several readings."""

import re
from functools import lru_cache

from intents.words import plain_words

# Sounds are single characters. Capitals: S as in she, C chin, T thin, N sing, I eye, A day, U too, W now.
VOWELS = "aeiouIAUW"
Rules = tuple[tuple[str, str], ...]

_ENGLISH: Rules = (
    (r"^kn|^gn", "n"), (r"^wr", "r"), (r"^ps", "s"), (r"^x", "z"), (r"mb$", "m"), (r"^geo(?=f)", "je"),
    (r"chr", "kr"), (r"chl", "kl"), (r"t?ch", "C"), (r"sc?h", "S"), (r"[ts]i(?=on)", "S"), (r"ph", "f"),
    (r"th(?=om|er.s)", "t"), (r"th", "T"), (r"wh", "w"), (r"c(?=[eiy])", "s"), (r"ck|c", "k"),
    (r"qu", "kw"), (r"q", "k"), (r"x", "ks"), (r"d?ge$", "je"), (r"ng(?![aeiou])", "N"),
    (r"^Soe", "SU"), (r"eigh", "A"), (r"igh|eye", "I"), (r"(?<=[aeiou])gh", ""), (r"gh", "g"),
    (r"^([^aeiouIA]+)(?:ye?|ie|ai|uy)$", r"\1I"), (r"^([^aeiouIA]+)y(?=[^aeiou][aeiou])", r"\1I"),
    (r"(?<![aeiou])a([^aeiouwr])e$", r"A\1"), (r"(?<![aeiou])[iy]([^aeiou])e$", r"I\1"),
    (r"(?<![aeiou])u([^aeiou])e$", r"U\1"), (r"^(.*[aeiouy].*[^aeiou])e$", r"\1"),
    (r"ee|ea|ie$|ey$", "i"), (r"ai|ay|ae|ei", "A"), (r"oo|ew|ue$|ou$|u$", "U"),
    (r"oa|oe$|ow$", "o"), (r"ou|ow", "W"), (r"au|aw", "o"), (r"y(?![aeiouAIUW])", "i"),
    (r"(?<=[aeiouAIU])h(?![aeiou])", ""),
)  # fmt: skip
# Every vowel is said, as in most languages written in Latin letters.
_CONTINENTAL: Rules = (
    (r"sc?h", "S"), (r"ch", "C"), (r"ph", "f"), (r"th", "t"), (r"c(?=[ei])", "s"),
    (r"ck|c|qu(?=[ei])|q", "k"), (r"x", "ks"), (r"a[iy]", "I"), (r"e[iy]|e$", "A"), (r"a[ou]", "W"),
    (r"ou|u", "U"), (r"y(?![aeioAIUW])", "i"), (r"(?<=[aeioAIU])h(?![aeioAIU])", ""),
)  # fmt: skip
# A language's reading is tried only where the spelling hints at it.
_LANGUAGES: tuple[tuple[str, Rules], ...] = (
    # Spanish
    (r"j[aou]|jes|ll[aeo]|^xim", (
        (r"ju(?=a)|jo(?=a)", "w"), (r"j|g(?=[ei])|^x", "h"), (r"ll", "y"), *_CONTINENTAL)),
    # Germanic and Slavic
    (r"j[aou]|cz|sz", ((r"j", "y"), (r"cz", "C"), (r"sz", "S"), (r"w", "v"), *_CONTINENTAL)),
    # Pinyin
    (r"x[iu]|q[iu]|zh", (
        (r"iu", "U"), (r"(?<=[xq])i(?=[ao])", ""), (r"x", "S"), (r"q", "C"),
        (r"zh", "j"), (r"ng", "N"), *_CONTINENTAL)),
    # Irish
    (r"[bmd]h|aoi|^sea[mn]|^sin.ad|^sian|eoi|^oi|^ais", (
        (r"^si[oa]?(?=bh)", "Si"), (r"^s[ei]a", "So"), (r"^si", "Si"), (r"is(?=[eil])", "S"),
        (r"rs(?=e)", "rS"), (r"[bm]h", "v"), (r"dh", ""), (r"aoi|ia(?=v)", "i"), (r"eoi", "oe"), (r"ea", "A"),
        (r"e$", "a"), (r"c", "k"))),
    # Italian and French
    (r"gi[aou]|cc|ch[ei]|gn|eau|ois|ques", (
        (r"gi(?=[aou])", "j"), (r"c?ci(?=[aou])|c?c(?=[ei])", "C"), (r"ch", "k"), (r"gn", "ny"),
        (r"eau", "o"), (r"ois$", "wa"), (r"c?ques$", "k"), *_CONTINENTAL)),
    # Vietnamese
    (r"^ng", ((r"^nguye", "wi"), (r"^ng", "n"), *_CONTINENTAL)),
    # A soft g, or a French ch
    (r"g[eiy]|ch", ((r"g(?=[eiy])", "j"), (r"ch", "S"), *_ENGLISH)),
)  # fmt: skip

_CLOSE = ("sz", "fv", "td", "pb", "kg", "mn", "nN", "SC", "Cj", "Tf", "Tt", "yi", "wU", "Ss", "vw", "vb")
_CLOSE_VOWELS = ("ae", "ei", "ao", "au", "ou", "uU", "oU", "Ae", "Ai", "Aa", "Ia", "IA", "Ii", "Wo", "Wa")
_SWAP_COST = dict.fromkeys(_CLOSE, 0.5) | dict.fromkeys(_CLOSE_VOWELS, 0.35) | {"sz": 0.2, "nN": 0.2}
_SWAP_COST |= {pair[::-1]: cost for pair, cost in _SWAP_COST.items()}
_DROP_COST = dict.fromkeys(VOWELS, 0.7) | dict.fromkeys("hyw", 0.45) | {"r": 0.7}
_AS_ENGLISH = str.maketrans(
    {"S": "sh", "C": "ch", "T": "th", "N": "ng", "I": "ai", "A": "ay", "U": "oo", "W": "ow"}
)
OTHER_VOWEL_COST = 0.65
MAX_LETTERS = 200


@lru_cache(maxsize=65536)
def sound_distance(one: str, other: str) -> float:
    """0 for the same sound, about 1 for nothing in common, by the readings that are nearest."""
    return min(
        _edit_cost(first, second) / max(len(first), len(second), 1)
        for first in readings(one)
        for second in readings(other)
    )


def speech_distance(one: str, other: str) -> tuple[float, int]:
    """For whole sentences, read as English: how many sounds differ, and how many `other` has."""
    first, second = readings(one)[0], readings(other)[0]
    return _edit_cost(first, second), len(second)


@lru_cache(maxsize=8192)
def readings(text: str) -> tuple[str, ...]:
    """The English reading comes first."""
    words = [word.replace("'", "") for word in plain_words(text[:MAX_LETTERS])]
    letters = " ".join(words)
    languages = [_ENGLISH, _CONTINENTAL, *(rules for hint, rules in _LANGUAGES if re.search(hint, letters))]
    spoken = ("".join(_read(word, rules) for word in words) for rules in languages)
    return tuple(dict.fromkeys(re.sub(r"(.)\1+", r"\1", sounds) for sounds in spoken))


def respellings(name: str) -> list[str]:
    """How an English ear might write a name that its own language reads otherwise: Siobhán as "Shivan"."""
    words = [word.replace("'", "") for word in plain_words(name[:MAX_LETTERS])]
    languages = [rules for hint, rules in _LANGUAGES if re.search(hint, " ".join(words))]
    spoken = [" ".join(_read(word, rules) for word in words) for rules in languages]
    english = " ".join(_read(word, _ENGLISH) for word in words)
    return [sounds.translate(_AS_ENGLISH).title() for sounds in dict.fromkeys(spoken) if sounds != english]


def is_unreadable(name: str) -> bool:
    """English spelling gives no hint of how it is said."""
    return bool(re.search(r"^x[iu]|^q[iu](?![aeio])|^zh|[aeiou][bmd]h|aoi", " ".join(plain_words(name))))


@lru_cache(maxsize=16384)
def _read(word: str, rules: Rules) -> str:
    for pattern, sound in rules:
        word = re.sub(pattern, sound, word)
    return word


def _edit_cost(first: str, second: str) -> float:
    drops = [_DROP_COST.get(sound, 1.0) for sound in second]
    row = [0.0]
    for drop in drops:
        row.append(row[-1] + drop)
    for sound in first:
        dropped = _DROP_COST.get(sound, 1.0)
        above, row = row, [row[0] + dropped]
        for index, other in enumerate(second):
            row.append(
                min(
                    above[index] + _swap_cost(sound, other),
                    above[index + 1] + dropped,
                    row[-1] + drops[index],
                )
            )
    return row[-1]


@lru_cache(maxsize=4096)
def _swap_cost(one: str, other: str) -> float:
    if one == other:
        return 0.0
    return _SWAP_COST.get(one + other, OTHER_VOWEL_COST if one in VOWELS and other in VOWELS else 1.0)
