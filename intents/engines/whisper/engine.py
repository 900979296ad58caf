"""Whisper reads an utterance freely, and held to the live sentences. The best command is then checked."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import accumulate
from math import exp, inf, prod

import numpy as np

from intents.engines.transcript import Transcript
from intents.engines.whisper.chances import WordChance, chance_of_no_more, word_chances
from intents.engines.whisper.evidence import Evidence, clarity_db, confidence
from intents.engines.whisper.hypotheses import (
    Hypothesis,
    hypothesis,
    is_lone_name,
    is_name,
    misspelling,
    with_possessives,
    words_that_count,
)
from intents.engines.whisper.prompt import TASK, prompt_for
from intents.engines.whisper.search import RESPELLING_DISTANCE, RIVAL_SPREAD, Search
from intents.expectation import Wake
from intents.listening.recordings import SAMPLE_RATE_HZ, Samples
from intents.templates.grammar import Grammar, grammar_for
from intents.templates.listed import read_listed
from intents.text.wake import wake_spans
from intents.text.words import Phrase, find_words, join_words, plain_words
from models.whisper.files import prepare
from models.whisper.model import Decoding, Prefix, Whisper
from models.whisper.tokenizer import END, NO_SPEECH, Tokenizer

# Fast talkers reach about six; letters spelt aloud take two each.
TOKENS_A_SECOND = 8
LOOP_TOKENS = 12
# Given only noise, Whisper recites its prompt; but it knows that nobody spoke.
SURELY_NO_SPEECH = 0.6
# The search gives up this many nats behind the free reading. Longer sentences have more room to differ.
GAP_ALLOWED, GAP_ALLOWED_A_WORD = 5.0, 1.5
# A command that Whisper is this sure of leaves no room for a rival, so none is looked for.
BEYOND_RIVALS = 0.8
# Talk in which fewer of the words are the grammar's is not searched at all.
MIN_KNOWN_SHARE = 0.45
ALWAYS_SEARCHED_WORDS = 6
MAX_SEARCHED_WORDS = 32
# Unprompted, an ending is this many times as likely as the last word, if that was never said.
STOPPED_SHORT = 20.0
# Unprompted, a name alone is read for no longer than it could take to say.
NAME_SECONDS = 1.0


class WhisperEngine:
    def __init__(self, size: str = "base", threads: int = 2) -> None:
        folder = prepare(size)
        self.model = Whisper(folder, threads)
        self.vocabulary = Tokenizer(folder / "vocabulary.txt")
        # Brackets and notes would begin a description of a sound, not speech.
        self._unspoken = np.array(
            [
                token
                for token, piece in enumerate(self.vocabulary.pieces)
                if re.search(rb'[][(){}*_"<>#\n]|\xe2\x99', piece)
            ]
        )

    def read(self, samples: Samples, grammar: Grammar) -> Transcript:
        evidence = self.weigh(samples, grammar)
        return Transcript(evidence.text, confidence(evidence), evidence.sentence, evidence.word_scores)

    def transcribe(self, samples: Samples, grammar: Grammar) -> str:
        """The free reading alone."""
        decoding = self.model.listen(samples)
        root, _ = decoding.begin(prompt_for(grammar, self.vocabulary), probe=0)
        path = self.read_freely(decoding, root, len(samples) / SAMPLE_RATE_HZ)
        return self.vocabulary.decode(path[-1].tokens).strip()

    def weigh(self, samples: Samples, grammar: Grammar) -> Evidence:
        decoding, prompt = self.model.listen(samples), prompt_for(grammar, self.vocabulary)
        root, at_start = decoding.begin(prompt, probe=len(prompt) - len(TASK))
        if exp(at_start[NO_SPEECH]) > SURELY_NO_SPEECH:
            return Evidence("", (), exp(at_start[NO_SPEECH]))
        seconds = len(samples) / SAMPLE_RATE_HZ
        path = self.read_freely(decoding, root, seconds)
        text = self.vocabulary.decode(path[-1].tokens).strip()
        scores = tuple(word.chance for word in self._prompted(root, path[-1].tokens))
        free = Evidence(text, scores, exp(at_start[NO_SPEECH]), clarity_db=clarity_db(samples))
        evidence, best = self._fit(free, decoding, path, grammar)
        return self._check(evidence, best, decoding, root, grammar) if best else evidence

    def read_freely(self, decoding: Decoding, root: Prefix, seconds: float) -> list[Prefix]:
        """Each prefix of the greedy reading, from the empty one on."""
        path = [root]
        while len(path) < (seconds + 1) * TOKENS_A_SECOND and not _is_looping(path[-1].tokens):
            log_odds = path[-1].log_odds[: END + 1].copy()
            log_odds[self._unspoken] = -np.inf
            if (token := int(log_odds.argmax())) == END:
                break
            path += decoding.extend([(path[-1], token)])
        return path

    def _fit(
        self, free: Evidence, decoding: Decoding, path: list[Prefix], grammar: Grammar
    ) -> tuple[Evidence, Hypothesis | None]:
        """Returns the best of the free reading and the listed sentences that sound like it."""
        score = path[-1].score + float(path[-1].log_odds[END])
        found = [hypothesis(free.text, path[-1].tokens, score, grammar, self.vocabulary, free=True)]
        if not found[0].commands:
            found += self._respelt(free.text, decoding, path[0], grammar)
        root = self._after_wake_word(path, free.text, grammar)
        before = self.vocabulary.decode(root.tokens).strip()
        rest = free.text[len(before) :]
        if (floor := _search_floor(found[0], score, free, plain_words(rest), grammar)) is not None:
            sentences: dict[Phrase, tuple[float, tuple[int, ...]]] = {}
            for searched in _grammars_to_search(grammar, woken=bool(before)):
                search = Search(decoding, self.vocabulary, searched, rest)
                for held, words, tokens in search.run(root, floor, bool(before)):
                    sentences[words] = max((held, tokens), sentences.get(words, (held, ())))
                    floor = max(floor, held - RIVAL_SPREAD)
            # The free reading has been weighed already, unless it was handicapped or meant nothing.
            weighed = (
                plain_words(rest)
                if found[0].commands and not (found[0].is_loose or found[0].misspelling)
                else ()
            )
            found += [
                hypothesis(f"{before} {join_words(words)}".strip(), tokens, held, grammar, self.vocabulary)
                for words, (held, tokens) in sentences.items()
                if words != weighed
            ]
        ranked = sorted((one for one in found if one.commands), key=lambda one: -one.rank)
        if not ranked:
            return free, None
        best = ranked[0]
        rival = next((one.rank for one in ranked if one.moves != best.moves), -inf)
        return replace(free, sentence=best.text, before=before, margin=best.rank - rival), best

    def _respelt(self, text: str, decoding: Decoding, root: Prefix, grammar: Grammar) -> Iterator[Hypothesis]:
        """The free reading with a player's name put right, where that makes a command of it."""
        for respelt in with_possessives(text, grammar):
            tokens = self.vocabulary.encode(f" {respelt}")
            if (found := hypothesis(respelt, tokens, 0.0, grammar, self.vocabulary, free=True)).commands:
                end = reduce(lambda prefix, token: decoding.extend([(prefix, token)])[0], tokens, root)
                yield replace(found, score=found.score + end.score + float(end.log_odds[END]))

    def _check(
        self, evidence: Evidence, best: Hypothesis, decoding: Decoding, root: Prefix, grammar: Grammar
    ) -> Evidence:
        """Adds to the evidence what Whisper makes of the command's own tokens with no prompt."""
        expected = decoding.follow(TASK, best.tokens)
        plain = word_chances(best.tokens, list(expected), self.vocabulary)
        if _stops_short(plain, best, grammar):
            shorter = " ".join(word.text for word in plain[:-1])
            return Evidence(shorter, tuple(word.chance for word in plain[:-1]), evidence.no_speech)
        counted, prompted = words_that_count(plain, best, grammar), self._prompted(root, best.tokens)
        if is_lone_name(best, grammar) and not self._says_unprompted(best, decoding, grammar):
            return Evidence("", (), evidence.no_speech)
        names = [at for at in counted if is_name(plain[at].text, grammar)]
        at_the_start, at_the_end = (at in counted and not best.is_guess for at in (0, len(plain) - 1))
        return replace(
            evidence,
            prompted=tuple(prompted[at] for at in counted if at not in names),
            names=tuple(prompted[at] for at in names),
            unprompted=tuple(plain[at] for at in counted if at not in names),
            no_more=chance_of_no_more(best.tokens, list(expected), self.vocabulary) if at_the_end else 1.0,
            opening=self.vocabulary.decode((int(expected[0].argmax()),)) if at_the_start else "",
            awaited=best.awaited,
            loose=best.is_loose,
            guess=best.is_guess,
        )

    def _says_unprompted(self, best: Hypothesis, decoding: Decoding, grammar: Grammar) -> bool:
        """Whether the name is still heard with no prompt. Given the names, Whisper writes them anywhere."""
        path = self.read_freely(decoding, decoding.begin(TASK, probe=0)[0], NAME_SECONDS)
        return (
            misspelling(self.vocabulary.decode(path[-1].tokens), best.commands, grammar) < RESPELLING_DISTANCE
        )

    def _after_wake_word(self, path: list[Prefix], text: str, grammar: Grammar) -> Prefix:
        """Returns the free reading up to the wake word, which is where the search starts."""
        words = find_words(text)
        spans = wake_spans(words, grammar.expectation.wake_word)
        if not spans or spans[-1][1] == len(words):
            return path[0]
        length = words[spans[-1][1] - 1].end
        return next(
            prefix for prefix in path if len(self.vocabulary.decode(prefix.tokens).lstrip()) >= length
        )

    def _prompted(self, root: Prefix, tokens: tuple[int, ...]) -> list[WordChance]:
        path = accumulate(tokens, lambda prefix, token: prefix.longer[token], initial=root)
        return word_chances(tokens, [prefix.log_odds for prefix in path], self.vocabulary)


