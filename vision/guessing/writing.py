"""Keeps a written word from winning. SigLIP can read, so it has no say while writing is on the board.

The sketch network can't read. In a light set-up it tells a word from a drawing, but not from a signature.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import cv2
import numpy as np

from vision.guessing import probes, weighing
from vision.guessing.outputs import Outputs
from vision.ink.lettering import rows_of_marks
from vision.ink.subject import Subject

# The probe's chance of writing. From the first, SigLIP is kept out. Only from the second is ink rubbed out.
_LIKELY, _SURE = 0.5, 0.9
# The network's probe takes more drawings for writing: about 1% at the chance above.
_SURE_BY_NETWORK = 0.97
# Each row of marks that is tried costs a run of SigLIP.
_MOST_ROWS = 3
# Of the ink. Less than this, left beside the writing, is an underline or a stray dot.
_LEAST_DRAWING_SHARE = 0.15
# Above its mean `weighing.likeness`. The word for a thing mostly reaches this, and a signature seldom does.
_LEAST_LIKENESS = 6.5
# A model is taken to see any word that is among this many of its best.
_SEEN_WORDS = 3
_SCRIBBLE_LEAD = 10.0


class Unwritten(NamedTuple):
    subject: Subject
    outputs: Outputs
    # The writing was plainly a word for something, and not a signature or a part of the drawing.
    held_word: bool = False
    # No writing is left on it.
    is_clean: bool = True


def without_writing(
    subject: Subject, outputs: Outputs, outputs_of: Callable[[Subject], Outputs]
) -> Unwritten:
    """Rubs out any writing. What can't be parted from its writing is left to the sketch network alone."""
    # A stop sign is the one thing whose own name is a part of its picture.
    if _chance_of_writing(outputs) < _LIKELY or weighing.LEARNT.index("stop sign") in _seen_by_both(outputs):
        return Unwritten(subject, outputs)
    whole, held_word, sure = subject, False, _SURE_BY_NETWORK if outputs.embedding is None else _SURE
    still_there = (row for row in rows_of_marks(whole.mask) if not cv2.hasNonZero(row & ~subject.ink))
    for row in islice(still_there, _MOST_ROWS):
        if _chance_of_writing(read := outputs_of(whole.without(~row))) < sure:
            continue
        if cv2.countNonZero(subject.mask & ~row) < _LEAST_DRAWING_SHARE * cv2.countNonZero(whole.mask):
            return Unwritten(whole, _as_scribble(outputs), held_word=True, is_clean=False)
        held_word |= _names_a_thing(read)
        subject = subject.without(row)
        if _chance_of_writing(outputs := outputs_of(subject)) < _LIKELY:
            return Unwritten(subject, outputs, held_word)
    held_word |= _chance_of_writing(outputs) > sure and not _seen_by_both(outputs)
    return Unwritten(subject, replace(outputs, embedding=None), held_word, is_clean=False)


def _chance_of_writing(outputs: Outputs) -> float:
    fit = probes.fitted()
    if outputs.embedding is None:
        return float(np.exp(probes.log_chances(fit.writing_by_network, outputs.features)[0, 1]))
    return float(np.exp(probes.log_chances(fit.writing_by_siglip, outputs.embedding)[0, 1]))


def _names_a_thing(writing: Outputs) -> bool:
    if writing.embedding is None:
        return False
    likeness = weighing.likeness(writing.embedding, weighing.fitted())
    return bool(likeness.max() - likeness.mean() > _LEAST_LIKENESS)


def _seen_by_both(outputs: Outputs) -> set[int]:
    """Returns the network's classes that SigLIP sees too. The network can't read, so those were drawn."""
    by_siglip = by_network = outputs.logits[0, :-1]
    if outputs.embedding is not None:
        by_siglip = weighing.likeness(outputs.embedding, weighing.fitted())[0, : len(by_network)]
    return set(np.argsort(-by_network)[:_SEEN_WORDS]) & set(np.argsort(-by_siglip)[:_SEEN_WORDS])


def _as_scribble(outputs: Outputs) -> Outputs:
    """Returns outputs that give no idea. The network's last logit is for a scribble."""
    logits = outputs.logits.copy()
    logits[0, -1] = logits.max() + _SCRIBBLE_LEAD
    return replace(outputs, logits=logits, embedding=None)
