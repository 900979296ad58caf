"""How quick and how light the whole program is, through PortAudio, with its own echo in the microphone.

python -m benchmarks.live [--peer COMMIT] [--engine NAME] [--voice NAME] [--rounds N] [--only PART…] [--each]

Kokoro's English voices play rounds of Versus, in listed commands and in their own words by turns. Each round
has a start of its own. A command counts as answered if it is obeyed without a question.
"""

import argparse
import tempfile
import time
from collections import defaultdict
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import cv2
import numpy as np

from assistant.audio.speech.barge_in import FIRST_RUN_SECONDS, LONGEST_HOLD_SECONDS
from benchmarks.checkouts import add_options, checkouts
from benchmarks.endurance.typed_games import board_in
from fixtures import rig as rigs
from fixtures import voices
from fixtures.processes import cpu_seconds, memory_mb
from fixtures.rig import wait_until
from vision.simulated.scenes import Scene

PARTS = ("replies", "idle", "stop")
SETTLING_SECONDS, IDLE_SECONDS = 10, 10
NEVER_SECONDS = 4
STOPS = 6
ECHO_GAIN = 0.3
PLAYERS = "Ben,Tom,Grace"
# The phase in which a request is made, its listed sentence, and two other wordings.
ROUND = (
    ("ready", "What's the score?", "So who's ahead at the moment?", "Tell us how everybody's doing."),
    ("ready", "Start the timer.", "Okay, let's get the clock going.", "We're all set, so off we go."),
    ("drawing", "How much time is left?", "How many seconds have we still got?", "Is there long to go?"),
    ("drawing", "Pause the timer.", "Can you hold the clock for a moment?", "Freeze the clock, please."),
    ("drawing", "Resume the timer.", "You can set it running again.", "Right, let's keep going now."),
    ("drawing", "We're done.", "Everyone has put their pen down.", "I think we've all finished now."),
    ("tokens", "Plus on Tom.", "I'll give my plus to Tom.", "I reckon it'll get Tom's."),
    ("tokens", "Place minus token on Grace.", "And my minus goes to Grace.", "It will never get Grace's."),
    ("tokens", "Say that again.", "Sorry, I didn't catch that.", "What did you just say to us?"),
    ("tokens", "Plus on Grace and minus on Ben.", "Grace gets my plus, and Ben gets my minus.",
     "I'll go plus for Grace and minus for Ben."),
    ("tokens", "Who are we waiting for?", "Whose go is it now?", "Who hasn't placed theirs yet?"),
    ("tokens", "Both tokens on Ben.", "I'm putting both of mine on Ben.", "Ben can have the two of mine."),
    ("verdict", "Yes.", "Yes, you've got it exactly.", "That's just what I drew."),
    ("verdict", "No, it was a bicycle.", "Actually I was drawing a bicycle.", "It's meant to be a bicycle."),
    ("verdict", "No.", "You're nowhere near, I'm afraid.", "Sorry, that's not what it is."),
)  # fmt: skip
# These are given longer to go on, so they are also timed apart.
SCORING = {
    text for phase, *wordings in ROUND if phase == "verdict" or " on " in wordings[0] for text in wordings
}
LISTED, OWN_WORDS = "a listed command", "a player's own words"
TARGETS = {LISTED: "300 and 450 ms", OWN_WORDS: "400 ms"}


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


