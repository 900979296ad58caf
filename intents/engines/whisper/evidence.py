"""How far to trust a command, given what Whisper wrote when it was free to write anything."""

import json
from dataclasses import dataclass
from functools import cache
from math import exp, inf, log, sqrt
from pathlib import Path

import numpy as np

from intents.engines.whisper.chances import LEAST_CHANCE, WordChance
from intents.english.cues import REVERSING
from intents.english.phrases import FILLERS, LEAD_INS
from intents.listening.recordings import Samples
from intents.text.sounds import readings, speech_distance
from intents.text.words import plain_words

# What each sign adds to the log odds that the command was said. `training.decision` writes it.
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
SHORTEST_SOUNDS, USUAL_SOUNDS = 4, 10
# In nats. Beyond this, one word's doubt says no more.
MOST_DOUBT = 8.0
MURKY_DB, BLOCK_SAMPLES = 22.0, 512

_ASIDES = frozenset(phrase[0] for phrase in FILLERS + LEAD_INS if len(phrase) == 1) - {"yes", "yeah"}


@dataclass(frozen=True)
class Evidence:
    text: str
    word_scores: tuple[float, ...]
    no_speech: float
    # The likeliest command, and the talk up to the wake word, with which both it and `text` begin.
    sentence: str | None = None
    before: str = ""
    # In nats: how much likelier it is than another meaning.
    margin: float = inf
    # The words that make it a command, as heard with the prompt and without. Unprompted, Whisper is less
    # accurate but has no commands to recite. It can't spell the players' names, so those are kept apart.
    prompted: tuple[WordChance, ...] = ()
    unprompted: tuple[WordChance, ...] = ()
    names: tuple[WordChance, ...] = ()
    # Unprompted: that no word follows, and what it would have begun with.
    no_more: float = 1.0
    opening: str = ""
    # The phase is waiting for it, as for an answer, rather than merely allowing it.
    awaited: bool = False
    # It is a secret word, among guesses.
    guess: bool = False
    # It is no listed sentence, so any garbled transcript might have passed for it.
    loose: bool = False
    # How far the sound's loudest part is above its quietest.
    clarity_db: float = inf


def confidence(evidence: Evidence) -> float:
    if evidence.sentence is None:
        return min(evidence.word_scores, default=0.0)
    log_odds = sum(weights()[name] * value for name, value in signs(evidence).items())
    # That something like it was said, and then that it was this and not its rival.
    return 1 / (1 + exp(min(-log_odds, 50))) / (1 + exp(-max(evidence.margin, 0)))


def signs(evidence: Evidence) -> dict[str, float]:
    free, held = (_content(text[len(evidence.before) :]) for text in (evidence.text, evidence.sentence or ""))
    differing, sounds = speech_distance(" ".join(free), " ".join(held))
    sureness = sum(evidence.word_scores) / max(len(evidence.word_scores), 1)
    # A long sentence has more room for small differences, and is seldom said by chance.
    counted = len(readings(" ".join(word.text for word in evidence.prompted + evidence.names))[0])
    length = max(counted, SHORTEST_SOUNDS) / USUAL_SOUNDS
    doubt = sum(min(word.cost, MOST_DOUBT) for word in evidence.prompted) / sqrt(length)
    overruled = max((min(word.behind, MOST_DOUBT) for word in evidence.unprompted), default=0) / sqrt(length)
    dropped = set(free) - set(held)
    opening = set(plain_words(evidence.opening)) - set(held)
    return {
        "bias": 1,
        "length": log(length),
        "awaited": evidence.awaited,
        "guess": evidence.guess,
        "doubt": doubt,
        "unprompted_doubt": sum(min(word.cost, MOST_DOUBT) for word in evidence.unprompted) / sqrt(length),
        "name_doubt": sum(min(word.cost, MOST_DOUBT) for word in evidence.names) / sqrt(length),
        "loose": evidence.loose,
        "loose_doubt": evidence.loose * doubt,
        "runs_on": min(-log(max(evidence.no_more, LEAST_CHANCE)), MOST_DOUBT),
        "differing": min(differing / max(sounds, 1), 1.5) * sureness,
        "reversed": bool((dropped | opening) & REVERSING),
        # Far-off talk is murky, and Whisper makes short commands of it.
        "murk": max(MURKY_DB - evidence.clarity_db, 0) / 6,
        "clear_and_overruled": overruled * min(max(evidence.clarity_db - MURKY_DB, 0) / MURKY_DB, 1),
        "no_speech": evidence.no_speech,
    }


def clarity_db(samples: Samples) -> float:
    """How far the loudest part of a sound is above its quietest."""
    blocks = np.pad(samples, (0, -len(samples) % BLOCK_SAMPLES), mode="reflect").reshape(-1, BLOCK_SAMPLES)
    levels = 10 * np.log10(np.convolve(blocks.var(axis=1), np.ones(3) / 3, "valid") + 1e-12)
    return float(levels.max() - np.percentile(levels, 5))


@cache
def weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS_FILE.read_bytes()))


def _content(text: str) -> list[str]:
    words = plain_words(text)
    return [word for word in words if word not in _ASIDES] or list(words)
