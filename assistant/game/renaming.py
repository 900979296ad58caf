"""Gives a player another name throughout a frozen value: a game, its moves, or its options."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, TypeVar

from assistant.game.outcome import Lasting

Value = TypeVar("Value")

# The fields that hold words, which stay as they are: a player called Rose leaves the clue "Rose" alone.
# Anywhere else, the name is the player's.
WORDS = {
    "word", "words", "words_dealt", "clue", "card", "sighting", "latest", "guessed", "hints", "spoilt_words",
    "said", "instruction", "lesson", "name", "team",
}  # fmt: skip


@dataclass(frozen=True)
class Rename(Lasting):
    """A move of every mode."""

    player: str
    name: str


def renamed(value: Value, old: str, new: str) -> Value:
    """Returns the value with `new` wherever `old` names a player."""
    # A game's states share most of their parts, so each is walked once.
    walked: dict[int, Any] = {}

    def walk(part: Any) -> Any:
        if type(part) is str:
            return new if part == old else part
        if isinstance(part, tuple | frozenset):
            return type(part)(map(walk, part))
        if isinstance(part, Mapping):
            # Each text in a mapping is a word or a colour, and its key is the name.
            return {walk(key): item if isinstance(item, str) else walk(item) for key, item in part.items()}
        if not is_dataclass(part) or isinstance(part, type):
            return part
        if id(part) not in walked:
            held = {each.name: getattr(part, each.name) for each in fields(part)}
            # Classic's standing holds a whole team, where its moves hold a team's name.
            inside = {key: item for key, item in held.items() if key not in WORDS or hasattr(item, "players")}
            walked[id(part)] = replace(part, **{key: walk(item) for key, item in inside.items()})
        return walked[id(part)]

    result: Value = walk(value)
    return result
