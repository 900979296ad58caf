"""How quick and how light the whole program is, through PortAudio, with its own echo in the microphone.

python -m benchmarks.live [--peer COMMIT] [--engine NAME] [--voice NAME] [--commands N] [--only PART…]
"""

import argparse
import tempfile
import time
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import cv2
import numpy as np

from assistant.audio.speech.barge_in import FIRST_RUN_SECONDS, LONGEST_HOLD_SECONDS
from benchmarks.checkouts import add_options, checkouts
from fixtures import rig as rigs
from fixtures.processes import cpu_seconds, memory_mb
from fixtures.rig import wait_until
from vision.simulated.scenes import Scene

PARTS = ("start", "replies", "stop", "idle")
SETTLING_SECONDS, IDLE_SECONDS = 10, 8
NEVER_SECONDS = 6
ECHO_GAIN = 0.3
# In this order each is answered, and the game ends up where it began.
COMMANDS = (
    "What's the score?",
    "Start the timer.",
    "How much time is left?",
    "Pause the timer.",
    "Undo that.",
    "Take that back.",
)


def film_an_empty_holder(path, seconds):
    """At a webcam's size and rate."""
    scene = Scene(0, plain=True)
    frames = [scene.frame(None) for _ in range(7)]
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 30, frames[0].shape[1::-1])
    for frame in islice(cycle(frames), 30 * seconds):
        writer.write(frame)
    writer.release()


def first_word_after(speaker, moment, patience_seconds=NEVER_SECONDS):
    try:
        return wait_until(lambda: speaker.first_word_after(moment), "an answer", patience_seconds)
    except TimeoutError:
        return np.inf


def silence(game, speaker):
    game.type("/stop")
    speaker.wait_for_quiet(0.5)


def idle_share(game):
    began, used = time.perf_counter(), cpu_seconds(game.process.pid)
    time.sleep(IDLE_SECONDS)
    return (cpu_seconds(game.process.pid) - used) / (time.perf_counter() - began)


def answer_seconds(game, table, speaker, count):
    for number, command in enumerate(islice(cycle(COMMANDS), count)):
        # Each time round, another player says it.
        game.say(command, number + number // len(COMMANDS))
        ended = table.loud_times[-1]
        if np.isinf(seconds := first_word_after(speaker, ended) - ended):
            print(f"  not answered: {command}", flush=True)
            # Or the commands after it would be out of turn.
            game.type(command)
            first_word_after(speaker, time.perf_counter())
        yield seconds
        # To its end: cutting the count-in short would call the timer off.
        speaker.wait_for_quiet(1.2)


def stop_seconds(game, table, speaker, count):
    for seat in range(count):
        game.type("how do we play")
        first_word_after(speaker, time.perf_counter())
        time.sleep(0.6)
        game.say("Stop.", seat)
        ended = table.loud_times[-1]
        # Longer than the host waits before it goes on with a line that it has only held.
        speaker.wait_for_quiet(LONGEST_HOLD_SECONDS + 0.1)
        # A host that went on to the end of its rules was not stopped at all.
        late = speaker.last_word() - ended
        yield late if late < NEVER_SECONDS else np.inf


def spread(seconds):
    done = [each for each in seconds if np.isfinite(each)]
    median, high = np.percentile(done or [np.nan], (50, 95)) * 1000
    return f"median {median:.0f} ms, 95th {high:.0f} ms, {len(done)} of {len(seconds)}"


def start_seconds(start, speaker):
    for _ in range(3):
        with start() as game:
            yield first_word_after(speaker, game.started_at, 30) - game.started_at
        speaker.wait_for_quiet(0.2)


def measure(start, table, speaker, options):
    if "start" in options.only:
        yield "start to first word", spread(list(start_seconds(start, speaker))), "3,000 ms"
    with start() as game:
        game.wait_until_listening()
        silence(game, speaker)
        if "idle" in options.only:
            # Until hearing has caught up with the echo of the greeting, and likely lines are rendered.
            time.sleep(SETTLING_SECONDS)
            yield "quiet room, camera on", f"{idle_share(game):.1%} of a core", "5%"
        # As at any table, the echo canceller has heard the host before anyone speaks over it.
        while speaker.loud_seconds(since=game.started_at) < FIRST_RUN_SECONDS:
            game.type("how do we play")
            first_word_after(speaker, time.perf_counter())
            time.sleep(4)
            silence(game, speaker)
        if "replies" in options.only:
            answers = list(answer_seconds(game, table, speaker, options.commands))
            yield "end of speech to first word", spread(answers), "400 ms"
            yield "the same, the first time that each is said", spread(answers[: len(COMMANDS)]), "400 ms"
        if "stop" in options.only:
            stops = list(stop_seconds(game, table, speaker, options.commands // 3))
            yield 'end of "stop" to silence', spread(stops), "300 ms"
        resident, proportional = (memory_mb(game.process.pid, kind) for kind in ("Rss", "Pss"))
        yield "all processes", f"{resident:.0f} MB resident, {proportional:.0f} MB proportional", "700 MB"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add_options(parser)
    parser.add_argument("--commands", type=int, default=60, help='with a third as many "stop"s')
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    options = parser.parse_args()
    if not rigs.is_available():
        raise SystemExit(f"This benchmark {rigs.NEEDS}.")
    with tempfile.TemporaryDirectory() as folder, rigs.Rig() as rig:
        video = Path(folder, "holder.avi")
        film_an_empty_holder(video, 10 + SETTLING_SECONDS + IDLE_SECONDS if "idle" in options.only else 2)
        rig.add_echo(ECHO_GAIN)
        table, speaker = rig.record("players"), rig.record("room")
        # Music would hide the silences by which this tells that the host has finished.
        for number, checkout in enumerate(checkouts(options, Path(folder), music=False)):
            start = partial(
                checkout.host, rig, Path(folder, f"home-{number}"), "--camera", video, draw_seconds=600
            )
            for what, figure, target in measure(start, table, speaker, options):
                print(f"{checkout.name}: {what}: {figure} (target {target})", flush=True)


if __name__ == "__main__":
    main()
