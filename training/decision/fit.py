"""Logistic regressions: for Whisper's confidence, and then for the decision's chance."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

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
    **dict.fromkeys(("requested", "listed", "called"), (0.0, None)),
}


class Row(NamedTuple):
    features: Mapping[str, float]
    right: bool
    weight: float = 1.0
    # Chances that multiply the result, by the name of the power that each is raised to.
    factors: Mapping[str, float] = {}


def fit_confidence(observations: Sequence[Observation]) -> dict[str, float]:
    """The weights of the chance that a command was said."""
    return _fit([Row(acoustic.signs(one.sound), one.heard_right) for one in observations if one.sound])


def fit_decision(observations: Sequence[Observation]) -> dict[str, float]:
    """The weights of the chance that it was said and meant. Whisper's own weights must be in place."""
    rows = []
    for one in observations:
        evidence = (
            replace(one.evidence, confidence=acoustic.confidence(one.sound)) if one.sound else one.evidence
        )
        if decision.allowed_verdicts(evidence) and not decision.is_surely_meant(evidence):
            factors = decision.chances_of_no_mistake(evidence)
            rows.append(Row(decision.features(evidence), one.right, one.weight, factors))
    return _fit(rows)


def _fit(rows: Sequence[Row]) -> dict[str, float]:
    """The likeliest weights, where a chance is powers of the factors times a logistic of the features."""
    powers, names = sorted({name for row in rows for name in row.factors}), list(rows[0].features)
    factors = np.array([[row.factors.get(name, 1) for name in powers] for row in rows], float)
    values = np.array([[row.features[name] for name in names] for row in rows], float)
    right, counts = np.array([row.right for row in rows]), np.array([row.weight for row in rows])

    def loss(weights: NDArray[np.float64]) -> float:
        exponents, slopes = np.split(weights, [len(powers)])
        chances = ((factors**exponents).prod(axis=1) * expit(values @ slopes)).clip(1e-9, 1 - 1e-9)
        return float(counts @ -np.log(np.where(right, chances, 1 - chances)) + RIDGE / 2 * slopes @ slopes)

    bounds = [(0.3, 2.0)] * len(powers) + [BOUNDS.get(name, (None, 0.0)) for name in names]
    best = minimize(loss, np.array([1.0] * len(powers) + [0.0] * len(names)), bounds=bounds).x
    return {name: round(float(weight), 3) for name, weight in zip(powers + names, best, strict=True)}
