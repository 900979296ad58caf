"""How far to trust the nearest sentence, given what Whisper wrote when it was free to write anything."""

from dataclasses import dataclass
from math import exp, inf, log, sqrt

from intents.english.phrases import FILLERS, LEAD_INS
from intents.sounds import readings, speech_distance
from intents.words import plain_words

# Log odds that the sentence is what was said. They began as a logistic fit to the tuning half of
# `benchmarks.hearing`, and were made sterner wherever a sure free reading says something else.
BIAS = 4.1
WEIGHTS = {
    "gap": -0.45, "cost": -0.35, "length": 0.7, "differing": -2.0, "left_out": -1.0, "made_up": -2.0,
    "reversed": -4.0, "no_speech": -5.0, "rival": -2.5, "part_of_more": -2.0, "far_fetched": -2.0,
}  # fmt: skip
# The share of sounds that may differ between two spellings of the same speech.
SAME_SOUNDS = 0.15
SURE = 0.45
SHORTEST_SOUNDS, USUAL_SOUNDS = 4, 10

# One of these turns a command into talk about it, while changing few of its sounds.
_REVERSING = frozenset(plain_words("not never who why did should"))
_ASIDES = frozenset(phrase[0] for phrase in FILLERS + LEAD_INS if len(phrase) == 1) - {"yes", "yeah"}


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
    margin: float = inf
    # The free reading with no prompt, which is less accurate but has no commands to recite.
    unprompted: str = ""


def confidence(evidence: Evidence) -> float:
    if evidence.sentence is None:
        return min(evidence.word_scores, default=0.0)
    log_odds = BIAS + sum(WEIGHTS[name] * value for name, value in signs(evidence).items())
    return 1 / (1 + exp(min(-log_odds, 50)))


def signs(evidence: Evidence) -> dict[str, float]:
    free, held = (_content(text[len(evidence.before) :]) for text in (evidence.text, evidence.sentence or ""))
    differing, sounds = speech_distance(" ".join(free), " ".join(held))
    # A long sentence has more room for small differences, and is seldom said by chance.
    length = max(sounds, SHORTEST_SOUNDS) / USUAL_SOUNDS
    surplus = (len(readings(" ".join(free))[0]) - sounds) / max(sounds, 1)
    sureness = sum(evidence.word_scores) / max(len(evidence.word_scores), 1)
    # With no prompt Whisper may say a word over and over.
    plain = list(dict.fromkeys(_content(evidence.unprompted)))
    unspoken = {*free, *plain[:1], *(word for word in plain if word == "not" or "'" in word)} - set(held)
    # "Yesterday" and "say yes" hold a yes, and a prompted Whisper may write only that.
    more = (
        len(readings(" ".join(plain))[0]) / max(sounds, 1) - 1
        if len(held) == 1 and not evidence.before
        else 0
    )
    return {
        "part_of_more": min(more, 1.5) if more > 0.4 else 0,
        "gap": max(evidence.gap, 0) / sqrt(length),
        "cost": evidence.cost / sqrt(length),
        "length": log(length),
        "differing": min(differing / max(sounds, 1), 1.5) * sureness,
        "left_out": min(max(surplus, 0), 1.5) * sureness,
        "made_up": max(-surplus, 0) * sureness,
        "reversed": any(word in _REVERSING or word.endswith("n't") for word in unspoken),
        # In speech that Whisper can't follow, a prompted command may beat every other reading by default.
        "far_fetched": max(differing / max(sounds, 1) - 0.4, 0) * max(evidence.cost - 3, 0),
        "no_speech": evidence.no_speech,
        "rival": exp(-max(evidence.margin, 0)),
    }


def stops_short(unprompted: str, sentence: str) -> bool:
    """The speaker paused before the last word, and the prompt supplied it: "plus on ... Ben"."""
    words = plain_words(sentence)
    differing, sounds = speech_distance(unprompted, " ".join(words[:-1]))
    return (
        len(words) > 2
        and differing <= SAME_SOUNDS * sounds
        and differing + 1 < speech_distance(unprompted, sentence)[0]
    )


def sounds_in(secret: str, unprompted: str, sureness: float) -> bool:
    """Prompted with "cat", Whisper may write it for "hat". An unsure lone word proves nothing."""
    words, length = plain_words(unprompted), len(plain_words(secret))
    if len(words) <= length + 1 and sureness < SURE:
        return True
    spans = (" ".join(words[at : at + count]) for at in range(len(words)) for count in range(1, length + 2))
    return any(
        differing <= SAME_SOUNDS * sounds
        for differing, sounds in (speech_distance(span, secret) for span in spans)
    )


def _content(text: str) -> list[str]:
    words = plain_words(text)
    return [word for word in words if word not in _ASIDES] or list(words)
