"""Finds which way up a drawing is.

The sketch network is quick enough to see all four ways. With SigLIP's view of the drawing as it was shown,
that makes a shortlist, which is empty for most upright drawings. SigLIP then sees only the shortlist.
In a light set-up the network decides alone.
"""

from collections.abc import Callable

import numpy as np

from models.sketch.normalise import Image
from models.sketch.recogniser import Recogniser
from vision.guessing import probes, weighing
from vision.guessing.outputs import Outputs
from vision.ink.subject import Subject

# Log odds for the way that a drawing was shown, from a doodle to a careful drawing. Less rights more of them,
# and turns more upright ones over. The report of `training.probes` gives both.
_CAREFULNESSES, _AS_SHOWN_BONUSES = (0.0, 0.8), (2.5, 0.9)
# A turn may fall this far short by the first evidence, and still be shortlisted.
_SHORTLIST_SLACK = 1.0
# Each turn on the shortlist costs another run of SigLIP.
_LONGEST_SHORTLIST = 2
_TURNS = np.arange(4)


def upright(
    subject: Subject,
    outputs: Outputs,
    network: Recogniser,
    outputs_of: Callable[[Subject], Outputs],
    confidence_of: Callable[[Outputs], float],
) -> tuple[Subject, Outputs]:
    """Returns the subject the right way up, with its outputs. `outputs` are for the way that it was shown."""
    fit = probes.fitted()
    by_network = network_evidence(*network.look_all_ways_up(subject.path), fit)
    if outputs.embedding is None:
        # The weights for a doodle, whose carefulness is 0, without SigLIP's.
        best = np.argmax(by_network @ fit.shortlist_weights[0, :-1] + _AS_SHOWN_BONUSES[0] * (_TURNS == 0))
        return (turned := subject.turned(int(best)), outputs_of(turned)) if best else (subject, outputs)
    traits = traits_of(outputs.embedding[0])
    scores = shortlist_evidence(by_network, outputs.embedding[0], fit) @ (traits @ fit.shortlist_weights)
    ways = {0: (subject, outputs)}
    for turns in shortlist(scores, traits):
        turned = subject.turned(turns)
        ways[turns] = turned, outputs_of(turned)

    def score(turns: int) -> float:
        seen = ways[turns][1]
        assert seen.embedding is not None
        evidence = choice_evidence(by_network[turns], seen.embedding[0], np.array(confidence_of(seen)), fit)
        return float(traits @ fit.choice_weights @ evidence + as_shown_bonus(traits) * (turns == 0))

    return ways[max(ways, key=score)]


def shortlist(scores: Image, traits: Image) -> list[int]:
    """Returns the turns that might beat leaving the drawing as it is, best first."""
    least = scores[0] + as_shown_bonus(traits) - _SHORTLIST_SLACK
    return [
        int(turns) for turns in np.argsort(-scores)[:_LONGEST_SHORTLIST] if turns and scores[turns] > least
    ]


def as_shown_bonus(traits: Image) -> float:
    return float(np.interp(traits[1], _CAREFULNESSES, _AS_SHOWN_BONUSES))


def traits_of(embedding: Image) -> Image:
    """Returns 1 and the drawing's carefulness. The network judges doodles better, and SigLIP the rest."""
    carefulness = weighing.carefulness(embedding, weighing.fitted())
    return np.stack([np.ones_like(carefulness), carefulness], axis=-1)


def network_evidence(logits: Image, features: Image, fit: probes.Probes) -> Image:
    """Returns, for each turn, how upright it looks to the network and how like any word."""
    return np.stack([probes.log_chances(fit.turns_by_network, features)[..., 0], logits.max(axis=-1)], -1)


def shortlist_evidence(by_network: Image, embedding: Image, fit: probes.Probes) -> Image:
    """Adds, for each turn, SigLIP's belief that it would undo the turn of the drawing as shown."""
    by_siglip = probes.log_chances(fit.turns_by_siglip, embedding)[..., -_TURNS]
    return np.concatenate([by_network, by_siglip[..., None]], axis=-1)


def choice_evidence(by_network: Image, embedding: Image, confidence: Image, fit: probes.Probes) -> Image:
    """Adds, for a turn that SigLIP has seen, how upright it looks and how sure its first guess is."""
    by_siglip = probes.log_chances(fit.turns_by_siglip, embedding)[..., 0]
    sureness = np.log((confidence + 0.01) / (1.01 - confidence))
    return np.concatenate([by_network, np.stack([by_siglip, sureness], axis=-1)], axis=-1)