def speech_of(number):
    """Returns a round's kind of wording, and what is said in it with its sound."""
    speakers = [voice for voice in voices.natural(tuning=False) if voice.startswith(("kokoro:a", "kokoro:b"))]
    texts = [wordings[number % 2 and 1 + number // 2 % 2] for _, *wordings in ROUND]
    turns = zip(texts, islice(cycle(speakers), 3 * number, None), strict=False)
    return OWN_WORDS if number % 2 else LISTED, [(text, voices.speak(text, voice)) for text, voice in turns]


def answer_seconds(game, rig, table, speaker, speech, board):
    """Plays a round, and yields each request with the time from its end to the first word of its answer."""
    for (phase, listed, *_), (text, sound) in zip(ROUND, speech, strict=True):
        if phase == "verdict":
            since = time.perf_counter()
            game.type(f"/show {board}")
            first_word_after(speaker, since)
            silence(game, speaker)
        notes = len(game.notes)
        rig.say(sound)
        ended = table.loud_times[-1]
        seconds = first_word_after(speaker, ended) - ended
        if not any(note.startswith(">") for note in game.notes[notes:]):
            # Or the requests after it would be out of turn.
            seconds, since = np.inf, time.perf_counter()
            game.type(listed)
            first_word_after(speaker, since)
        yield text, seconds
        if "timer" in listed:
            # Cutting a count-in short would call the timer off.
            speaker.wait_for_quiet(1.2)
        else:
            silence(game, speaker)


def stop_seconds(game, rig, table, speaker):
    # As at any table, the echo canceller has heard the host before anyone speaks over it.
    while speaker.loud_seconds(since=game.started_at) < FIRST_RUN_SECONDS:
        game.type("how do we play")
        time.sleep(5)
        silence(game, speaker)
    for sound in [voices.speak("Stop.", voice) for voice in voices.natural(tuning=False)[:STOPS]]:
        game.type("how do we play")
        first_word_after(speaker, time.perf_counter())
        time.sleep(0.6)
        rig.say(sound)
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


def measure(start, rig, table, speaker, board, options):
    starts, answers, memory = [], defaultdict(list), []
    for kind, speech in [*map(speech_of, range(options.rounds if "replies" in options.only else 0))]:
        with start() as game:
            starts.append(first_word_after(speaker, game.started_at, 30) - game.started_at)
            game.wait_until_listening()
            # The greeting, in part. Models are still being loaded behind it.
            time.sleep(3)
            silence(game, speaker)
            for text, seconds in answer_seconds(game, rig, table, speaker, speech, board):
                answers[kind].append(seconds)
                answers[f"{kind}, {'a bet or verdict' if text in SCORING else 'any other'},"].append(seconds)
                if options.each or np.isinf(seconds):
                    print(f"  {seconds * 1000:4.0f} ms: {text}", flush=True)
            # A sentence that is being rendered takes up to 80 MB more for a moment.
            time.sleep(3)
            memory.append([memory_mb(game.process.pid, kind) for kind in ("Rss", "Pss")])
        speaker.wait_for_quiet(0.2)
    for kind, seconds in sorted(answers.items()):
        yield f"end of {kind} to the first word", f"{spread(seconds)} answered", TARGETS.get(kind)
    if memory:
        figure = "{:.0f} MB resident, {:.0f} MB proportional".format(*max(memory))
        yield "all processes, at most, after a round", figure, "650 MB"
    with start() as game:
        starts.append(first_word_after(speaker, game.started_at, 30) - game.started_at)
        yield "start to the first word", f"median {np.median(starts):.2f} s, first {starts[0]:.2f} s", "1 s"
        game.wait_until_listening()
        silence(game, speaker)
        if "idle" in options.only:
            # Until hearing has caught up with the echo of the greeting, and likely lines are rendered.
            time.sleep(SETTLING_SECONDS)
            yield "quiet room, camera on", f"{idle_share(game):.1%} of a core", "3%"
        if "stop" in options.only:
            yield 'end of "stop" to silence', spread([*stop_seconds(game, rig, table, speaker)]), "300 ms"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add_options(parser)
    parser.add_argument("--rounds", type=int, default=4, help=f"of {len(ROUND)} requests each")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--each", action="store_true", help="print every request's time")
    options = parser.parse_args()
    if not rigs.is_available():
        raise SystemExit(f"This benchmark {rigs.NEEDS}.")
    with tempfile.TemporaryDirectory() as name, rigs.Rig() as rig:
        folder = Path(name)
        video, board = folder / "holder.avi", board_in(folder)
        film_an_empty_holder(video, 5 + SETTLING_SECONDS + IDLE_SECONDS if "idle" in options.only else 2)
        rig.add_echo(ECHO_GAIN)
        table, speaker = rig.record("players"), rig.record("room")
        # Music would hide the silences by which this tells that the host has finished.
        for number, checkout in enumerate(checkouts(options, folder, music=False)):
            home = folder / f"home-{number}"
            start = partial(checkout.host, rig, home, "--camera", video, players=PLAYERS, draw_seconds=90)
            for what, figure, target in measure(start, rig, table, speaker, board, options):
                print(f"{checkout.name}: {what}: {figure}{f' (target {target})' * bool(target)}", flush=True)


if __name__ == "__main__":
    main()
