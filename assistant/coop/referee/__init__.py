"""Co-Op's referee. Its call holds no word, so whoever announces it cannot repeat a give-away."""

from collections.abc import Iterable, Sequence
from enum import Enum
from statistics import median

from assistant.coop.referee.lexicon import Phrase, is_among, lexicon, names_of
from assistant.coop.referee.reading import (
    Word,
    could_be_no_noun,
    is_a_letter,
    is_made_of_shapes,
    is_what_a_shape_is_for,
    positions,
    read,
    stands_as_noun,
)

# How sure hearing must be. Lower catches more mumbled give-aways, and blames more fair players.
# An unexpected word scores low even when it is heard right, so the bar for one word is low.
SURE_OF_THING = 0.02
SURE_OF_SOUND_ALIKE = 0.3
SURE_OF_UTTERANCE = 0.3

_SUBJECTS = {"i", "you", "we", "they"}
_CLUE_ENDINGS = ("ing", "y")


class Call(Enum):
    FAIR = "fair"
    NAMED_A_THING = "named a thing"
    SAID_THE_CLUE = "said the clue"


def gives_away(text: str, word_scores: Sequence[float] = (), clue_words: Iterable[str] = ()) -> Call:
    """Judges an instruction. `word_scores` has one for each of `text.split()`, or none if it is certain."""
    words, known = read(text, word_scores), lexicon()
    if not words or median(word.score for word in words) < SURE_OF_UTTERANCE:
        return Call.FAIR
    excused = {place for saying in known.sayings for span in positions(saying, words) for place in span}
    excused |= {place for place in range(len(words)) if is_a_letter(place, words)}
    names = names_of([clue_words] if isinstance(clue_words, str) else clue_words)
    if any(_says(name, words, excused) for name in names):
        return Call.SAID_THE_CLUE
    for opening in known.asides:
        for span in positions(opening, words):
            excused |= set(_rest_of_clause(span[0], words))
    if any(_names_a_thing(place, words) for place in range(len(words)) if place not in excused):
        return Call.NAMED_A_THING
    spans = [span for compound in known.compounds for span in positions(compound, words)]
    if any(min(words[place].score for place in span) >= SURE_OF_THING for span in spans):
        return Call.NAMED_A_THING
    return Call.FAIR


def _says(name: Phrase, words: Sequence[Word], excused: set[int]) -> bool:
    last = name[-1]
    # "raining", "cloudy", and "drum" for "drums". Short words would make too many others: "bus", "busy".
    endings = _CLUE_ENDINGS if len(last) > 3 and not is_among(last, lexicon().nouns | lexicon().fair) else ()
    variants = {last, *(last + ending for ending in endings)}
    if len(last) > 4 and is_among(last[:-1], lexicon().things) and last.endswith("s"):
        variants.add(last[:-1])
    for span in (span for variant in variants for span in positions((*name[:-1], variant), words)):
        is_verb = span[0] > 0 and words[span[0] - 1].text in _SUBJECTS
        sure = SURE_OF_SOUND_ALIKE if last in lexicon().misheard else SURE_OF_THING
        if not is_verb and not excused.issuperset(span) and min(words[place].score for place in span) >= sure:
            return True
    return False


def _rest_of_clause(start: int, words: Sequence[Word]) -> Iterable[int]:
    for place in range(start, len(words)):
        yield place
        if words[place].ends_clause:
            return


def _names_a_thing(place: int, words: Sequence[Word]) -> bool:
    word, known = words[place], lexicon()
    if is_among(word.text, known.fair) or is_made_of_shapes(place, words):
        return False
    sound_alike = is_among(word.text, known.misheard) or word.text in known.letters
    if word.score < (SURE_OF_SOUND_ALIKE if sound_alike else SURE_OF_THING):
        return False
    if is_what_a_shape_is_for(place, words):
        return True
    if is_among(word.text, known.things) and word.text not in known.nouns:
        return not could_be_no_noun(place, words) or stands_as_noun(place, words)
    return is_among(word.text, known.nouns) and stands_as_noun(place, words)
