"""Gives a player another name throughout a frozen value: a game, its moves, or its options."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

Value = TypeVar("Value")

# Names stand in these fields and in no other, so that a player called Rose leaves the clue "Rose" alone.
NAMES = {
    "player", "players", "by", "on", "winner", "called_up", "ways", "done", "deferred", "accessible_players",
}  # fmt: skip
KEYED_BY_NAME = {
    "positions", "clues", "finish_seconds", "boards", "handed_in", "player_routes", "colours",
    "player_time_stretch",
}  # fmt: skip


def renamed(value: Value, old: str, new: str) -> Value:
    def walk(part: Any, field: str) -> Any:
        if is_dataclass(part) and not isinstance(part, type):
            return replace(
                part, **{each.name: walk(getattr(part, each.name), each.name) for each in fields(part)}
            )
        if isinstance(part, Mapping):
            keyed = field in KEYED_BY_NAME
            return {new if keyed and key == old else key: walk(item, "") for key, item in part.items()}
        if isinstance(part, tuple | frozenset):
            return type(part)(walk(item, field) for item in part)
        return new if field in NAMES and type(part) is str and part == old else part

    result: Value = walk(value, "")
    return result
