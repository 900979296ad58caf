"""Four hours of sound and frames, as fast as they can be fed, through the real hearing, seeing and dialogue.

python -m benchmarks.endurance.soak [--hours 4]

Simulated players play game after game of Versus. One draws on a board, and two on their phones. Between
turns the room is nearly quiet, with now and then a remark, and the camera sees the empty holder. The phones'
messages skip the sockets, whose limits run on real time. It prints memory and reply time for each eighth.
"""

import argparse
import os
import tempfile
import time
from contextlib import closing, redirect_stdout
from pathlib import Path
from random import Random
from statistics import median

import numpy as np

from assistant.app.simulation import SimulatedTable
from assistant.cli.demo import PLAYERS, Players
from assistant.cli.seeing import has_siglip
from assistant.coop.recipes import recipes
from assistant.dialogue.state.preferences import Route
from assistant.dialogue.views.public import public_view
from assistant.terminal.screens import Screen, note
from fixtures.party import Party
from fixtures.processes import memory_mb
from fixtures.voices import FLITE, speak
from intents.engines import ENGINE_NAMES, open_engine
from intents.listening.listener import Listener
from intents.listening.recordings import SAMPLE_RATE_HZ
from intents.templates.library import Sentences

SECONDS_BETWEEN_TURNS = 25
REMARKS = ("Pass the crisps, would you?", "That looks nothing like a horse.", "Whose marker is this?")
REMARK_ODDS = 0.3
PARTS = 8


def catch_up(party: Party) -> None:
    """Lets the host's lines end, and sends each page what it lacks."""
    party.settle()
    while party.talk.speaking:
        party.seconds += 3
        party.settle()
    for page in (None, *party.phones):
        party.updates(page)


def soak(party: Party, listener: Listener, hours: float) -> None:
    chance, screen, games, pads = Random(1), Screen(), 0, 0
    hum = np.random.default_rng(1).normal(0, 0.001, SECONDS_BETWEEN_TURNS * SAMPLE_RATE_HZ).astype(np.float32)
    party.host.talk = party.talk.connecting(devices=frozenset({"camera", "screen"}))
    room = SimulatedTable(
        party.loop, listener, party.scans, lambda text, seat: speak(text, FLITE[seat % 4]), screen.aside
    )
    players = Players(room, party.loop, screen, chance)
    note("hours  games  pads drawn  memory (MB)  median reply to a token (ms of processor time)")
    for part in range(1, PARTS + 1):
        replies = []
        while listener.seconds < hours * 3600 * part / PARTS:
            for seat in party.phones:
                if party.talk.phase == "drawing" and party.pad(seat) and not party.ink_on(seat):
                    party.draw(seat, chance.choice(sorted(recipes())))
                    pads += 1
            room.idle(hum)
            if chance.random() < REMARK_ODDS:
                room.say(chance.choice(REMARKS), chance.randrange(4))
            catch_up(party)
            # Everyone bets aloud, with or without a phone.
            view, began = public_view(party.talk.connecting(phones=frozenset())), time.process_time()
            players.act(view)
            games += view.winner is not None
            replies += [time.process_time() - began] if view.phase == "tokens" else []
            catch_up(party)
        reply_ms, memory = median(replies or [np.nan]) * 1000, memory_mb(os.getpid(), "Rss")
        note(f"{listener.seconds / 3600:5.1f}  {games:5}  {pads:10}  {memory:11.0f}  {reply_ms:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=4)
    parser.add_argument("--engine", choices=ENGINE_NAMES, default="whisper")
    parser.add_argument(
        "--transcript", default=os.devnull, metavar="FILE", help="where to write what is said"
    )
    options = parser.parse_args()
    listener = Listener(open_engine(options.engine), Sentences.builtin())
    game = {"phones": PLAYERS[1:], "extras": {"spaces": 8}, "route": Route.CARDS, "has_siglip": has_siglip()}
    with (
        tempfile.TemporaryDirectory() as home,
        Path(options.transcript).open("w", encoding="utf-8") as transcript,
        redirect_stdout(transcript),
        closing(Party(Path(home), "versus", PLAYERS, **game)) as party,
    ):
        soak(party, listener, options.hours)


if __name__ == "__main__":
    main()
