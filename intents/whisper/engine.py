"""Whisper reads an utterance twice: freely, and held to the live sentences. The two are then compared."""

import re
from dataclasses import replace
from math import exp

import numpy as np

from intents.engine import Reading
from intents.grammar import Grammar
from intents.heard import Command
from intents.recordings import SAMPLE_RATE_HZ, Samples
from intents.understanding import guess_in, read_text, wake_spans
from intents.whisper.evidence import Evidence, confidence
from intents.whisper.prompt import TASK, prompt_for
from intents.whisper.search import RIVAL_SPREAD, Search
from intents.words import find_words, join_words, plain_words
from models.whisper.files import prepare
from models.whisper.model import Decoding, Prefix, Whisper
from models.whisper.vocabulary import END, NO_SPEECH, Vocabulary

# Fast talkers reach about six; letters spelt aloud take two each.
TOKENS_A_SECOND = 8
LOOP_TOKENS = 12
# Given only noise, Whisper recites its prompt; but it knows that nobody spoke.
SURELY_NO_SPEECH = 0.6
# The search gives up this many nats behind the free reading. Longer sentences have more room to differ.
GAP_ALLOWED, GAP_ALLOWED_A_WORD = 6.0, 1.5
# A wildcard fits anything, so a sentence without one wins if it is within this.
WILDCARD_HANDICAP = 2.0
# Talk in which fewer of the words are the grammar's is not searched at all.
MIN_KNOWN_SHARE = 0.45
ALWAYS_SEARCHED_WORDS = 6
MAX_SEARCHED_WORDS = 32


class WhisperEngine:
    def __init__(self, size: str = "base", threads: int = 2) -> None:
        folder = prepare(size)
        self.model = Whisper(folder, threads)
        self.vocabulary = Vocabulary(folder / "vocabulary.txt")
        # Brackets and notes would begin a description of a sound, not speech.
        self._unspoken = np.array(
            [
                token
                for token, piece in enumerate(self.vocabulary.pieces)
                if re.search(rb'[][(){}*_"<>#\n]|\xe2\x99', piece)
            ]
        )

    def read(self, samples: Samples, grammar: Grammar) -> Reading:
        evidence = self.weigh(samples, grammar)
        return Reading(evidence.text, confidence(evidence), evidence.sentence, evidence.word_scores)

    def weigh(self, samples: Samples, grammar: Grammar) -> Evidence:
        decoding, prompt = self.model.listen(samples), prompt_for(grammar, self.vocabulary)
        root, at_start = decoding.begin(prompt, probe=len(prompt) - len(TASK))
        if exp(at_start[NO_SPEECH]) > SURELY_NO_SPEECH:
            return Evidence("", (), exp(at_start[NO_SPEECH]))
        path = self.read_freely(decoding, root, len(samples) / SAMPLE_RATE_HZ)
        text = self.vocabulary.decode(path[-1].tokens).strip()
        free = Evidence(text, self._word_scores(path), exp(at_start[NO_SPEECH]))
        return self._fit(free, decoding, path, grammar)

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

    def _fit(self, free: Evidence, decoding: Decoding, path: list[Prefix], grammar: Grammar) -> Evidence:
        free_score = path[-1].score + float(path[-1].log_odds[END])
        root = self._after_wake_word(path, free.text, grammar)
        before = self.vocabulary.decode(root.tokens).strip()
        rest = free.text[len(before) :]
        meaning = read_text(free.text, grammar)
        guess = guess_in(free.text, grammar.expectation, meaning)
        # Score, handicap, text and commands.
        found: list[tuple[float, float, str, tuple[Command, ...]]] = []
        if guess or meaning.match:
            loose = not guess and meaning.match is not None and meaning.match.wildcard_words > 0
            found.append((free_score, WILDCARD_HANDICAP * loose, free.text, guess or meaning.commands))
        if _worth_searching(plain_words(rest), grammar):
            allowed = RIVAL_SPREAD if found else GAP_ALLOWED + GAP_ALLOWED_A_WORD * len(plain_words(rest))
            search = Search(decoding, self.vocabulary, grammar, rest)
            for score, words in search.run(root, free_score - allowed, woken=bool(before)):
                sentence = f"{before} {join_words(words)}".strip()
                meaning = read_text(sentence, grammar)
                if commands := guess_in(sentence, grammar.expectation, meaning) or meaning.commands:
                    found.append((score, 0.0, sentence, commands))
        if not found:
            return free
        score, _, sentence, commands = max(found, key=lambda entry: entry[0] - entry[1])
        rival = max(
            (other - handicap for other, handicap, _, meant in found if _differ(meant, commands)),
            default=-np.inf,
        )
        return replace(
            free,
            sentence=sentence,
            before=before,
            gap=free_score - score,
            cost=root.score - score,
            margin=score - rival,
        )

    def _after_wake_word(self, path: list[Prefix], text: str, grammar: Grammar) -> Prefix:
        """Talk before the wake word is left as it was read; the search starts after it."""
        words = find_words(text)
        spans = wake_spans(words, grammar.expectation.wake_word)
        if not spans or spans[-1][1] == len(words):
            return path[0]
        length = words[spans[-1][1] - 1].end
        return next(
            prefix for prefix in path if len(self.vocabulary.decode(prefix.tokens).lstrip()) >= length
        )

    def _word_scores(self, path: list[Prefix]) -> tuple[float, ...]:
        """A word's chance, in either case and whatever punctuation follows it."""
        scores: list[float] = []
        for prefix, token in zip(path, path[-1].tokens, strict=False):
            piece = self.vocabulary.decode((token,))
            forms = {self.vocabulary.encode(form) for form in (piece.lower(), piece.title(), piece.upper())}
            others = {form[0] for form in forms if len(form) == 1}
            chance = (
                float(np.exp(prefix.log_odds[list(others | {token})]).sum()) if plain_words(piece) else 1.0
            )
            if len(self.vocabulary.decode((*prefix.tokens, token)).split()) > len(scores):
                scores.append(1.0)
            if scores:
                scores[-1] *= min(chance, 1.0)
        return tuple(scores)


def _differ(one: tuple[Command, ...], other: tuple[Command, ...]) -> bool:
    return [(command.intent, str(command.slots).lower()) for command in one] != [
        (command.intent, str(command.slots).lower()) for command in other
    ]


def _is_looping(tokens: tuple[int, ...]) -> bool:
    last = tokens[-2 * LOOP_TOKENS :]
    return len(last) == 2 * LOOP_TOKENS and any(
        last[period:] == last[:-period] for period in range(1, LOOP_TOKENS + 1)
    )


def _worth_searching(words: tuple[str, ...], grammar: Grammar) -> bool:
    known = sum(word in grammar.vocabulary for word in words)
    return len(words) <= ALWAYS_SEARCHED_WORDS or (
        len(words) <= MAX_SEARCHED_WORDS and known >= MIN_KNOWN_SHARE * len(words)
    )
