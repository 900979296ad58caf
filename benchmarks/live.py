"""How quick and how light the whole program is, through PortAudio, with its own echo in the microphone.

python -m benchmarks.live [--engine NAME] [--voice NAME] [--commands N]
"""

import argparse
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import cv2
import numpy as np

from assistant.audio.voice import VOICE_NAMES
from fixtures import rig as rigs
from fixtures.hosted import HostedGame
from fixtures.processes import cpu_seconds, memory_mb
from fixtures.rig import wait_until
from intents.engine import ENGINE_NAMES, prepare_engine
from vision.simulated.scenes import Scene

IDLE_SECONDS = 8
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


def film_an_empty_holder(path):
    """At a webcam's size and rate, for as long as the idle measurement needs it."""
    scene = Scene(0, plain=True)
    frames = [scene.frame(None) for _ in range(7)]
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 30, frames[0].shape[1::-1])
    for frame in islice(cycle(frames), 30 * (IDLE_SECONDS + 14)):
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
    for seat, command in enumerate(islice(cycle(COMMANDS), count)):
        game.say(command, seat)
        ended = table.loud_times[-1]
        yield first_word_after(speaker, ended) - ended
        silence(game, speaker)


def stop_seconds(game, table, speaker, count):
    for seat in range(count):
        game.type("how do we play")
        first_word_after(speaker, time.perf_counter())
        time.sleep(0.6)
        game.say("Stop.", seat)
        ended = table.loud_times[-1]
        speaker.wait_for_quiet(0.6)
        # A host that went on to the end of its rules was not stopped at all.
        late = speaker.loud_times[-1] - ended
        yield late if late < NEVER_SECONDS else np.inf


def show(name, seconds, target):
    done = [each for each in seconds if np.isfinite(each)]
    median, high = np.percentile(done or [np.nan], (50, 95)) * 1000
    print(
        f"{name}: median {median:.0f} ms, 95th {high:.0f} ms, {len(done)} of {len(seconds)} (target {target})"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", choices=ENGINE_NAMES, default="whisper")
    parser.add_argument("--voice", choices=VOICE_NAMES, default="system")
    parser.add_argument("--commands", type=int, default=12)
    options = parser.parse_args()
    if not rigs.is_available():
        raise SystemExit(f"This benchmark {rigs.NEEDS}.")
    prepare_engine(options.engine)
    with tempfile.TemporaryDirectory() as folder, rigs.Rig() as rig:
        film_an_empty_holder(video := Path(folder, "holder.avi"))
        rig.add_echo(ECHO_GAIN)
        table, speaker = rig.record("players"), rig.record("room")

        def start():
            settings = {"engine": options.engine, "voice": options.voice, "draw_seconds": 600}
            return HostedGame(rig, Path(folder, "home"), "--camera", video, **settings)

        starts = []
        for _ in range(3):
            with start() as game:
                starts.append(first_word_after(speaker, game.started_at, 30) - game.started_at)
            speaker.wait_for_quiet(0.2)
        show("start to first word", starts, "3,000")
        with start() as game:
            game.wait_until_listening()
            silence(game, speaker)
            # Until hearing has caught up with the echo of the greeting.
            time.sleep(4)
            print(f"quiet room, camera on: {idle_share(game):.1%} of a core (target 10%)")
            answers = list(answer_seconds(game, table, speaker, options.commands))
            show("end of speech to first word", answers, "700 and 1,100")
            show('"stop" to silence', list(stop_seconds(game, table, speaker, options.commands // 3)), "500")
            resident, proportional = (memory_mb(game.process.pid, measure) for measure in ("Rss", "Pss"))
            print(
                f"all processes: {resident:.0f} MB resident, {proportional:.0f} MB proportional (target 600)"
            )


if __name__ == "__main__":
    main()
