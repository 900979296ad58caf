"""Whether a guess counts for a word, at the strictness that the table agreed."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files

import yaml

from assistant.decks.categories import Category
from assistant.decks.translations import translation
from intents.text.words import join_words, plain_words

Words = tuple[str, ...]

_ARTICLES = frozenset({"a", "an", "the", "your", "my", "his", "her", "their", "some"})
# Too slight to be a guess by themselves: "the" is not near enough for "Over the Moon".
_SMALL_WORDS = _ARTICLES | frozenset(
    re.findall(
        r"\w+",
        """and or but of in on at to for from by with up down out off over under into through around
        is are be it its me you we if no not yes do go get got make take have put all one two three
        big little mister man""",
    )
)
_THINGS = (Category.OBJECT, Category.PERSON, Category.POP_CULTURE)


class Strictness(StrEnum):
    EXACT = "exact"
    FORMS = "forms"
    NEAR = "near"


def word_key(text: str) -> str:
    """Returns one key for all ways of writing a word, such as "Ice-Cream" and "an ice cream"."""
    return "".join(_without_articles(plain_words(text))).replace("'", "")


@lru_cache(maxsize=64)
def accepted_phrases(word: str, strictness: Strictness, category: Category | None = None) -> tuple[str, ...]:
    """Returns every phrase that counts for the word, in lower case, the word itself first.

    A category that holds things keeps verbs out of it: "seen" is no form of the object "saw".
    """
    if (sides := translation(word)).shown != word:
        return tuple(
            dict.fromkeys(phrase for side in sides for phrase in accepted_phrases(side, strictness, category))
        )
    whole = plain_words(word)
    if len(whole) > 1 and whole[0] in _ARTICLES:
        whole = whole[1:]
    phrases = [whole, _without_articles(whole)]
    if strictness is Strictness.NEAR:
        phrases += [*_same("names", whole), *_parts(whole)]
    if strictness is not Strictness.EXACT:
        phrases += [form for phrase in phrases for form in _forms(phrase, nouns_only=category in _THINGS)]
    phrases += [spelt for phrase in phrases for spelt in _spellings(phrase)]
    return tuple(dict.fromkeys(join_words(phrase) for phrase in phrases if phrase))


def matches(guess: str, word: str, strictness: Strictness, category: Category | None = None) -> bool:
    """Whether the guess holds an accepted phrase as whole words: "is it a cat?", but not "catalogue"."""
    wanted = set(map(word_key, (word, *accepted_phrases(word, strictness, category))))
    longest = max(map(len, wanted), default=0)
    said = plain_words(guess)
    return any(run in wanted for words in (said, _without_articles(said)) for run in _runs(words, longest))


def _runs(words: Words, longest: int) -> Iterator[str]:
    for start in range(len(words)):
        run = ""
        for word in words[start : start + longest]:
            run += word.replace("'", "")
            yield run


def _without_articles(words: Words) -> Words:
    return tuple(word for word in words if word not in _ARTICLES) or words


def _parts(words: Words) -> list[Words]:
    """Returns the phrase with one of its main words missing, at either end."""
    main = [index for index, word in enumerate(words) if word not in _SMALL_WORDS and len(word) > 2]
    if not main or len(words) < 2:
        return []
    if len(main) == 1:
        return [(words[main[0]],)]
    return [words[main[0] : main[-2] + 1], words[main[1] : main[-1] + 1]]


def _forms(words: Words, nouns_only: bool) -> Iterator[Words]:
    """Yields the phrase inflected at its ends, as English does: "walking the dog", "bunk beds"."""
    last = len(words) - 1
    if last < 0:
        return
    for form in _inflections(words[last], "NOUN"):
        yield (*words[:last], form)
    if nouns_only:
        return
    for index in sorted({0, last}):
        if index == last and set(words[:last]) & _SMALL_WORDS:
            continue
        for kind in ("VERB",) if last else ("VERB", "ADJ"):
            for form in _inflections(words[index], kind):
                yield (*words[:index], form, *words[index + 1 :])


def _inflections(word: str, kind: str) -> list[str]:
    import lemminflect

    known = lemminflect.getAllLemmas(word)
    if not known and kind == "NOUN" and word.isalpha() and word not in _SMALL_WORDS:
        return [word.removesuffix("s")] if word.endswith("s") else [word + "s"]
    return [
        form
        for lemma in known.get(kind, ())
        for forms in lemminflect.getAllInflections(lemma, kind).values()
        for form in forms
    ]


def _spellings(words: Words) -> Iterator[Words]:
    for index, word in enumerate(words):
        for other in _same("spellings", (word,)):
            yield (*words[:index], *other, *words[index + 1 :])


def _same(table: str, words: Words) -> Iterable[Words]:
    return _same_words()[table].get("".join(words), ())


@cache
def _same_words() -> dict[str, dict[str, list[Words]]]:
    tables = yaml.safe_load((files(__package__) / "same_words.yaml").read_text(encoding="utf-8"))
    return {
        name: {word_key(word): [plain_words(other) for other in group] for group in groups for word in group}
        for name, groups in tables.items()
    }
