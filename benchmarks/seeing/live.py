"""The whole program with its camera on: the processor in a quiet room, and memory after a scan.

python -m benchmarks.seeing.live [--peer COMMIT]
"""

import argparse
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np

from benchmarks.checkouts import add_options, checkouts
from benchmarks.live import SETTLING_SECONDS, film_an_empty_holder, idle_share, silence
from fixtures import rig as rigs
from fixtures.processes import memory_mb
from training.simulated.crayons import coloured_in, under_a_camera

HOUSE = [np.array([(0, 40), (40, 0), (80, 40), (80, 100), (0, 100), (0, 40), (80, 40)])]
# Longer than a whole run: at its end a video costs less than a camera.
VIDEO_SECONDS = 80


def measure(game, speaker, drawing):
    def idle():
        silence(game, speaker)
        time.sleep(SETTLING_SECONDS)
        return f"{idle_share(game):.1%} of a core"

    game.wait_until_listening()
    yield "quiet room, no board wanted", idle()
    game.type("start timer")
    game.wait_until_in("drawing")
    game.type("done")
    game.wait_until_in("scanning")
    yield "quiet room, a board awaited", idle()
    game.type(f"/show {drawing}")
    game.wait_until_in("verdict")
    speaker.wait_for_quiet(2)
    game.say("Yes.")
    game.wait_until_in("ready")
    speaker.wait_for_quiet(2)
    resident, proportional = (memory_mb(game.process.pid, kind) for kind in ("Rss", "Pss"))
    yield "all processes after a round", f"{resident:.0f} MB resident, {proportional:.0f} MB proportional"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add_options(parser)
    options = parser.parse_args()
    if not rigs.is_available():
        raise SystemExit(f"This benchmark {rigs.NEEDS}.")
    with tempfile.TemporaryDirectory() as scratch, rigs.Rig() as rig:
        folder, random, speaker = Path(scratch), np.random.default_rng(0), rig.record("room")
        film_an_empty_holder(video := folder / "holder.avi", VIDEO_SECONDS)
        cv2.imwrite(drawing := folder / "house.png", under_a_camera(coloured_in(HOUSE, random), random))
        ours, *peers = checkouts(options, folder, music=False)
        runs = [("default", ours, {}), ("light", ours, {"light": True, "voice": "system"})]
        runs += [(peer.name, peer, {}) for peer in peers]
        for number, (name, checkout, settings) in enumerate(runs):
            arguments = "--mode", "coop", "--players", "Ana,Ben", "--camera", video
            with checkout.host(rig, folder / f"home-{number}", *arguments, **settings) as game:
                for what, figure in measure(game, speaker, drawing):
                    print(f"{name}: {what}: {figure}", flush=True)


if __name__ == "__main__":
    main()
