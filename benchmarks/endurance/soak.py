"""Four hours of sound and frames, as fast as they can be fed, through the real hearing, seeing and dialogue.

python -m benchmarks.endurance.soak [--hours 4]

Simulated players play game after game of Versus. Between turns the room is nearly quiet, with now and then
a remark, and the camera sees the empty holder. It prints memory and reply time for each eighth of the run.
"""

import argparse
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

import numpy as np

from assistant.app.host import Host
from assistant.app.loop import Loop
from assistant.app.scans import Scans
from assistant.app.simulation import SimulatedTable
from assistant.cli.demo import PLAYERS, Players
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.state.preferences import Memory, Preferences
from assistant.dialogue.step import new_talk
from assistant.dialogue.views.view import PublicView
from assistant.storage.keeper import Keeper
from assistant.terminal.screens import Screen
from fixtures.voices import FLITE, speak
from intents.engines import ENGINE_NAMES, open_engine
from intents.listening.listener import Listener
from intents.listening.recordings import SAMPLE_RATE_HZ
from intents.templates.library import Sentences

SECONDS_BETWEEN_TURNS = 25
REMARKS = ("Pass the crisps, would you?", "That looks nothing like a horse.", "Whose marker is this?")
REMARK_ODDS = 0.3
PARTS = 8


class Unwatched(Screen):
    def say(self, text: str, view: PublicView) -> None:
        pass

    def aside(self, text: str) -> None:
        pass


def resident_megabytes() -> float:
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["VmRSS"].split()[0]) / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=4)
    parser.add_argument("--engine", choices=ENGINE_NAMES, default="whisper")
    arguments, chance, screen = parser.parse_args(), Random(1), Unwatched()
    hum = np.random.default_rng(1).normal(0, 0.001, SECONDS_BETWEEN_TURNS * SAMPLE_RATE_HZ).astype(np.float32)
    listener = Listener(open_engine(arguments.engine), Sentences.builtin())
    talk = new_talk(Draft("versus", PLAYERS, complete=True), Preferences(spaces=8), Memory(), 1)
    host = Host(talk.connecting(devices=frozenset({"camera"})))
    with tempfile.TemporaryDirectory() as home:
        keeper = Keeper(Path(home), talk.preferences)
        scans = Scans(None, keeper.hold_picture)
        loop = Loop(host, keeper, scans, screen)
        loop.begin()
        room = SimulatedTable(
            loop, listener, scans, lambda text, seat: speak(text, FLITE[seat % 4]), screen.aside
        )
        players, games = Players(room, loop, screen, chance), 0
        print("hours  games  memory (MB)  median reply to a token (ms of CPU)")
        for part in range(1, PARTS + 1):
            replies = []
            while listener.seconds < arguments.hours * 3600 * part / PARTS:
                room.idle(hum)
                if chance.random() < REMARK_ODDS:
                    room.say(chance.choice(REMARKS), chance.randrange(4))
                view, began = host.view(), time.process_time()
                players.act(view)
                games += view.winner is not None
                replies += [time.process_time() - began] if view.phase == "tokens" else []
            reply_ms = median(replies) * 1000 if replies else float("nan")
            print(
                f"{listener.seconds / 3600:5.1f}  {games:5}  {resident_megabytes():11.0f}  {reply_ms:.0f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
