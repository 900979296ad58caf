"""Whisper reads an utterance twice: freely, and held to the live sentences. The two are then compared."""

import re
from dataclasses import dataclass, replace
from math import exp, inf, log

import numpy as np

from intents.grammar import Grammar
from intents.heard import Command
from intents.meaning import WAKE, Meaning
from intents.reading import ASK_CONFIDENCE, Reading
from intents.recordings import SAMPLE_RATE_HZ, Samples
from intents.understanding import guess_in, read_text
from intents.wake import wake_spans
from intents.whisper.evidence import Evidence, confidence, sounds_in, stops_short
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
# A sentence this short may have come from the prompt, so the sound is read again without one.
MAX_RECITED_WORDS = 7


@dataclass(frozen=True)
class _Candidate:
    text: str
    score: float
    meaning: Meaning
    commands: tuple[Command, ...]
    # As Whisper wrote it, with no help from the grammar.
    free: bool

    @property
    def rank(self) -> float:
        match = self.meaning.match
        words = match.wildcard_words if match and self.commands == match.commands else 0
        return self.score - WILDCARD_HANDICAP * (words > 0 and self.free)

    @property
    def moves(self) -> list[tuple[str, tuple[str, ...]]]:
        return [(command.intent, plain_words(" ".join(command.slots.values()))) for command in self.commands]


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
        fitted = self._fit(free, decoding, path, grammar)
        if fitted.sentence is None or fitted.before or confidence(fitted) < ASK_CONFIDENCE:
            return fitted
        secrets = [
            one.slots["word"]
            for one in _candidate(fitted.sentence, 0, grammar).commands
            if one.intent == "guess"
        ]
        if len(plain_words(fitted.sentence)) > MAX_RECITED_WORDS and not secrets:
            return fitted
        path = self.read_freely(decoding, decoding.begin(TASK)[0], len(samples) / SAMPLE_RATE_HZ)
        unprompted, scores = self.vocabulary.decode(path[-1].tokens).strip(), self._word_scores(path)
        if stops_short(unprompted, fitted.sentence) and not read_text(unprompted, grammar).match:
            return Evidence(unprompted, scores, free.no_speech)
        if secrets and not sounds_in(secrets[0], unprompted, min(scores, default=0)):
            return Evidence(unprompted, scores, free.no_speech)
        return replace(fitted, unprompted=unprompted)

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
        found = [_candidate(free.text, free_score, grammar, free=True)]
        if _worth_searching(plain_words(rest), grammar):
            gap = (
                RIVAL_SPREAD
                if found[0].commands
                else GAP_ALLOWED + GAP_ALLOWED_A_WORD * len(plain_words(rest))
            )
            sentences = Search(decoding, self.vocabulary, grammar, rest).run(
                root, free_score - gap, bool(before)
            )
            found += [
                _candidate(f"{before} {join_words(words)}".strip(), score, grammar)
                for score, words in sentences
            ]
        ranked = sorted((one for one in found if one.commands), key=lambda one: -one.rank)
        if not ranked:
            return free
        best = ranked[0]
        rival = next((one.rank for one in ranked if one.moves != best.moves), -inf)
        cost = min(root.score - best.score, _cost_of_what_counts(free, best, grammar) if best.free else inf)
        return replace(
            free,
            sentence=best.text,
            before=before,
            gap=free_score - best.score,
            cost=cost,
            margin=best.rank - rival,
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


def _candidate(text: str, score: float, grammar: Grammar, free: bool = False) -> _Candidate:
    meaning = read_text(text, grammar)
    guess = guess_in(text, grammar.expectation, meaning)
    return _Candidate(text, score, meaning, guess or meaning.commands, free)


def _cost_of_what_counts(free: Evidence, best: _Candidate, grammar: Grammar) -> float:
    """Doubt about the talk around a command, or about how a name is spelt, is no doubt about the command."""
    match, chunks = best.meaning.match, [plain_words(chunk) for chunk in free.text.split()]
    scored = [(word, score) for words, score in zip(chunks, free.word_scores, strict=True) for word in words]
    costs = [-log(max(score, 1e-9)) for _, score in scored]
    if match is None or best.commands != match.commands:
        secret = best.commands[0].slots["word"]
        said = [cost for (word, _), cost in zip(scored, costs, strict=True) if word in plain_words(secret)]
        return min(said, default=0.0)
    if match.wildcard_words:
        return sum(costs) / (1 + match.wildcard_words / max(match.known_words, 1))
    spans = wake_spans(find_words(free.text), grammar.expectation.wake_word)
    if best.meaning.woken and (not best.meaning.at_the_end or (spans[-1][0] and best.commands == WAKE)):
        return sum(costs[spans[-1][0] : spans[-1][1] + match.known_words])
    return inf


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
