"""A table around a real host, with no devices: lines end as soon as they are said."""

from assistant.app.host import Host, Typed
from assistant.dialogue import events
from assistant.dialogue.effects import Save, Say
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.state.match import Opening
from assistant.dialogue.state.preferences import Memory, Options, Preferences
from assistant.dialogue.step import new_talk
from assistant.dialogue.views.view import Action
from assistant.game.boards import Sighting
from assistant.storage.journal_format import encode
from intents.heard import Command, Heard, Verdict
from intents.templates.library import Sentences
from intents.understanding import overhear

PLAYERS = ("Ana", "Ben", "Cy")
TOKENS = (
    "plus on Ben", "minus on Cy", "Ben places plus on Ana", "Ben places minus on Cy", "Cy places plus on Ana",
    "Cy places minus on Ben",
)  # fmt: skip


def sighting(word="house", confidence=0.9, description="a square with a triangle on top"):
    others = [other for other in ("sun", "ladder", "envelope", "snowman", "house") if other != word][:4]
    return Sighting(((word, confidence), *((other, 0.01) for other in others)), "picture", description)


class Tabletop:
    def __init__(
        self,
        mode="versus",
        players=PLAYERS,
        *,
        seed=1,
        draft=None,
        devices=(),
        phones=(),
        last_game=None,
        **chosen,
    ):
        """`chosen` holds any of the options and preferences."""
        options = Options(**{key: chosen.pop(key) for key in vars(Options()) if key in chosen})
        draft = draft or Draft(mode, tuple(players), options=options, complete=bool(players))
        talk = new_talk(draft, Preferences(**chosen), Memory(), seed)
        self.host = Host(talk.connecting(devices=frozenset(devices), phones=frozenset(phones)))
        self.effects, self.room, self.headphones = [], [], []
        self.opening = self.handle(events.Begun(last_game))

    @property
    def talk(self):
        return self.host.talk

    @property
    def view(self):
        return self.host.view()

    @property
    def game(self):
        return self.talk.game

    @property
    def saved(self):
        return [effect.what for effect in self.effects if isinstance(effect, Save)]

    def seat(self, name):
        return self.host.seat_view(name)

    def handle(self, event):
        """Returns what the room hears in answer."""
        return self._perform(self.host.handle(event))

    def type(self, *lines, seat=None):
        return " ".join(self.handle(Typed(text, seat=seat)) for text in lines)

    def speak(self, text):
        return self.handle(events.Said(overhear(text, self.host.expectation(), Sentences.builtin())))

    def press(self, action, seat=None, **typed):
        heard = Heard(Verdict.ACCEPT, (Command(action.intent, {**action.slots, **typed}),))
        return self.handle(events.Said(heard, events.Source.PAGE, seat))

    def command(self, intent, **slots):
        return self.press(Action("", intent, slots))

    def wait(self, seconds):
        return " ".join(filter(None, [self.handle(events.Elapsed(1)) for _ in range(seconds)]))

    def show(self, word="house", confidence=0.9, seat=None):
        return self.handle(events.BoardShown(sighting(word, confidence), seat=seat))

    def _perform(self, effects):
        self.effects += effects
        lines = [effect for effect in effects if isinstance(effect, Say)]
        heard = [said.text for said in lines if said.text and not said.private]
        self.room += heard
        self.headphones += [said.text for said in lines if said.private]
        return " ".join(
            filter(None, [*heard, *(self.handle(events.LineEnded(said.line_id)) for said in lines)])
        )


def at_tokens(**chosen):
    table = Tabletop(**chosen)
    table.type("start timer")
    table.wait(30)
    return table


def at_scanning(**chosen):
    table = at_tokens(**chosen)
    table.type(*TOKENS)
    return table


def judge(table, *verdicts):
    return " ".join(f"{table.show()} {table.type(verdict)}" for verdict in verdicts)


def placed(table):
    return {(token.by, token.token, token.on) for token in table.view.tokens}


def journal_of(table):
    start = max(index for index, what in enumerate(table.saved) if isinstance(what, Opening))
    content, checksum = b"", 0
    for what in table.saved[start:]:
        text, checksum = encode(what, checksum)
        content += text
    return content
