"""Learns how far to trust Whisper's evidence for a command, from the tuning half of the hearing benchmark.

python -m training.whisper_confidence

It rewrites intents/engines/whisper/weights.json, in about a quarter of an hour.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from fixtures.hearing_cases import SETS, Case, Share, describe
from fixtures.hearing_outcomes import hear
from intents.engines.whisper.engine import WhisperEngine
from intents.engines.whisper.evidence import WEIGHTS_FILE, signs
from intents.text.words import plain_words
from intents.understanding import guess_in, read_text

# A set, how many of its clips, and their scenes.
LESSONS = (
    ("answers", None, ("quiet", "table")),
    ("commands", 130, ("quiet", "noise", "table")),
    ("orders", 30, ("6 dB", "12 dB", "table")),
    ("near-misses", 130, ("quiet", "table")),
    ("numbers", 24, ("quiet", "table")),
    ("own-words", 50, ("quiet", "table")),
    ("wake", 20, ("quiet", "table")),
    ("guesses", 25, ()),
    ("talk", 30, ()),
    ("crowd", 3, ()),
)
# Any other sign can only count against a command, whatever a few odd clips may suggest.
EITHER_WAY = ("bias", "length", "awaited", "guess")
RIDGE = 0.3


@dataclass(frozen=True)
class Example:
    signs: dict[str, float]
    is_right: bool


class Witness(WhisperEngine):
    """Keeps what it heard, and the evidence that it found."""

    def __init__(self) -> None:
        super().__init__()
        self.log = []

    def weigh(self, samples, grammar):
        self.log.append((samples, grammar, evidence := super().weigh(samples, grammar)))
        return evidence


def examples(case: Case, engine: Witness) -> Iterator[Example]:
    engine.log.clear()
    hear(case, engine)
    for at, (samples, grammar, evidence) in enumerate(engine.log):
        # What was read in a pause, before the speaker went on, is neither right nor wrong.
        went_on = any(np.array_equal(later[:3000], samples[:3000]) for later, *_ in engine.log[at + 1 :])
        if not evidence.sentence or went_on:
            continue
        meaning = read_text(evidence.sentence, grammar)
        commands = guess_in(evidence.sentence, case.expectation, meaning) or meaning.commands
        said, written = plain_words(evidence.sentence), plain_words(evidence.text)
        is_right = said == plain_words(case.text) or tuple(map(describe, commands)) == case.wanted
        # The other talkers may be bent into the right answer by luck.
        has_player = np.abs(samples).max() > 0.9 * np.abs(case.samples).max()
        is_lucky = is_right and (not has_player or len(written) > 2 * len(said) + 1)
        # Whether a remark in other words was meant for the host is no question of sound.
        is_loose = said == written and (
            meaning.paraphrased or (meaning.match and meaning.match.wildcard_words)
        )
        if not is_lucky and (is_right or case.text or not is_loose):
            yield Example(signs(evidence), is_right)


def fit(lessons: Iterable[Example]) -> dict[str, float]:
    """Logistic regression, by Newton's method on one weight at a time."""
    rows = list(lessons)
    names = list(rows[0].signs)
    values = np.array([[row.signs[name] for name in names] for row in rows], float)
    right, weights = np.array([row.is_right for row in rows]), np.zeros(len(names))
    for _ in range(400):
        for at, name in enumerate(names):
            chances = 1 / (1 + np.exp(np.minimum(-values @ weights, 50)))
            slope = values[:, at] @ (right - chances) - RIDGE * weights[at]
            curve = values[:, at] ** 2 @ (chances * (1 - chances)) + RIDGE
            weights[at] = min(
                weights[at] + np.clip(slope / curve, -0.5, 0.5), np.inf if name in EITHER_WAY else 0
            )
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def main() -> None:
    engine = Witness()
    cases = (case for name, most, scenes in LESSONS for case in SETS[name](Share(True, most, scenes)))
    weights = fit(example for case in cases for example in examples(case, engine))
    WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n")
    print(weights)


if __name__ == "__main__":
    main()
