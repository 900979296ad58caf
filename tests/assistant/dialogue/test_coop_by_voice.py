"""Ten rounds in synthetic voices and a simulated scene, through the real hearing and seeing."""

from assistant.app.host import Host
from assistant.app.loop import Loop
from assistant.app.scans import Scans
from assistant.app.simulation import SimulatedTable
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.state.preferences import Memory, Preferences
from assistant.dialogue.step import new_talk
from assistant.storage.keeper import Keeper
from assistant.storage.memory import load_memory
from assistant.terminal.screens import Screen
from fixtures.voices import FLITE, speak
from intents.engines import open_engine
from intents.listening.listener import Listener
from intents.templates.library import Sentences

TALK = {
    1: "Draw a square, and when that is done put a triangle on top.",
    2: "Stop the line in the middle, and start another circle.",
    3: "Now give it two wheels and a door.",
}
# What is drawn, and what the card said.
ROUNDS = [(word, word) for word in ("house", "sun", "ladder", "envelope", "snowman")] + [("house", "cat")] * 5


def test_ten_rounds_end_five_all_and_the_clue_givers_talk_fires_nothing(home, capsys):
    talk = new_talk(Draft("coop", ("Ana", "Ben"), complete=True), Preferences(), Memory(), seed=1)
    host = Host(talk)
    keeper = Keeper(home, talk.preferences)
    looking = Scans(None, keeper.hold_picture)
    loop = Loop(host, keeper, looking, Screen())
    loop.begin()
    listener = Listener(open_engine("whisper", threads=1), Sentences.builtin())
    players = SimulatedTable(loop, listener, looking, lambda text, seat: speak(text, FLITE[seat % 4]), print)
    for number, (drawn, clue) in enumerate(ROUNDS, 1):
        players.command(number, "Start timer.")
        if number in TALK:
            capsys.readouterr()
            players.say(TALK[number], 1)
            assert ("Shapes" in capsys.readouterr().out) == (number == 3)
            assert host.view().clock.running
            players.command(number, "We're done.")
        players.show(drawn, seed=1)
        players.command(number, "Yes." if host.view().drawing.guesses[0][0] == clue else "No.")
    view = host.view()
    assert (view.scores, view.winner) == ({"faceup": 5, "facedown": 5}, "AI")
    assert load_memory(home).best_scores == {"coop: ana, ben": 5}
