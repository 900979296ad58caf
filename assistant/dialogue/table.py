"""What outlasts a game and is shared by the whole dialogue: the host's voice, and what is connected."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from typing import Any

from assistant.dialogue.effects import Effect, Remember, Say
from assistant.dialogue.lines import Line, Script, line
from assistant.dialogue.preferences import Memory, Preferences
from assistant.game.outcome import Refusal

# What a command's handler returns: nothing, or why not.
Reply = Refusal | None


@dataclass
class Question:
    """A yes-or-no question that comes before whatever else the host is waiting for."""

    line: Line
    on_yes: Callable[[], Reply]
    on_no: Callable[[], Reply] | None = None
    # It stays open until it is answered.
    patient: bool = False
    # No phone may answer it.
    for_table: bool = False


class Table:
    def __init__(self, preferences: Preferences, memory: Memory, seed: int | None) -> None:
        self.preferences = preferences
        self.memory = memory
        self.chance = Random(seed)
        # Its own stream, so that asking for help doesn't change the next roll.
        self.script = Script(Random(seed))
        self.question: Question | None = None
        self.devices: set[str] = set()
        self.phones: set[str] = set()
        # Seats that a phone has taken, awake or not.
        self.seated: set[str] = set()
        self.open_to_phones = False
        # None until the table has said. Not remembered, as a laptop never stands in the same place twice.
        self.has_holder: bool | None = None
        self.learning_holder = False
        self.whispers: dict[str, str] = {}
        self.last_said: list[str] = []
        self.last_word = ""
        self.last_prompt: Line | None = None
        self.unfinished_lines: set[int] = set()
        self._effects: list[Effect] = []
        self._said_now: list[str] = []
        self._line_ids = count(1)

    @property
    def speaking(self) -> bool:
        return bool(self.unfinished_lines)

    def do(self, effect: Effect) -> None:
        self._effects.append(effect)

    def say(self, key: str, /, *, cue: str | None = None, **values: object) -> int:
        return self.tell(line(key, cue=cue, quiet=False, **values))

    def tell(self, said: Line, *, aside: bool = False) -> int:
        """An aside, such as the time left, is not what "repeat" repeats."""
        text = self.script.words(said, self.preferences.detail)
        if not aside:
            self._said_now.append(text)
            self.last_word = str(said.values.get("word") or self.last_word)
        return self.utter(text, said.cue)

    def utter(self, text: str, cue: str | None = None, *, private: bool = False) -> int:
        line_id = next(self._line_ids)
        self.unfinished_lines.add(line_id)
        self.do(Say(line_id, text, self.pronounced(text), cue, private))
        return line_id

    def pronounced(self, text: str) -> str:
        sounds = self.preferences.pronunciations
        names = "|".join(map(re.escape, sorted(sounds, key=len, reverse=True)))
        return re.sub(rf"(?<!\w)({names})(?!\w)", lambda name: sounds[name[0]], text) if sounds else text

    def ask(
        self,
        asked: Line,
        on_yes: Callable[[], Reply],
        on_no: Callable[[], Reply] | None = None,
        *,
        patient: bool = False,
        for_table: bool = False,
    ) -> None:
        self.question = Question(asked, on_yes, on_no, patient, for_table)

    def prefer(self, **changes: Any) -> None:
        self.preferences = replace(self.preferences, **changes)
        self.do(Remember(self.preferences))

    def memorise(self, **changes: Any) -> None:
        self.memory = replace(self.memory, **changes)
        self.do(Remember(self.memory))

    def take_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        self.last_said, self._said_now = list(filter(None, self._said_now)) or self.last_said, []
        return effects
