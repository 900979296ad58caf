"""Logistic regressions: for Whisper's confidence, and then for the decision's chance."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from intents import decision
from intents.engines.whisper import evidence as acoustic
from training.decision.observations import Observation

RIDGE = 0.3
# Any other feature can only count against a command, whatever a few odd clips may suggest.
BOUNDS: dict[str, tuple[float | None, None]] = {
    **dict.fromkeys(("bias", "length", "awaited", "guess"), (None, None)),
    **dict.fromkeys(("sureness", "listed", "called"), (0.0, None)),
}


def fit_confidence(observations: Sequence[Observation]) -> dict[str, float]:
    """The weights of the chance that a command was said."""
    rows = [(acoustic.signs(one.sound), one.heard_right) for one in observations if one.sound]
    weights = _fit(
        [signs for signs, _ in rows], [right for _, right in rows], np.ones(len(rows)), np.ones(len(rows))
    )
    del weights["confidence"]
    return weights


def fit_decision(observations: Sequence[Observation]) -> dict[str, float]:
    """The weights of the chance that it was said and meant. Whisper's own weights must be in place."""
    rows = []
    for one in observations:
        evidence = (
            replace(one.evidence, confidence=acoustic.confidence(one.sound)) if one.sound else one.evidence
        )
        if decision.allowed_verdicts(evidence) and not decision.is_surely_meant(evidence):
            rows.append((decision.features(evidence), one.right, one.weight, evidence.confidence))
    features, right, counts, confidence = zip(*rows, strict=True)
    return _fit(features, right, np.array(counts), np.array(confidence))


def _fit(
    features: Sequence[Mapping[str, float]],
    right: Sequence[bool],
    counts: NDArray[np.float64],
    confidence: NDArray[np.float64],
) -> dict[str, float]:
    """The likeliest weights, where a chance is a power of `confidence` times a logistic of the features."""
    names = list(features[0])
    values = np.array([[row[name] for name in names] for row in features], float)

    def loss(weights: NDArray[np.float64]) -> float:
        chances = (confidence ** weights[0] * expit(values @ weights[1:])).clip(1e-9, 1 - 1e-9)
        surprise = -np.log(np.where(right, chances, 1 - chances))
        return float(counts @ surprise + RIDGE / 2 * weights[1:] @ weights[1:])

    bounds = [(0.3, 2.0), *(BOUNDS.get(name, (None, 0.0)) for name in names)]
    best = minimize(loss, np.array([1.0] + [0.0] * len(names)), bounds=bounds).x
    return {name: round(float(weight), 3) for name, weight in zip(("confidence", *names), best, strict=True)}
