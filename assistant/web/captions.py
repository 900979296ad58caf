"""The last lines that were said and heard, and which of them the voice has reached."""

from collections import deque
from collections.abc import Container
from dataclasses import dataclass, replace
from itertools import count

from assistant.dialogue.effects import Say
from assistant.dialogue.views.scenes import without_spoken_commands

# A round of eight players ends in a burst of about twenty lines.
CAPTIONS_KEPT = 50


@dataclass(frozen=True)
class Caption:
    number: int
    # From a player, as against the host.
    heard: bool
    text: str
    aloud: bool = False
    cue: str | None = None
    line_id: int | None = None
    # Shared by the lines that one view brought.
    burst: int = 0


class Captions:
    """A line waits for `release`. Sent ahead of its view, a guess would show over the wrong scene."""

    def __init__(self) -> None:
        self._shown: deque[Caption] = deque(maxlen=CAPTIONS_KEPT)
        self._waiting: list[Caption] = []
        self._numbers = count(1)
        # The number of the caption that the voice has reached.
        self.speaking: int | None = None

    def heard(self, text: str) -> None:
        self._waiting.append(Caption(next(self._numbers), True, text))

    def said(self, line: Say, aloud: bool) -> None:
        self._waiting.append(Caption(next(self._numbers), False, line.text, aloud, line.cue, line.line_id))

    def release(self, unfinished_lines: Container[int | None]) -> bool:
        """Shows the lines that wait, and returns whether anything has changed."""
        new, self._waiting = self._waiting, []
        self._shown.extend(replace(caption, burst=new[0].number) for caption in new)
        to_say = (each.number for each in self._shown if each.aloud and each.line_id in unfinished_lines)
        was_speaking, self.speaking = self.speaking, next(to_say, None)
        return bool(new) or self.speaking != was_speaking

    def for_page(self, *, is_phone: bool) -> list[Caption]:
        if not is_phone:
            return list(self._shown)
        return [replace(each, text=without_spoken_commands(each.text)) for each in self._shown]
