"""A text as the classifier sees it: plain words, with a stand-in for each name that the table knows."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from intents.classifier.senses import Kind
from intents.english.numbers import BETWEEN_DIGITS
from intents.english.phrases import ARTICLES, SOME_PLAYER, SOME_TEAM, SOME_WAKE_WORD, SUBJECTS
from intents.english.spelling import HISSING
from intents.expectation import Choice, Expectation
from intents.text.names import nearest_name
from intents.text.wake import wake_spans
from intents.text.words import POSSESSIVE, Word, find_words, plain_words

# Each doubtful name doubles the readings. Any past these are taken for names.
MAX_DOUBTS = 2
# Any mark between two words is given as a comma. It tells "Ben, stop" from "Ben stops".
PAUSE, _MARKS = ",", re.compile(r"[,.;:!?…\u2013—]\s|\s-\s|—")
STAND_INS = {Kind.PLAYER: SOME_PLAYER, Kind.TEAM: SOME_TEAM}


class Token(NamedTuple):
    plain: str
    start: int
    end: int
    # For a stand-in: what it stands for.
    kind: Kind | None = None
    value: str = ""
    is_wake_word: bool = False


class _Mention(NamedTuple):
    first: int
    end: int
    tokens: list[Token]
    # It is also an ordinary word, or only sounds like the name.
    doubtful: bool


def ways_to_read(text: str, expectation: Expectation, ordinary: frozenset[str]) -> Iterator[list[Token]]:
    words = _with_digit_marks(text, find_words(text))
    names, calls = list(_names(text, words, expectation, ordinary)), list(_calls(words, expectation))
    doubts = [name for name in names if name.doubtful][:MAX_DOUBTS]
    asked = [Token("?", len(text), len(text))] if text.rstrip().endswith("?") else []
    for kept in product((True, False), repeat=len(doubts)):
        dropped = [name for name, keep in zip(doubts, kept, strict=True) if not keep]
        starting = {found.first: found for found in (*calls, *names) if found not in dropped}
        tokens, at = list[Token](), 0
        while at < len(words):
            found = starting.get(at)
            tokens += found.tokens if found else [Token(*words[at])]
            at = found.end if found else at + 1
        yield tokens + asked


def with_pauses(text: str, tokens: Sequence[Token]) -> tuple[str, ...]:
    """Returns each token's word, with a comma after it where the text has a mark. "3, 2, 1" has none."""
    pauses = [
        _MARKS.search(text[one.end : after.start])
        and not text[one.start : after.end].replace(", ", "").isdigit()
        for one, after in pairwise(tokens)
    ]
    return tuple(
        f"{token.plain} {PAUSE}" if pause else token.plain
        for token, pause in zip(tokens, [*pauses, False], strict=False)
    )


def _calls(words: Sequence[Word], expectation: Expectation) -> Iterator[_Mention]:
    for first, end in wake_spans(words, expectation.wake_word):
        token = Token(SOME_WAKE_WORD, words[first].start, words[end - 1].end, is_wake_word=True)
        yield _Mention(first, end, [token], doubtful=False)


def _names(
    text: str, words: Sequence[Word], expectation: Expectation, ordinary: frozenset[str]
) -> Iterator[_Mention]:
    known = [(Kind.PLAYER, choice) for choice in expectation.players]
    known += [(Kind.TEAM, choice) for choice in expectation.teams]
    known.sort(key=lambda entry: -len(plain_words(entry[1].spoken)))
    at = 0
    while at < len(words):
        word = words[at]
        found = _spelt(words, at, known) or _by_sound(word, at, expectation, ordinary)
        # Before anyone has been named, any name may be a player's.
        if not (found or known or word.plain in ordinary) and text[word.start].isupper():
            name = _stand_in(Kind.PLAYER, text[word.start : word.end], word.start, word.end, owning=False)
            found = _Mention(at, at + 1, name, doubtful=True)
        if found and (word.plain,) == plain_words(expectation.wake_word or ""):
            found = found._replace(doubtful=True)
        elif (
            found
            and found.end == at + 1
            and word.plain in ordinary
            and not (at and text[word.start].isupper())
        ):
            found = None if _is_no_name_there(words, at) else found._replace(doubtful=True)
        if found:
            yield found
        at = found.end if found else at + 1


def _is_no_name_there(words: Sequence[Word], at: int) -> bool:
    """Whether the words round a name make an ordinary word of it, as in "a rose"."""
    return words[at - 1].plain in ARTICLES if at else any(word.plain in SUBJECTS for word in words[1:2])


def _spelt(words: Sequence[Word], at: int, known: list[tuple[Kind, Choice]]) -> _Mention | None:
    for ending in ("", "s"):
        for kind, choice in known:
            name = " ".join(plain_words(choice.spoken))
            said = words[at : at + name.count(" ") + 1]
            if name and " ".join(word.plain for word in said) == name + ending:
                # "Bens", typed without its apostrophe.
                tokens = _stand_in(kind, choice.value, said[0].start, said[-1].end, bool(ending))
                return _Mention(at, at + len(said), tokens, doubtful=False)
    return None


def _by_sound(word: Word, at: int, expectation: Expectation, ordinary: frozenset[str]) -> _Mention | None:
    """Returns the name that a word sounds like, as "Anna" does Ana, and "Benz" Ben's."""
    if word.plain in ordinary:
        return None
    alike = []
    for kind, choices in ((Kind.PLAYER, expectation.players), (Kind.TEAM, expectation.teams)):
        for ending in ("", "s") if word.plain.endswith(HISSING) else ("",):
            spellings = [Choice(choice.spoken + ending, choice.value) for choice in choices]
            if found := nearest_name(word.plain, spellings):
                alike.append((found[1], ending, kind, found[0]))
    if not alike:
        return None
    _, ending, kind, value = min(alike)
    return _Mention(at, at + 1, _stand_in(kind, value, word.start, word.end, bool(ending)), doubtful=True)


def _stand_in(kind: Kind, value: str, start: int, end: int, owning: bool) -> list[Token]:
    return [Token(STAND_INS[kind], start, end, kind, value), *[Token(POSSESSIVE, end, end)] * owning]


def _with_digit_marks(text: str, words: list[Word]) -> list[Word]:
    marked = words[:1]
    for word in words[1:]:
        gap = text[marked[-1].end : word.start]
        if gap in BETWEEN_DIGITS and (text[word.start - 2] + text[word.start]).isdigit():
            marked.append(Word(BETWEEN_DIGITS[gap], word.start - 1, word.start))
        marked.append(word)
    return marked
