"""Speaks examples across a table in synthetic voices, and keeps the transcripts that Whisper gets wrong.

python -m training.classifier.transcribe OUT.TSV [CLIPS]
"""

from difflib import SequenceMatcher
from pathlib import Path
from random import Random

import click
import numpy as np

from assistant.dialogue.commands.expecting import expectation_for
from fixtures import voices
from fixtures.hearing_scenes import across_a_table
from intents.classifier.mentions import ways_to_read, with_pauses
from intents.classifier.senses import sense_text
from intents.engines.whisper.engine import WhisperEngine
from intents.english.phrases import SOME_PLAYER
from intents.templates.grammar import grammar_for
from intents.templates.library import Sentences
from intents.text.words import join_words, plain_words
from training.classifier.templates import Examples

PLAYERS = ("Tom", "Grace", "Omar", "Lily")
# With less than this in common, the transcript may no longer say what the example did.
LEAST_LIKENESS = 0.6


@click.command()
@click.argument("out", type=click.Path(path_type=Path))
@click.argument("clips", default=3000)
def main(out: Path, clips: int) -> None:
    examples, engine, chance = Examples(Sentences.builtin()), WhisperEngine(threads=1), Random(0)
    expected = expectation_for("versus", "ready", PLAYERS)
    grammar = grammar_for(Sentences.builtin(), expected)
    speakers = [voice for voice in voices.available() if not voice.startswith("espeak")]
    with out.open("w", encoding="utf-8") as file:
        for line in chance.sample([line for line in examples.lines if not line.then], clips):
            said = examples.draw(line, chance)
            text = said.text.replace(SOME_PLAYER.title(), chance.choice(PLAYERS))
            speech = np.pad(voices.speak(text, chance.choice(speakers)), 2000)
            heard = engine.transcribe(across_a_table(speech, chance, tuning=True), grammar)
            if LEAST_LIKENESS <= SequenceMatcher(None, plain_words(text), plain_words(heard)).ratio() < 1:
                tokens = next(ways_to_read(heard, expected, frozenset(plain_words(heard))))
                print(sense_text(said.sense), join_words(with_pauses(heard, tokens)), sep="\t", file=file)


main()
