"""A game of Classic in which the host gets nothing but sound, from synthetic speakers, through Whisper."""

from itertools import cycle

import numpy as np
import pytest

from assistant.dialogue import events
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.state.preferences import Options, Route
from assistant.game.classic.state import GotIt, Miss, SomeoneGotIt
from assistant.game.classic.track import standard_track
from fixtures import voices
from intents.engines import open_engine
from intents.listening.listener import Listener
from intents.listening.recordings import SAMPLE_RATE_HZ
from intents.templates.library import Sentences
from tests.assistant.dialogue.tabletop import Tabletop

SPEAKERS = ("flite:slt", "flite:rms", "espeak:en-us:45:155", "flite:awb")
WRONG_GUESSES = ("Is it a house?", "Keep going!", "A potato!", "One more time!")


class Room:
    def __init__(self, speakers):
        teams = {"Owls": ("Ana", "Ben"), "Foxes": ("Cy", "Dee")}
        extras = {"track": standard_track(10)}
        players = ("Ana", "Ben", "Cy", "Dee")
        draft = Draft("classic", players, teams, Options(route=Route.SCREEN), extras, complete=True)
        self.table = Tabletop(draft=draft, seed=3)
        self._listener = Listener(open_engine("whisper", threads=1), Sentences.builtin())
        self._speakers = cycle(speakers)
        self._noise = np.random.default_rng(0)
        self.repeats = 0

    def shout(self, text):
        self._listener.expect(self.table.host.expectation())
        quiet = np.zeros(SAMPLE_RATE_HZ, np.float32)
        sound = np.concatenate([quiet[:4000], voices.speak(text, next(self._speakers)), quiet, quiet])
        sound += self._noise.normal(0, 0.002, len(sound)).astype(np.float32)
        return "".join(self.table.handle(events.Said(heard)) for heard in self._listener.feed(sound))

    def say(self, text):
        """As at a real table, someone else says it again if the host stays silent."""
        if not self.shout(text):
            self.repeats += 1
            assert self.shout(text), text
        if self.table.talk.question:
            self.say("Yes.")


def test_a_whole_game_is_played_by_voice():
    speakers = [voice for voice in SPEAKERS if voice in voices.available()]
    if not speakers:
        pytest.skip("needs flite or espeak-ng")
    room, wrong = Room(speakers), cycle(WRONG_GUESSES)
    table = room.table
    while not table.view.winner:
        word, game = table.view.shown_clue.lines[0], table.game
        assert game.round < 12
        room.say("Got it.")
        room.say("Start the timer.")
        assert (room.shout(next(wrong)), table.view.phase) == ("", "drawing")
        if game.round == 1:
            assert word in table.wait(70)
            continue
        room.say(f"{game.turn.name} got it!" if game.round == 2 else f"Is it {word}?")
        if table.view.phase == "verdict":
            room.say(f"The {game.turn.name}.")
        if game.round == 2:
            room.say("We rolled a five.")
            assert table.view.scores[game.turn.name] == 5
    assert table.view.scores[table.view.winner] == 10
    assert {type(moment.played.move) for moment in table.talk.match.past} >= {GotIt, SomeoneGotIt, Miss}
    assert room.repeats <= 2
