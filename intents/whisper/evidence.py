"""How far to trust the nearest sentence, given what Whisper wrote when it was free to write anything."""

from dataclasses import dataclass
from math import exp

from intents.sounds import speech_distance


@dataclass(frozen=True)
class Evidence:
    text: str
    word_scores: tuple[float, ...]
    no_speech: float
    # The nearest live sentence, and the talk up to the wake word, with which both it and `text` begin.
    sentence: str | None = None
    before: str = ""
    # In nats: how much less likely the sentence is than the free reading, and than certainty,
    # and how much likelier than the next sentence that means something else.
    gap: float = 0.0
    cost: float = 0.0
    margin: float = float("inf")


def confidence(evidence: Evidence) -> float:
    if evidence.sentence is None:
        return min(evidence.word_scores, default=0.0)
    differing, sounds = speech_distance(
        *(text[len(evidence.before) :] for text in (evidence.text, evidence.sentence))
    )
    doubt = (
        max(evidence.gap, 0) / (2 + 0.15 * sounds) + 3 * differing / max(sounds, 1) + 4 * evidence.no_speech
    )
    return exp(-0.5 * doubt)
