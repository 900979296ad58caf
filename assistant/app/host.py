"""Holds the dialogue's state from one event to the next, and reads typed lines for it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from assistant.dialogue import events
from assistant.dialogue.commands.expecting import expectation, live
from assistant.dialogue.commands.intent_table import INTENTS
from assistant.dialogue.effects import Effect
from assistant.dialogue.narration.prompting import watching
from assistant.dialogue.step import step
from assistant.dialogue.talk import Talk
from assistant.dialogue.views.public import public_view, seat_view
from assistant.dialogue.views.view import PublicView, SeatView
from intents.expectation import Expectation
from intents.heard import Heard, Verdict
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

    def handle(self, event: events.Event | Typed) -> Sequence[Effect]:
        if isinstance(event, Typed):
            heard = understand(event.text, self.expectation(), Sentences.builtin())
            event = events.Said(self._placed(heard), event.source, event.seat)
        elif isinstance(event, events.Said) and event.heard.woken:
            event = replace(event, heard=self._placed(event.heard))
        self.talk, effects = step(self.talk, event)
        return effects

    def expectation(self) -> Expectation:
        return expectation(self.talk)

    def watching(self) -> Want:
        return watching(self.talk)

    def view(self) -> PublicView:
        return public_view(self.talk)

    def seat_view(self, seat: str) -> SeatView:
        return seat_view(self.talk, seat)

    def _placed(self, heard: Heard) -> Heard:
        """Words for the host that are no command now may be one at another time, which it can explain."""
        if heard.verdict is not Verdict.IGNORE or not heard.text:
            return heard
        readings = (understand(heard.text, wider, Sentences.builtin()) for wider in self._other_times())
        live_now = {row.intent for row in self.talk.live_rows}
        for reading in readings:
            if reading.verdict is Verdict.ACCEPT and reading.commands[0].intent not in live_now:
                return replace(reading, commands=reading.commands[:1], woken=heard.woken)
        return heard

    def _other_times(self) -> Iterator[Expectation]:
        expected = self.expectation()
        own = dict.fromkeys(row.intent for row in self.talk.mode.table)
        yield replace(expected, intents=tuple(map(live, own)))
        # A guess or a dictated shape is not to be taken for some other game's command.
        if not expected.secrets and not expected.transcribe:
            yield replace(expected, intents=tuple(map(live, INTENTS)))
