"""Whisper is told "what was said earlier", so that it spells this table's names and expects its commands."""

import re
from functools import lru_cache
from itertools import cycle, islice

from intents.grammar import Grammar
from intents.sounds import is_unreadable, respellings
from intents.words import plain_words, unaccented
from models.whisper.vocabulary import EARLIER_TEXT, ENGLISH, NO_TIMESTAMPS, START, TRANSCRIBE, Vocabulary

TASK = (START, ENGLISH, TRANSCRIBE, NO_TIMESTAMPS)
# Each costs about half a millisecond for every utterance.
MAX_TOKENS = 96
SAMPLED_SENTENCES = 200
# Primed with commands alone, Whisper hears a clue giver's "add a periscope" as names and noes.
DICTATION = (
    " Draw a big circle, then add a triangle on top. Put two short lines under it, and a dot in the middle."
)


@lru_cache(maxsize=16)
def prompt_for(grammar: Grammar, vocabulary: Vocabulary) -> tuple[int, ...]:
    wanted = grammar.expectation
    names = list(
        {choice.value: written(choice.spoken) for choice in reversed(wanted.players + wanted.teams)}.values()
    )[::-1]
    lines = [f"{', '.join(names)}."] if names else []
    if wanted.wake_word:
        lines.append(f"{written(wanted.wake_word)}.")
    if any(block.text.examples for block in grammar.sentences.blocks):
        name = cycle(names or [""])
        examples = (example for block in grammar.blocks for example in block.text.examples)
        lines += [re.sub(r"\{\w+\}", lambda _: next(name), example) for example in examples]
    else:
        lines += _covering_sentences(grammar)
    last = vocabulary.encode(DICTATION if wanted.transcribe and wanted.crowded else "")
    tokens: list[int] = []
    for line in lines:
        more = vocabulary.encode(f" {line[:1].upper()}{line[1:]}")
        tokens += more if len(tokens) + len(more) + len(last) <= MAX_TOKENS else ()
    return (EARLIER_TEXT, *tokens, *last, *TASK) if tokens or last else TASK


def written(name: str) -> str:
    """As Whisper would write it in English."""
    if is_unreadable(name) and (others := respellings(name)):
        return others[0]
    return unaccented(name[:1].upper() + name[1:])


def _covering_sentences(grammar: Grammar) -> list[str]:
    """A few sentences that use as many of the grammar's words as they can."""
    unused = {
        sentence: set(plain_words(sentence)) for sentence in islice(grammar.examples(), SAMPLED_SENTENCES)
    }
    chosen: list[str] = []
    while any(unused.values()) and len(chosen) < MAX_TOKENS // 4:
        best = max(unused, key=lambda sentence: len(unused[sentence]) / (len(sentence.split()) + 4))
        chosen.append(re.sub(r"\bi\b", "I", best) + ".")
        unused = {sentence: words - unused[best] for sentence, words in unused.items()}
    return chosen
