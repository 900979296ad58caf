"""What hearing tells the dialogue."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum


class Verdict(Enum):
    ACCEPT = "accept"
    ASK = "ask"
    IGNORE = "ignore"


@dataclass(frozen=True)
class Command:
    intent: str
    slots: Mapping[str, str] = field(default_factory=dict)


# The commands that hearing itself knows: the wake word alone, hushing the host, and a secret word.
WAKE, STOP, GUESS = (Command("wake"),), (Command("stop"),), "guess"


@dataclass(frozen=True)
class Heard:
    """One utterance. It has commands unless it is ignored."""

    verdict: Verdict
    commands: tuple[Command, ...] = ()
    text: str = ""
    # From 0 to 1: the chance that the commands were meant or, where there are none, that the text is right.
    score: float = 1.0
    # The wake word came with it or just before it.
    woken: bool = False
    start: float = 0.0
    end: float = 0.0
    # One for each word of `text`, where a transcript was asked for.
    word_scores: tuple[float, ...] = ()
