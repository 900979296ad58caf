"""Vosk, the light engine. It reads an utterance twice: held to the live sentences, and freely to check."""

import json
from functools import lru_cache
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

from intents.engines.transcript import ACCEPT_CONFIDENCE, ASK_CONFIDENCE, Transcript
from intents.engines.vosk.lexicon import UNKNOWN, Lexicon
from intents.listening.recordings import SAMPLE_RATE_HZ, Samples
from intents.templates.grammar import Grammar
from intents.templates.listed import read_listed
from intents.text.sounds import speech_distance
from intents.text.words import plain_words
from intents.understanding import candidate_in
from models import vosk as files
from models.errors import Problem

Words = list[tuple[str, float]]

# When this share of a sentence's sounds differ from the free reading, the grammar forced it.
FORCED_SHARE = 0.35
# Talk that is no near miss seldom fits a whole sentence by chance, so either reading may be wrong: ask.
UNRELATED_SHARE = 0.7
DOUBTFUL = (ASK_CONFIDENCE + ACCEPT_CONFIDENCE) / 2
# In noise a small model's free reading is garbled and unsure, and must not then overrule the grammar.
TRUSTED_FROM_TO = (0.55, 0.9)
# Each keeps a decoding graph of several megabytes.
GRAMMARS_KEPT = 4


class VoskEngine:
    def __init__(self, folder: Path) -> None:
        self._model = files.load(folder)
        if self._model is None:
            advice = "Delete that folder and run `sketchhost setup --engine vosk`"
            raise Problem(f"The Vosk model in {folder} is damaged. {advice}.")
        self._recognizer = files.library().KaldiRecognizer
        self._free = _Decoder(self._recognizer(self._model, SAMPLE_RATE_HZ))
        # A recognizer for each grammar, since changing a grammar in mid-utterance aborts the process.
        self._held_to = lru_cache(GRAMMARS_KEPT)(self._build)

    def follow(self, samples: Samples, grammar: Grammar) -> str:
        """Decodes an utterance still in progress and gives its words so far. `read` then has little left."""
        decoder, vocabulary = self._held_to(grammar)
        self._free.partial(samples)
        return _text(vocabulary.restore(decoder.partial(samples)))

    def read(self, samples: Samples, grammar: Grammar) -> Transcript:
        decoder, vocabulary = self._held_to(grammar)
        return weigh(vocabulary.restore(decoder.final(samples)), self._free.final(samples), grammar)

    def _build(self, grammar: Grammar) -> tuple["_Decoder", Lexicon]:
        vocabulary = Lexicon(grammar, lambda word: self._model.vosk_model_find_word(word) >= 0)
        # Vosk doesn't decode \u escapes.
        phrases = json.dumps(vocabulary.phrases, ensure_ascii=False)
        return _Decoder(self._recognizer(self._model, SAMPLE_RATE_HZ, phrases)), vocabulary


def weigh(held: Words, free: Words, grammar: Grammar) -> Transcript:
    """Makes one transcript of the two readings. The grammar's has full confidence even for table talk."""
    scores = tuple(score for _, score in free)
    freely = Transcript(_text(free), fmean(scores) if scores else 0.0, word_scores=scores)
    commands = read_listed(_text(held), grammar).commands
    values = [value for command in commands for value in command.slots.values()]
    if not commands or any("unk" in plain_words(value) for value in values):
        return freely
    confidence = min(score for word, score in held if word != UNKNOWN)
    meant = candidate_in(freely.text, grammar)
    free_match = meant.parse
    trust = float(np.interp(freely.confidence, TRUSTED_FROM_TO, (0, 1))) if free else 1.0
    if meant.paraphrased and meant.commands != commands and trust > 0.5:
        # The grammar can only bend a player's own words into one of its sentences.
        return freely
    if free_match is None or (meant.paraphrased and meant.commands != commands):
        share = _differing_share(freely.text, _text(held))
        is_garbled = share > UNRELATED_SHARE and len(held) > 1 and UNKNOWN not in _text(held)
        confidence *= max(1 - trust * min(share / FORCED_SHARE, 1), DOUBTFUL if is_garbled else 0)
    elif free_match.commands == commands:
        confidence = max(confidence, freely.confidence)
    elif free_match.open_ended:
        return freely
    else:
        confidence = min(confidence, DOUBTFUL)
    if confidence < ASK_CONFIDENCE:
        return freely
    return Transcript(freely.text, confidence, _text(held), scores)


def _differing_share(free: str, held: str) -> float:
    if UNKNOWN in held:
        # A command picked out of talk is compared with the stretch of the free reading that fits it best.
        sentence, words = max(held.split(UNKNOWN), key=len), free.split()
        stretches = (" ".join(words[start:end]) for start, end in combinations(range(len(words) + 1), 2))
        fitting = (stretch for stretch in stretches if len(stretch) < 2 * len(sentence))
        return min((_differing_share(stretch, sentence) for stretch in fitting), default=1.0)
    differing, sounds = speech_distance(free, held)
    return differing / max(sounds, 1)


def _text(words: Words) -> str:
    return " ".join(word for word, _ in words)


class _Decoder:
    """Given the whole utterance so far each time, it decodes only what is new."""

    def __init__(self, recognizer: Any) -> None:
        self._recognizer = recognizer
        recognizer.SetWords(True)
        self._heard = np.zeros(0, np.float32)
        self._settled: Words = []

    def partial(self, samples: Samples) -> Words:
        self._feed(samples)
        # Straight after a pause has ended a stretch of speech, the result has no such key.
        guess = json.loads(self._recognizer.PartialResult()).get("partial", "")
        return self._settled + [(word, 0.0) for word in guess.split()]

    def final(self, samples: Samples) -> Words:
        self._feed(samples)
        return self._finish()

    def _feed(self, samples: Samples) -> None:
        # An utterance may come back with its last silence trimmed off.
        shared = min(len(samples), len(self._heard))
        if not np.array_equal(samples[:shared], self._heard[:shared]):
            self._finish()
        if len(new := samples[len(self._heard) :]):
            self._heard = samples.copy()
            if self._recognizer.AcceptWaveform((new.clip(-1, 1) * 32767).astype(np.int16).tobytes()):
                self._settled += _words(self._recognizer.Result())

    def _finish(self) -> Words:
        words = self._settled + _words(self._recognizer.FinalResult())
        self._heard, self._settled = self._heard[:0], []
        return words


def _words(result: str) -> Words:
    return [(found["word"], min(found["conf"], 1.0)) for found in json.loads(result).get("result", [])]
