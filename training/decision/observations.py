"""Utterances as the decision sees them, each with whether its commands were the right ones."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path
from random import Random

import numpy as np

from fixtures.hearing_cases import SETS, Case, Share
from fixtures.hearing_outcomes import play
from fixtures.phrases import MOMENTS, TUNING, Phrase, is_wanted, read_phrases
from intents.decision import Evidence
from intents.engines.transcript import Transcript
from intents.engines.whisper import evidence as acoustic
from intents.engines.whisper.engine import WhisperEngine
from intents.listening.attempt import Attempt, Circumstances, attempt_at, evidence_of
from intents.listening.listener import Listener
from intents.listening.recordings import Samples
from intents.templates.grammar import Grammar
from intents.templates.library import Sentences
from intents.text.words import plain_words
from intents.understanding import written_evidence
from training.classifier.samples import HELD_OUT_TURNS

# A set, how many of its clips, and their scenes.
CLIPS = (
    ("own-words", 300, ("table",)),
    ("own-words", 60, ("quiet",)),
    ("remarks", 50, ("table",)),
    ("commands", 120, ("noise", "table")),
    ("near-misses", 100, ("quiet", "table")),
    ("numbers", 24, ("table",)),
    ("answers", None, ("quiet", "table")),
    ("orders", 30, ("6 dB", "table")),
    ("wake", 20, ("quiet", "table")),
    ("guesses", 25, ()),
    ("talk", 25, ()),
    ("crowd", 3, ()),
)
# How much each kind of line counts, against a request made with no wake word. These shares are assumed.
CALLED, CALLED_TO_CHAT, OUT_OF_PLACE, REAL_TALK = 0.3, 0.05, 0.05, 1.0
# A clip begins at once, and a player doesn't. The mean wait is assumed too.
MEAN_WAIT_SECONDS = 8.0


@dataclass(frozen=True)
class Observation:
    evidence: Evidence
    right: bool
    weight: float = 1.0
    sound: acoustic.Evidence | None = None
    # The words that were read give the commands that the words said would have given.
    heard_right: bool = True


def written(text_folder: Path) -> Iterator[Observation]:
    """The tuning phrases, and the real talk that the classifier was not trained on."""

    def observed(phrase: Phrase, weight: float, call: str = "") -> Observation:
        evidence = written_evidence(call + phrase.text, phrase.expectation, Sentences.builtin(), typed=False)
        evidence = replace(evidence, waited_seconds=chance.expovariate(1 / MEAN_WAIT_SECONDS))
        return Observation(evidence, is_wanted(evidence.candidate.commands, phrase.wanted), weight)

    chance = Random(0)
    for phrase, (mode, phase) in zip(read_phrases(TUNING), cycle(MOMENTS), strict=False):
        yield observed(phrase, 1.0)
        yield observed(phrase, CALLED if phrase.wanted else CALLED_TO_CHAT, "Picasso, ")
        moved = replace(phrase, mode=mode, phase=phase)
        if phrase.wanted and not moved.expectation.live(phrase.wanted[0][0].split()[0]):
            yield observed(moved, OUT_OF_PLACE)
            yield observed(moved, OUT_OF_PLACE, "Picasso, ")
    talk = (text_folder / "table-talk-train.txt").read_text("utf-8").splitlines()[-HELD_OUT_TURNS:]
    for text, moment in zip(talk, cycle(MOMENTS), strict=False):
        # A listed sentence is a command, whoever says it.
        if (one := observed(Phrase(*moment, text), REAL_TALK)).evidence.candidate.sureness < 1:
            yield one


class _Witness(Listener):
    """Keeps each attempt's sound and evidence."""

    def __init__(self, engine: WhisperEngine, sentences: Sentences) -> None:
        super().__init__(engine, sentences)
        self.whisper, self.log = engine, list[tuple[Samples, acoustic.Evidence, Evidence]]()

    def attempt(self, samples: Samples, grammar: Grammar, around: Circumstances) -> Attempt:
        sound = self.whisper.weigh(samples, grammar)
        transcript = Transcript(sound.text, acoustic.confidence(sound), sound.sentence, sound.word_scores)
        self.log.append((samples, sound, evidence_of(transcript, grammar, around)))
        return attempt_at(transcript, grammar, around)


def spoken(most_clips: int | None = None) -> Iterator[Observation]:
    engine, chance = WhisperEngine(threads=1), Random(0)
    for name, most, scenes in CLIPS:
        for case in SETS[name](Share(True, most_clips or most, scenes)):
            yield from _observed(case, engine, chance)


def _observed(case: Case, engine: WhisperEngine, chance: Random) -> Iterator[Observation]:
    play(case, witness := _Witness(engine, case.sentences))
    as_text = written_evidence(case.text, case.expectation, case.sentences, typed=False).candidate.commands
    for at, (samples, sound, evidence) in enumerate(witness.log):
        # What was read in a pause, before the speaker went on, is neither right nor wrong.
        went_on = any(np.array_equal(later[:3000], samples[:3000]) for later, *_ in witness.log[at + 1 :])
        if not sound.sentence or went_on:
            continue
        commands, said = evidence.candidate.commands, plain_words(sound.sentence)
        right = is_wanted(commands, case.wanted)
        # The other talkers may be bent into the right answer by luck.
        has_player = np.abs(samples).max() > 0.9 * np.abs(case.samples).max()
        if right and (not has_player or len(plain_words(sound.text)) > 2 * len(said) + 1):
            continue
        if case.wanted:
            evidence = replace(evidence, waited_seconds=chance.expovariate(1 / MEAN_WAIT_SECONDS))
        yield Observation(
            evidence, right, 1.0, sound, right or commands == as_text or said == plain_words(case.text)
        )
