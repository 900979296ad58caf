"""Holds the dialogue's state from one event to the next, and reads typed lines for it."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.dialogue import events
from assistant.dialogue.commands.expecting import expectation
from assistant.dialogue.effects import Effect
from assistant.dialogue.narration.prompting import watching
from assistant.dialogue.step import step
from assistant.dialogue.talk import Talk
from assistant.dialogue.views.public import public_view, seat_view
from assistant.dialogue.views.view import PublicView, SeatView
from intents.expectation import Expectation
from intents.templates.library import Sentences
from intents.understanding import understand
from vision.results import Want


@dataclass(frozen=True)
class Typed:
    text: str
    source: events.Source = events.Source.KEYBOARD
    seat: str | None = None


class Host:
    def __init__(self, talk: Talk) -> None:
        self.talk = talk
        self._viewed: tuple[Talk, PublicView] | None = None

    def handle(self, event: events.Event | Typed) -> Sequence[Effect]:
        if isinstance(event, Typed):
            heard = understand(event.text, self.expectation(), Sentences.builtin())
            event = events.Said(heard, event.source, event.seat)
        self.talk, effects = step(self.talk, event)
        return effects

    def expectation(self) -> Expectation:
        return expectation(self.talk)

    def watching(self) -> Want:
        return watching(self.talk)

    def view(self) -> PublicView:
        """Returns the public view, which is made once for each state: in a long game it is slow to make."""
        if not self._viewed or self._viewed[0] is not self.talk:
            self._viewed = self.talk, public_view(self.talk)
        return self._viewed[1]

    def seat_view(self, seat: str) -> SeatView:
        return seat_view(self.talk, seat)
