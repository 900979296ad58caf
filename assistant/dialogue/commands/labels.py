"""A command in the host's own words: for buttons, for asking whether it was meant, and for offering it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from string import Formatter
from typing import Any

from assistant.dialogue.lines import FOLDER, Line, fill, read_yaml, wordings
from assistant.dialogue.views.view import Action


@dataclass(frozen=True)
class Label:
    # The first whose slots are all given is used.
    say: tuple[str, ...]
    group: str = ""
    key: str | None = None
    asks: str | None = None


@cache
def labels() -> Mapping[str, Label]:
    found = {}
    for name, entry in read_yaml(FOLDER / "labels.yml").items():
        keys = dict(entry) if isinstance(entry, dict) else {"say": entry}
        said = keys.pop("say")
        found[name] = Label((said,) if isinstance(said, str) else tuple(said), **keys)
    return found


def action_for(intent: str, slots: Mapping[str, str]) -> Action:
    names = (*(f"{intent}.{value}" for value in slots.values()), intent)
    label = next(labels()[name] for name in names if name in labels())
    template = next((said for said in label.say if _slots_in(said) <= slots.keys()), label.say[-1])
    return Action(fill(template, named(slots)), intent, slots, label.group, label.key, label.asks)


def named(slots: Mapping[str, str]) -> dict[str, Any]:
    """The slots, each value by the name that the lines give it, if they give it one."""
    return {
        slot: Line(key) if (key := f"{slot}_name.{value}") in wordings() else value
        for slot, value in slots.items()
    }


@cache
def _slots_in(template: str) -> frozenset[str]:
    return frozenset(slot for _, slot, _, _ in Formatter().parse(template) if slot)
