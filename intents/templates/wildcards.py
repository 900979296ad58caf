"""A wildcard catches any words at all. These tell when what it caught is beyond doubt a clue or a name."""

from dataclasses import replace

from intents.candidate import Parse
from intents.classifier.senses import LIST_SLOTS, NAME_SLOTS
from intents.english.commands import TELLING_A_CLUE
from intents.english.names import looks_like_a_name, split_names
from intents.english.phrases import AND_ONESELF, DEFINITE, JOINERS, OWNING
from intents.expectation import Expectation
from intents.heard import Command
from intents.templates.grammar import Grammar
from intents.text.words import find_words, plain_words
from models.sketch.vocabulary import shipped_word


def caught_plainly(text: str, match: Parse, grammar: Grammar) -> bool:
    slots = [pair for command in match.commands for pair in command.slots.items()]
    # A transcript gives any lone word a capital.
    fewest = 1 if match.known_words or grammar.woken else 2
    # A word that is being taught is new, and "learn this" leaves no doubt that it is one.
    clues = [command.slots["word"] for command in match.commands if _tells_a_clue(command)]
    if not grammar.woken and _says_the(text, match):
        return False
    return all(_is_a_known_word(clue, grammar.expectation) for clue in clues) and all(
        _are_names(value, text.lstrip().startswith(value), fewest)
        for slot, value in slots
        if slot in NAME_SLOTS
    )


def _says_the(text: str, match: Parse) -> bool:
    """Whether a clue has "the" before it. "That was the doorbell" is likelier to be a remark."""
    return any(f" {DEFINITE} {one.slots['word']}" in text for one in match.commands if _tells_a_clue(one))


def with_names_listed(command: Command) -> Command:
    lists = {slot: value for slot, value in command.slots.items() if slot in LIST_SLOTS}
    tidy = {slot: ", ".join(split_names(value)) or value for slot, value in lists.items()}
    return replace(command, slots={**command.slots, **tidy})


def _tells_a_clue(command: Command) -> bool:
    return command.intent in TELLING_A_CLUE and "word" in command.slots


def _is_a_known_word(value: str, expectation: Expectation) -> bool:
    said = plain_words(value)
    return said in map(plain_words, expectation.words) or (
        bool(shipped_word(value)) and said[0] not in OWNING
    )


def _are_names(value: str, opening: bool, fewest: int) -> bool:
    # "Mum, Dad and me" is a list of players, though the host must ask for the last name.
    value = AND_ONESELF.sub("", value)
    said = [value[word.start : word.end] for word in find_words(value) if (word.plain,) not in JOINERS]
    names = split_names(value)
    set_apart = not any(word[0].islower() for word in said) or ("," in value and len(said) == len(names))
    return (
        set_apart
        and len(names) >= fewest
        and all(looks_like_a_name(word, opening and not at) for at, word in enumerate(said))
    )