def _is_looping(tokens: tuple[int, ...]) -> bool:
    last = tokens[-2 * LOOP_TOKENS :]
    return len(last) == 2 * LOOP_TOKENS and any(
        last[period:] == last[:-period] for period in range(1, LOOP_TOKENS + 1)
    )


def _grammars_to_search(grammar: Grammar, woken: bool) -> list[Grammar]:
    """Returns the awaited sentences and then all, lest rare ones crowd the awaited off the beam."""
    wanted = grammar.expectation
    if wanted.intents is None:
        return [grammar]
    allowed = tuple(live for live in wanted.intents if woken or grammar.woken or live.wake is not Wake.ALWAYS)
    awaited = tuple(live for live in allowed if live.wake is Wake.NEVER)
    return [
        grammar_for(grammar.sentences, replace(wanted, intents=intents), grammar.woken)
        for intents in (awaited, allowed)
    ]


def _search_floor(
    freely: Hypothesis, score: float, free: Evidence, words: Phrase, grammar: Grammar
) -> float | None:
    """The lowest score at which a listed sentence still matters. None where no search is needed."""
    known = sum(word in grammar.vocabulary for word in words)
    is_talk = len(words) > MAX_SEARCHED_WORDS or known < MIN_KNOWN_SHARE * len(words)
    if is_talk and len(words) > ALWAYS_SEARCHED_WORDS:
        return None
    floor = score - GAP_ALLOWED - GAP_ALLOWED_A_WORD * len(words)
    if not freely.commands:
        return floor
    is_sure = prod(free.word_scores) * exp(freely.score - score) > BEYOND_RIVALS
    return None if is_sure else max(floor, freely.rank - RIVAL_SPREAD)


def _stops_short(unprompted: list[WordChance], best: Hypothesis, grammar: Grammar) -> bool:
    """Whether the speaker paused before the last word, and the prompt supplied it."""
    if len(unprompted) < 3 or best.is_guess or not best.candidate.at_the_end:
        return False
    *said, last = unprompted
    is_missing = last.ended > max(STOPPED_SHORT * last.chance, 0.5)
    return is_missing and not read_listed(" ".join(word.text for word in said), grammar).parse
