"""How spellings sound to an English ear, and how it guesses at names from other languages."""

# Sounds are single characters. Capitals: S as in she, C chin, T thin, N sing, I eye, A day, U too, W now.
VOWELS = "aeiouIAUW"
Rules = tuple[tuple[str, str], ...]

NATIVE: Rules = (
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
CONTINENTAL: Rules = (
    (r"sc?h", "S"), (r"ch", "C"), (r"ph", "f"), (r"th", "t"), (r"c(?=[ei])", "s"),
    (r"ck|c|qu(?=[ei])|q", "k"), (r"x", "ks"), (r"a[iy]", "I"), (r"e[iy]|e$", "A"), (r"a[ou]", "W"),
    (r"ou|u", "U"), (r"y(?![aeioAIUW])", "i"), (r"(?<=[aeioAIU])h(?![aeioAIU])", ""),
)  # fmt: skip
# A language's reading is tried only where the spelling hints at it.
LANGUAGES: tuple[tuple[str, Rules], ...] = (
    # Spanish
    (r"j[aou]|jes|ll[aeo]|^xim", (
        (r"ju(?=a)|jo(?=a)", "w"), (r"j|g(?=[ei])|^x", "h"), (r"ll", "y"), *CONTINENTAL)),
    # Germanic and Slavic
    (r"j[aou]|cz|sz", ((r"j", "y"), (r"cz", "C"), (r"sz", "S"), (r"w", "v"), *CONTINENTAL)),
    # Pinyin
    (r"x[iu]|q[iu]|zh", (
        (r"iu", "U"), (r"(?<=[xq])i(?=[ao])", ""), (r"x", "S"), (r"q", "C"),
        (r"zh", "j"), (r"ng", "N"), *CONTINENTAL)),
    # Irish
    (r"[bmd]h|aoi|^sea[mn]|^sin.ad|^sian|eoi|^oi|^ais", (
        (r"^si[oa]?(?=bh)", "Si"), (r"^s[ei]a", "So"), (r"^si", "Si"), (r"is(?=[eil])", "S"),
        (r"rs(?=e)", "rS"), (r"[bm]h", "v"), (r"dh", ""), (r"aoi|ia(?=v)", "i"), (r"eoi", "oe"), (r"ea", "A"),
        (r"e$", "a"), (r"c", "k"))),
    # Italian and French
    (r"gi[aou]|cc|ch[ei]|gn|eau|ois|ques", (
        (r"gi(?=[aou])", "j"), (r"c?ci(?=[aou])|c?c(?=[ei])", "C"), (r"ch", "k"), (r"gn", "ny"),
        (r"eau", "o"), (r"ois$", "wa"), (r"c?ques$", "k"), *CONTINENTAL)),
    # Vietnamese
    (r"^ng", ((r"^nguye", "wi"), (r"^ng", "n"), *CONTINENTAL)),
    # A soft g, or a French ch
    (r"g[eiy]|ch", ((r"g(?=[eiy])", "j"), (r"ch", "S"), *NATIVE)),
)  # fmt: skip

AS_NATIVE = str.maketrans(
    {"S": "sh", "C": "ch", "T": "th", "N": "ng", "I": "ai", "A": "ay", "U": "oo", "W": "ow"}
)
UNREADABLE = r"^x[iu]|^q[iu](?![aeio])|^zh|[aeiou][bmd]h|aoi"

# The language of numbers, and what may follow one to make it an ordinal.
LANGUAGE_CODE, ORDINAL_ENDINGS = "en", "st|nd|rd|th"
SPELT_OUT = {
    "+": "plus", "-": "minus", "\N{MINUS SIGN}": "minus", "&": "and", "%": "percent", "°": "degrees",
    "ok": "okay", "oz": "ounce", "vs": "versus", "mr": "mister", "dr": "doctor",
}  # fmt: skip
# How a word ends that may be a name with "'s", as a transcript has spelt it.
HISSING = ("s", "z", "ce", "se", "ze", "x")
