"""Whisper is told "what was said earlier", so that it spells this table's names and expects its commands."""

import re
from functools import lru_cache
from itertools import accumulate, cycle

from intents.expectation import Choice, Wake
from intents.templates.grammar import Grammar
from intents.text.sounds import is_unreadable, respellings
from intents.text.words import POSSESSIVE, unaccented
from models.whisper.tokenizer import EARLIER_TEXT, NO_TIMESTAMPS, START, Tokenizer

TASK = (START, NO_TIMESTAMPS)
# Each costs about half a millisecond for every utterance.
MAX_TOKENS, LISTED_TOKENS = 128, 90
# The answer is shown among others, so that Whisper expects single things without being sure which.
OTHER_GUESSES = ("ladder", "moon", "swimming", "fish", "umbrella")
# Primed with commands alone, Whisper hears a clue giver's "add a periscope" as names and noes.
DICTATION = (
    " Draw a big circle, then add a triangle on top. Put two short lines under it, and a dot in the middle."
)


@lru_cache(maxsize=16)
def prompt_for(grammar: Grammar, vocabulary: Tokenizer) -> tuple[int, ...]:
    wanted = grammar.expectation
    # Among guesses a name does harm: with Ben at the table, "bed" would be read as "Ben".
    choices = wanted.teams if wanted.secrets else wanted.players + wanted.teams
    names = [written(choice.spoken) for choice in choices if _is_first_way_to_say(choice, choices)]
    lines = [f"{', '.join(names)}."] if names else []
    if wanted.wake_word:
        lines.append(f"{written(wanted.wake_word)}.")
    if wanted.secrets:
        lines += [f"{guess}." for guess in (*OTHER_GUESSES[:3], wanted.secrets[0], *OTHER_GUESSES[3:])]
    elif any(block.text.examples for block in grammar.sentences.blocks):
        name = cycle(names or [""])
        examples = [example for block in grammar.blocks for example in block.text.examples]
        # A lone word is easily lost in other talk, so the answers that are awaited are shown again.
        awaited = (block for block in grammar.blocks if is_awaited(block.text.intent, grammar))
        examples += [example for block in awaited for example in block.text.examples if " " not in example]
        # "Cy's" and "Dee's" are written as "size" and "these" unless each has been shown.
        owners = ", ".join(f"{owner}{POSSESSIVE}" for owner in names)
        examples = [example.replace(f"{{player}}{POSSESSIVE}", owners) for example in examples]
        lines += [re.sub(r"\{\w+\}", lambda _: next(name), example) for example in examples]
    else:
        lines.append(f"{', '.join(_rarest_words(grammar, vocabulary))}.")
    last = vocabulary.encode(DICTATION if wanted.transcribe and wanted.crowded else "")
    tokens: list[int] = []
    for line in lines:
        more = vocabulary.encode(f" {line[:1].upper()}{line[1:]}")
        tokens += more if len(tokens) + len(more) + len(last) <= MAX_TOKENS else ()
    return (EARLIER_TEXT, *tokens, *last, *TASK) if tokens or last else TASK


def is_awaited(intent: str, grammar: Grammar) -> bool:
    """Whether the phase is waiting for the intent, as for an answer, and not merely allowing it."""
    rule = grammar.expectation.live(intent)
    return rule is not None and rule.wake is Wake.NEVER


def written(name: str) -> str:
    """Returns a name as Whisper would write it in English."""
    if is_unreadable(name) and (others := respellings(name)):
        return others[0]
    return unaccented(name[:1].upper() + name[1:])


def _is_first_way_to_say(choice: Choice, choices: tuple[Choice, ...]) -> bool:
    return choice is next(other for other in choices if other.value == choice.value)


def _rarest_words(grammar: Grammar, vocabulary: Tokenizer) -> list[str]:
    """Returns the words to prime with.

    For sentences that come with no examples. Even one made-up sentence is recited when it is noisy.
    """
    # Tokens are numbered from the commonest on.
    words = sorted(grammar.vocabulary, key=lambda word: -max(vocabulary.encode(f" {word}")))
    sizes = accumulate(len(vocabulary.encode(f" {word},")) for word in words)
    return sorted(word for word, size in zip(words, sizes, strict=True) if size <= LISTED_TOKENS)
