"""What a text asks for, before anyone has judged whether it was meant for the host."""

from collections.abc import Mapping
from dataclasses import dataclass

from intents.heard import Command

WAKE = (Command("wake"),)


@dataclass(frozen=True)
class Parse:
    commands: tuple[Command, ...]
    cost: float
    # Words that the reading accounts for, as opposed to fillers and wildcards.
    known_words: int
    wildcard_words: int
    # The last command ends in a wildcard, which would swallow whatever came next.
    open_ended: bool


@dataclass(frozen=True)
class Meaning:
    match: Parse | None
    # The wake word is in the text.
    woken: bool = False
    # False where the command was picked out by the wake word before it, and the talk goes on.
    at_the_end: bool = True
    # No listed sentence fits, so it was read by its sense.
    paraphrased: bool = False
    # From 0 to 1: the chance that the words ask for these commands.
    sureness: float = 1.0

    @property
    def commands(self) -> tuple[Command, ...]:
        return self.match.commands if self.match else ()


def names_one_player_twice(slots: Mapping[str, str]) -> bool:
    """Then one of the names is something else: "it's Anna, not Ana" gives a new spelling."""
    return "other" in slots and slots["other"] == slots.get("player")
