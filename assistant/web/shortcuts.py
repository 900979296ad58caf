"""Keys for every command, which stay the same for as long as they can. Spaces part a sequence of keys."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count
from string import ascii_lowercase

from assistant.dialogue.views.view import Action

DIGITS = "123456789"
# Outside the menu a letter is always text, so these are the only keys that a command may choose.
CHOOSABLE = ("Space", "Escape")


def _endless(keys: Sequence[str], more: str) -> Iterator[str]:
    """The keys, then each again after `more`, and so on. No sequence is the start of another."""
    return (f"{more} " * depth + key for depth in count() for key in keys)


def _letters(label: str) -> list[str]:
    """The letters that could stand for a label. Initials come first, as the easiest to remember."""
    initials = [word[0] for word in label.lower().split()]
    return [letter for letter in (*initials, *label.lower(), *ascii_lowercase) if letter in ascii_lowercase]


class Shortcuts:
    """What the host waits for is numbered. The rest take two keys in the menu: the group's, and their own."""

    def __init__(self) -> None:
        self._group_keys: dict[str, str] = {}
        self._label_keys: dict[str, dict[str, str]] = defaultdict(dict)

    def assign(self, actions: Sequence[Action]) -> list[Action]:
        numbers = _endless(DIGITS, "0")
        taken: set[str] = set()
        keyed = []
        for action in actions:
            key = action.key
            if action.asks and not action.group:
                # Typing anything goes to its box.
                key = ""
            elif key not in CHOOSABLE or key in taken:
                key = self._in_group(action, taken) if action.group else next(numbers)
            taken.add(key)
            keyed.append(replace(action, key=key))
        return keyed

    def _in_group(self, action: Action, taken: set[str]) -> str:
        if action.group not in self._group_keys:
            capitals = _endless([letter.upper() for letter in _letters(action.group)], "/")
            self._group_keys[action.group] = next(k for k in capitals if k not in self._group_keys.values())
        group_key, given = self._group_keys[action.group], self._label_keys[action.group]
        if action.label not in given or f"{group_key} {given[action.label]}" in taken:
            used = set(given.values())
            choices = chain(_letters(action.label), _endless(DIGITS + ascii_lowercase, "0"))
            given[action.label] = next(
                k for k in choices if k not in used and f"{group_key} {k}" not in taken
            )
        return f"{group_key} {given[action.label]}"
