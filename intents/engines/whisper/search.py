"""A beam search that can only spell live sentences, so it costs the same for ten of them or for millions."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from intents.engines.whisper.prompt import written
from intents.english.phrases import ENDINGS, FILLERS, JOINERS, LEAD_INS
from intents.expectation import Choice
from intents.templates.grammar import Grammar, Place
from intents.text.names import nearest_name
from intents.text.sounds import respellings
from intents.text.words import POSSESSIVE, Phrase, find_words, number_words, plain_words
from models.whisper.model import Decoding, Prefix
from models.whisper.tokenizer import END, Tokenizer

BEAM = 5
# In nats, as all scores are. A hypothesis this far behind its step's best is dropped.
BEAM_SPREAD = 9.0
# Sentences this close to the best are kept as its rivals.
RIVAL_SPREAD = 2.5
MAX_STEPS = 60
# The free reading's own spellings may stand for a name from further off than typing may.
RESPELLING_DISTANCE = 0.3
# Each is a single token.
CORRECTIONS = ("no", "sorry")
MARKS = (",", ".", "!", "?", "-", "...")

_OVER = Place(frozenset(), final=True)


@dataclass
class _Spelling:
    """A tree of tokens. Where one spells out some words, `ends` has them and the place they lead to."""

    next: dict[int, _Spelling] = field(default_factory=dict)
    ends: list[tuple[Phrase, Place]] = field(default_factory=list)

    def add(self, tokens: tuple[int, ...], words: Phrase, place: Place) -> None:
        node = self
        for token in tokens:
            node = node.next.setdefault(token, _Spelling())
        if (words, place) not in node.ends:
            node.ends.append((words, place))


@dataclass(frozen=True)
class _State:
    words: Phrase
    place: Place
    # Part-way through a word.
    spelling: _Spelling | None = None
    # The punctuation just passed.
    mark: str = ""


class Search:
    def __init__(self, decoding: Decoding, vocabulary: Tokenizer, grammar: Grammar, free_text: str) -> None:
        self._decoding, self._vocabulary, self._grammar = decoding, vocabulary, grammar
        self._marks = {vocabulary.encode(mark)[0]: mark for mark in MARKS}
        self._said = set(plain_words(free_text))
        self._may_correct = len(plain_words(free_text)) >= 5
        self._respellings = list(_respellings(free_text, grammar))
        self._spellings: dict[tuple[Place, bool, bool], _Spelling] = {}

    def run(self, root: Prefix, floor: float, woken: bool) -> list[tuple[float, Phrase, tuple[int, ...]]]:
        """The likeliest sentences after `root` that score above `floor`, best first, with their tokens."""
        finished: dict[Phrase, tuple[float, tuple[int, ...]]] = {}
        beam = [(root, _State((), self._grammar.start(woken)))]
        for _ in range(MAX_STEPS):
            options: list[tuple[float, Prefix, int, _State]] = []
            for prefix, state in beam:
                score = prefix.score + float(prefix.log_odds[END])
                if state.place.final and state.words and not state.spelling and score > floor:
                    finished[state.words] = max(
                        (score, prefix.tokens), finished.get(state.words, (score, ()))
                    )
                    floor = max(floor, score - RIVAL_SPREAD)
                options += self._options(prefix, state, floor - prefix.score)
            chosen = _best(options, floor)
            if not chosen:
                break
            longer = self._decoding.extend([(prefix, token) for _, prefix, token, _ in chosen])
            beam = [(prefix, state) for prefix, (*_, state) in zip(longer, chosen, strict=True)]
        kept = ((score, words, tokens) for words, (score, tokens) in finished.items() if score >= floor)
        return sorted(kept, reverse=True)

    def _options(
        self, prefix: Prefix, state: _State, least: float
    ) -> Iterator[tuple[float, Prefix, int, _State]]:
        spelling = state.spelling or self._spelling(state)
        for token, rest in spelling.next.items():
            if (odds := float(prefix.log_odds[token])) > least:
                if rest.next:
                    yield prefix.score + odds, prefix, token, _State(state.words, state.place, rest)
                for words, place in rest.ends:
                    yield prefix.score + odds, prefix, token, _State(state.words + words, place)
        if state.mark and state.place.final and len(state.words) > 1 and self._may_correct:
            for word in CORRECTIONS:
                for token, *_ in _tokens(self._vocabulary, word, hyphened=False):
                    again = _State((*state.words, word), self._anywhere_in(state.words))
                    yield prefix.score + float(prefix.log_odds[token]), prefix, token, again
        if not state.spelling and not state.mark and prefix.tokens:
            for token, mark in self._marks.items():
                score = prefix.score + float(prefix.log_odds[token])
                yield score, prefix, token, _State(state.words, state.place, mark=mark)

    def _anywhere_in(self, words: Phrase) -> Place:
        """Returns the places from which a correction may take the sentence up again."""
        places = [self._grammar.start(woken=False)]
        for word in words[:-1]:
            places.append(self._grammar.following(places[-1]).get(word, places[-1]))
        return Place(frozenset().union(*(place.nodes for place in places)), final=False)

    def _spelling(self, state: _State) -> _Spelling:
        key = state.place, not state.words, state.mark == "-"
        if key not in self._spellings:
            tree = self._spellings[key] = _Spelling()
            for text, words, place in self._continuations(state.place, first=not state.words):
                for tokens in _tokens(self._vocabulary, text, hyphened=state.mark == "-"):
                    tree.add(tokens, words, place)
        return self._spellings[key]

    def _continuations(self, place: Place, first: bool) -> Iterator[tuple[str, Phrase, Place]]:
        grammar, wanted = self._grammar, self._grammar.expectation
        for word, after in grammar.following(place).items():
            yield word, (word,), after
            if word in _digits():
                yield _digits()[word], (word,), after
        for text, words in self._respellings:
            if reached := grammar.walk(place, words):
                yield text, words, reached
        # Politeness and second commands are open only where the free reading has their words.
        asides = [(phrase, place) for phrase in FILLERS + (LEAD_INS if first else ())]
        if place.final:
            asides += [(phrase, _OVER) for phrase in ENDINGS]
            asides += [(phrase, grammar.start(woken=False)) for phrase in JOINERS]
        for phrase, after in asides:
            if self._said.issuperset(phrase):
                yield " ".join(phrase), phrase, after
        if first and wanted.wake_word:
            wake, called = plain_words(wanted.wake_word), Place(grammar.start(woken=True).nodes, final=True)
            for text in (text for text, words in self._respellings if words == wake):
                yield text, wake, called
        for secret in wanted.secrets if first else ():
            yield secret, plain_words(secret), _OVER


def _best(
    options: list[tuple[float, Prefix, int, _State]], floor: float
) -> list[tuple[float, Prefix, int, _State]]:
    """Returns the best hypotheses, and only one of those that differ just in capitals or punctuation."""
    options.sort(key=lambda option: -option[0])
    chosen: dict[tuple[object, ...], tuple[float, Prefix, int, _State]] = {}
    for option in options:
        score, _, _, state = option
        if len(chosen) == BEAM or score <= max(floor, options[0][0] - BEAM_SPREAD):
            break
        chosen.setdefault((state.words, state.place, id(state.spelling), bool(state.mark)), option)
    return list(chosen.values())


def _respellings(free_text: str, grammar: Grammar) -> Iterator[tuple[str, Phrase]]:
    """Whisper's own way of writing words that the grammar may have: "25", "oz", "Shivon" for Siobhán."""
    words, names = find_words(free_text), [Choice(name, name) for name in grammar.names]
    for name in grammar.names:
        yield from ((text, plain_words(name)) for text in (written(name), *respellings(name)))
    for start, end in dict.fromkeys((word.start, word.end) for word in words):
        yield free_text[start:end], plain_words(free_text[start:end])
    for at, first in enumerate(words):
        for last in words[at : at + 3]:
            text = free_text[first.start : last.end]
            if POSSESSIVE in (first.plain, last.plain):
                break
            if found := nearest_name(text, names, RESPELLING_DISTANCE):
                yield text, plain_words(found[0])


@lru_cache(maxsize=8192)
def _tokens(vocabulary: Tokenizer, text: str, hyphened: bool) -> tuple[tuple[int, ...], ...]:
    space = "" if hyphened or text == POSSESSIVE else " "
    forms = dict.fromkeys((text, text.lower(), text[:1].upper() + text[1:]))
    return tuple(vocabulary.encode(space + form) for form in forms)


@lru_cache(maxsize=1)
def _digits() -> dict[str, str]:
    return {number_words(number): str(number) for number in (*range(20), *range(20, 100, 10))}
