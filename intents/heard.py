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


@dataclass(frozen=True)
class Heard:
    """One utterance. It has commands unless it is ignored."""

    verdict: Verdict
    commands: tuple[Command, ...] = ()
    text: str = ""
    # From 0 to 1: how sure the commands are or, where there are none, the text.
    score: float = 1.0
    # The wake word came with it or just before it.
    woken: bool = False
    start: float = 0.0
    end: float = 0.0
    # One for each word of `text`, where a transcript was asked for.
    word_scores: tuple[float, ...] = ()
