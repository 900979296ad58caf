"""An example's words as a hurried speaker or typist gives them."""

from bisect import bisect
from collections.abc import Iterator
from random import Random

from intents.classifier.mentions import PAUSE, STAND_INS
from intents.classifier.senses import NO_ROLE
from intents.english.cues import REVERSING
from intents.english.phrases import DETERMINERS
from intents.text.words import POSSESSIVE, plain_words
from training.classifier.templates import Examples

# A word and its role.
Tagged = tuple[str, str]
COMMA = (PAUSE, NO_ROLE)
# Without one of these, a line may mean its opposite.
KEPT = frozenset({"plus", "minus", "yes", "no", "more", "less", "on", "off", "up", "down", POSSESSIVE})


def phrase(rule: str, examples: Examples, chance: Random) -> list[Tagged]:
    """Some words from one of the examples' rules, which fill no slot."""
    return [(word, NO_ROLE) for word in plain_words(examples.draw_rule(rule, chance))] if rule else []


def opening(examples: Examples, chance: Random) -> list[Tagged]:
    """What may stand before anything: the wake word, a filler or an aside. Mostly nothing."""
    (rule,) = chance.choices(("calling", "before", "aside", ""), (12, 12, 4, 72))
    return phrase(rule, examples, chance) + [COMMA] * bool(rule)


def ending(examples: Examples, chance: Random) -> list[Tagged]:
    (rule,) = chance.choices(("after", "calling", ""), (6, 3, 91))
    return [COMMA] * bool(rule) + phrase(rule, examples, chance)


def roughened(words: list[Tagged], vocabulary: list[str], chance: Random) -> Iterator[Tagged]:
    """With a false start, fillers, dropped articles, slips and misheard words, each now and then."""
    if len(words) > 2 and chance.random() < 0.03:
        yield from (word for word in words[: chance.randint(1, 2)] if word[1] == NO_ROLE)
    for index, (word, role) in enumerate(words):
        if role != NO_ROLE or word == PAUSE:
            yield word, role
            continue
        if index and word != POSSESSIVE and chance.random() < 0.007:
            yield chance.choice(("um", "uh", "like", "er")), role
        if len(words) > 4 and word not in REVERSING and word not in KEPT and chance.random() < 0.04:
            yield _misheard(word, vocabulary, chance), role
        elif word not in (*DETERMINERS, "to") or len(words) <= 3 or chance.random() > 0.06:
            yield _slipped(word, chance), role


def _misheard(word: str, vocabulary: list[str], chance: Random) -> str:
    """Any other word, or more often one that begins alike. `vocabulary` is sorted."""
    near = bisect(vocabulary, word) + chance.randint(-5, 4)
    return chance.choice(vocabulary) if chance.random() < 0.4 else vocabulary[near % len(vocabulary)]


def _slipped(word: str, chance: Random) -> str:
    slip = chance.random()
    if word == POSSESSIVE and slip < 0.06:
        return "is"
    if len(word) > 4 and word not in STAND_INS.values() and slip < 0.01:
        at = chance.randrange(1, len(word))
        return word[:at] + word[at + 1 :]
    return word.replace("'", "") if len(word) > 2 and slip > 0.92 else word
