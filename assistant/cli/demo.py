"""A short game of Versus among simulated players, who act on the public view alone."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random

import click

from assistant.app.host import Host
from assistant.app.loop import Loop
from assistant.app.scans import Scans
from assistant.app.simulation import SimulatedTable
from assistant.audio.speech.demo_voices import PlayerVoices
from assistant.cli import options
from assistant.cli.seeing import has_siglip
from assistant.coop.recipes import recipes
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.state.preferences import Memory, Preferences
from assistant.dialogue.step import new_talk
from assistant.dialogue.views.view import PublicView
from assistant.storage.keeper import Keeper
from assistant.terminal.screens import JsonScreen, Screen, note
from intents.engines import open_engine
from intents.listening.listener import Listener
from intents.listening.recordings import Samples
from intents.templates.library import Sentences
from models.errors import Problem
from models.sketch.vocabulary import spoken, with_article

PLAYERS = ("Ana", "Ben", "Cy")
SPACES = 4
# Several times what a game takes, so that a broken part ends the demo with a message.
MAX_TURNS = 300
# What the players say. None of it is a listed sentence, but for the last of each, which they fall back on.
WORDINGS = {
    "start": (
        "Okay, everybody, let's get drawing.",
        "We've all got our cards, start the clock.",
        "Start timer.",
    ),
    "resume": ("Let's keep that clock going.", "Resume the timer."),
    "plus": (
        "I think you'll get {name}'s picture.",
        "I bet the AI gets {name}'s drawing.",
        "Plus on {name}.",
    ),
    "minus": (
        "No way it gets {name}'s picture.",
        "I don't think you'll get {name}'s drawing.",
        "Minus on {name}.",
    ),
    "right": ("Yay, you got it!", "That's exactly what I drew.", "Wow, well done, that's the one.", "Yes."),
    "wrong": ("Not even close, it's {clue}.", "No silly, it's {clue}.", "No."),
    "finished": ("{name} has finished the drawing.", "{name} is done."),
    "again": ("Come on, let's have another game.", "Play again."),
    "decline": ("No.",),
}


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
        scans = Scans(None, keeper.hold_picture, keeper.picture, None, has_siglip())
        loop = Loop(host, keeper, scans, screen)
        loop.begin()
        players = Players(
            SimulatedTable(loop, listener, scans, _speech_of(voices), screen.aside),
            loop,
            screen,
            Random(seed),
        )
        try:
            for _ in range(MAX_TURNS):
                if (view := host.view()).winner:
                    return
                players.act(view)
        finally:
            keeper.journal.close()
    raise Problem("The demo found no winner. Run `sketchhost doctor`.")


def _speech_of(voices: PlayerVoices) -> Callable[[str, int], Samples] | None:
    try:
        voices.speak("Ready.", 0)
    except Problem as problem:
        note(f"{str(problem).rstrip('.')}. With no voice, the players type, so hearing is left out.")
        return None
    return voices.speak


class Players:
    def __init__(self, table: SimulatedTable, loop: Loop, screen: Screen, chance: Random) -> None:
        self._table = table
        self._loop = loop
        self._screen = screen
        self._chance = chance
        self._drawn = ""

    def act(self, view: PublicView) -> None:
        to_act = [side for side in view.sides if side.awaited] or [
            side for side in view.sides if not side.done and not side.sits_out
        ]
        side = to_act[view.round % len(to_act)] if to_act else view.sides[0]
        seat = view.sides.index(side)
        offered = {action.intent: action for action in reversed(view.actions) if not action.group}
        if "start_timer" in offered:
            self._say(seat, "start")
        elif "done" in offered and view.tiebreak:
            self._say(seat, "finished", name=side.name)
        elif view.clock and view.clock.running:
            self._loop.type(f"/wait {view.clock.seconds_left}")
        elif "resume_timer" in offered:
            self._say(seat, "resume")
        elif "place_token" in offered:
            on = self._chance.choice([other for other in view.sides if other != side])
            self._say(seat, offered["place_token"].slots["token"], name=on.name)
        elif "reveal_clue" in offered and view.drawing:
            is_right = view.drawing.guesses[0][0] == spoken(self._drawn)
            self._say(seat, "right" if is_right else "wrong", clue=with_article(self._drawn))
        elif "play_again" in offered:
            self._say(seat, "again")
        elif view.wants_board:
            self._drawn = self._chance.choice(sorted(recipes()))
            self._screen.aside(f"{side.name} draws {with_article(self._drawn)}, and puts it in the holder")
            self._table.show(self._drawn, self._chance.randrange(1000))
        else:
            self._say(seat, "decline")

    def _say(self, seat: int, what: str, **blanks: str) -> None:
        *own, listed = (wording.format(**blanks) for wording in WORDINGS[what])
        self._table.command(seat, *self._chance.sample(own, len(own)), listed)
