"""Questions that can be asked at any time, and change nothing."""

from typing import Any

from assistant.dialogue.dealer import spelling
from assistant.dialogue.events import Request
from assistant.dialogue.lines import Line, fill, wordings
from assistant.dialogue.modes.base import Mode
from assistant.dialogue.preferences import Detail
from assistant.dialogue.table import Reply
from assistant.dialogue.view import Action
from assistant.game.outcome import Phase, Refusal

ACTIONS = (
    Action("Score", "score", group="Ask", key="s"),
    Action("Repeat", "repeat", group="Ask", key="r"),
    Action("Help", "help", group="Ask", key="h"),
    Action("Where are we?", "where_are_we", group="Ask"),
    Action("Who's left?", "who_is_left", group="Ask"),
    Action("Spell that", "spell", group="Ask"),
    Action("How do we play?", "how_to_play", group="Ask"),
)


class Enquiries:
    def __init__(self, mode: Mode[Any], prompt: Line) -> None:
        self._mode = mode
        self._table = mode.table
        self._prompt = prompt

    def on_repeat(self, request: Request) -> Reply:
        for text in self._table.last_said:
            self._table.utter(text)
        return None if self._table.last_said else Refusal("nothing_said")

    def on_help(self, request: Request) -> Reply:
        wording = wordings()[self._prompt.key]
        advice = fill(wording.help or wording.first or wording.say[0], self._prompt.values)
        self._table.say("status.help", advice=advice)
        if self._mode.expectation().crowded:
            self._table.say("status.crowded")
        return None

    def on_where_are_we(self, request: Request) -> Reply:
        mode, table = self._mode, self._table
        if mode.phase is not Phase.SETUP:
            table.say("status.where", title=mode.view().title.rstrip("!"), standing=mode.standing())
        if (timer := mode.clock.timer) and not timer.stopped:
            table.say("timer.left", seconds=timer.whole_seconds_left)
        table.tell(self._prompt)
        return None

    def on_where_are_tokens(self, request: Request) -> Reply:
        return Refusal("no_tokens_here")

    def on_spell(self, request: Request) -> Reply:
        table, dealer = self._table, self._mode.dealer
        if not table.last_word and dealer.last_listener:
            return dealer.again(dealer.last_listener, dealing=False, spelt=True)
        words = [table.last_word] if table.last_word else self._names_last_said()
        for word in words:
            table.utter(
                f"{word}: {spelling(word)}"
                if table.preferences.detail is not Detail.BRIEF
                else spelling(word)
            )
        return None if words else Refusal("nothing_to_spell")

    def on_ask_name(self, request: Request) -> None:
        self._table.say("game.my_name", letters=spelling(self._table.preferences.wake_word))

    def on_rule_question(self, request: Request) -> Reply:
        key = f"answers.{request.slots['about']}"
        own = f"{key}.{self._mode.view().mode}"
        self._table.say(own if own in wordings() else key)
        return None

    def _names_last_said(self) -> list[str]:
        return [name for name in self._mode.players if any(name in text for text in self._table.last_said)]
