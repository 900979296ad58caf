"""A short game of Versus among simulated players, who act on the public view alone."""

import tempfile
from functools import partial
from pathlib import Path
from random import Random

import click

from assistant.audio.players import PlayerVoices
from assistant.cli import options
from assistant.dialogue.draft import Draft
from assistant.dialogue.preferences import Memory, Preferences
from assistant.dialogue.step import new_talk
from assistant.dialogue.view import PublicView
from assistant.game.outcome import Phase
from assistant.host import Host
from assistant.looking import Looking
from assistant.loop import Loop
from assistant.recipes import recipes
from assistant.simulation import SimulatedTable
from assistant.storage.keeper import Keeper
from assistant.terminal.screens import JsonScreen, Screen
from intents.engine import open_engine
from intents.library import Sentences
from intents.listener import Listener
from models.errors import Problem
from models.sketch.vocabulary import spoken, with_article

PLAYERS = ("Ana", "Ben", "Cy")
SPACES = 4
# Several times what a game takes, so that a broken part ends the demo with a message.
MAX_TURNS = 300


@click.command("demo")
@click.option("--seed", type=int, default=1, show_default=True, help="Picks the drawings and the tokens.")
@options.engine
@options.as_json
def command(seed: int, engine: str | None, as_json: bool) -> None:
    """Play a short game with no devices, through the real hearing and seeing."""
    screen = JsonScreen() if as_json else Screen()
    listener = Listener(
        open_engine(options.engine_name(options.settings_with(engine=engine))), Sentences.builtin()
    )
    talk = new_talk(Draft("versus", PLAYERS, complete=True), Preferences(spaces=SPACES), Memory(), seed)
    host = Host(talk.connecting(devices=frozenset({"camera"})))
    # Its own home, so that it never takes the place of a game that is waiting to be resumed.
    with tempfile.TemporaryDirectory() as home, PlayerVoices() as voices:
        keeper = Keeper(Path(home), talk.preferences)
        looking = Looking(None, keeper.hold_picture)
        loop = Loop(host, keeper, looking, screen)
        loop.begin()
        players = Players(
            SimulatedTable(loop, listener, looking, voices.speak, screen.aside), loop, screen, Random(seed)
        )
        try:
            for _ in range(MAX_TURNS):
                if (view := host.view()).winner:
                    return
                players.act(view)
        finally:
            keeper.journal.close()
    raise Problem("The demo found no winner. Run `sketchhost doctor`.")


class Players:
    def __init__(self, table: SimulatedTable, loop: Loop, screen: Screen, chance: Random) -> None:
        self._table = table
        self._loop = loop
        self._screen = screen
        self._chance = chance
        self._drawn = ""

    def act(self, view: PublicView) -> None:
        side = next((side for side in view.sides if side.awaited), view.sides[view.round % len(PLAYERS)])
        say = partial(self._table.command, view.sides.index(side))
        offered = {action.intent: action for action in reversed(view.actions) if not action.group}
        if "start_timer" in offered:
            say("Start timer.", "We're ready.")
        elif "done" in offered and view.phase == Phase.TIEBREAK:
            say(f"{side.name} has finished.", f"{side.colour.title()} is finished.")
        elif view.clock and view.clock.running:
            self._loop.type(f"/wait {view.clock.seconds_left}")
        elif "resume_timer" in offered:
            say("Resume the timer.")
        elif "place_token" in offered:
            token = offered["place_token"].slots["token"]
            on = self._chance.choice([other for other in view.sides if other != side])
            say(f"Place {token} token on {on.name}.", f"Put my {token} on {on.colour}.")
        elif "reveal_clue" in offered and view.drawing:
            if view.drawing.guesses[0][0] == spoken(self._drawn):
                say("Yes.", "That's right.")
            else:
                say(f"No, it was {with_article(self._drawn)}.", "No.")
        elif "play_again" in offered:
            say("Play again.", "One more game.")
        elif view.wants_board:
            self._drawn = self._chance.choice(sorted(recipes()))
            self._screen.aside(f"{side.name} draws {with_article(self._drawn)}, and puts it in the holder")
            self._table.show(self._drawn, self._chance.randrange(1000))
        else:
            say("No.")
