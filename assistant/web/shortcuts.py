"""A key for every command, which stays the same for as long as it can."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_lowercase, ascii_uppercase

from assistant.dialogue.view import Action

DIGITS = "1234567890"
SPARE = "-=[];,.!@#$%^&*()_+{}:<>"


class Shortcuts:
    def __init__(self) -> None:
        self._given: dict[tuple[str, str], str] = {}

    def assign(self, actions: Sequence[Action]) -> list[Action]:
        """What the host waits for is numbered. The rest take Shift and a letter, which no stray tap hits."""
        taken: set[str] = set()
        keys: dict[int, str] = {}

        def give(index: int, choices: Sequence[str | None]) -> None:
            key = next((choice for choice in choices if choice and choice not in taken), None)
            if key and index not in keys:
                keys[index] = key
                taken.add(key)

        for index, action in enumerate(actions):
            give(index, [action.key])
        for index, action in enumerate(actions):
            give(index, [self._given.get((action.group, action.label))])
        for index, action in enumerate(actions):
            give(index, self._choices(action))
            if action.group and index in keys:
                self._given[action.group, action.label] = keys[index]
        return [replace(action, key=keys.get(index)) for index, action in enumerate(actions)]

    def _choices(self, action: Action) -> list[str]:
        if not action.group:
            return list(DIGITS + ascii_lowercase + SPARE + ascii_uppercase)
        letters = [letter for letter in action.label.upper() + ascii_uppercase if letter in ascii_uppercase]
        # A key that once meant something else comes last.
        choices = sorted([*letters, *SPARE], key=set(self._given.values()).__contains__)
        return [*choices, *ascii_lowercase, *DIGITS]
