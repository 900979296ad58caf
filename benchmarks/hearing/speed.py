"""Time to decode a command, beside the same int8 Whisper decoding freely over its 30 s window.

python -m benchmarks.hearing.speed [--engine NAME] [--sample N]
"""

import argparse
import resource
import sys
import time

import numpy as np

from fixtures import voices
from fixtures.hearing_cases import expecting
from intents.engines import ENGINE_NAMES, open_engine
from intents.engines.whisper.prompt import TASK
from intents.listening.listener import Listener
from intents.listening.recordings import SAMPLE_RATE_HZ
from intents.templates.grammar import grammar_for
from intents.templates.library import Sentences

COMMANDS = (
    ("ready", "Start timer."),
    ("tokens", "Place plus token on Ben."),
    ("verdict", "Yes."),
    ("ready", "What's the score?"),
    ("tokens", "Ben places minus on Anna."),
    ("verdict", "No."),
)
BLOCK_SAMPLES = 320


def timed(function, *arguments) -> float:
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


def decode_freely(engine, samples) -> None:
    decoding = engine.model.listen(samples, full_window=True)
    engine.read_freely(decoding, decoding.begin(TASK)[0], len(samples) / SAMPLE_RATE_HZ)


def seconds_to_command(engine, expectation, speech) -> float:
    """From the end of speech, with each block arriving in real time or as soon as the listener is free."""
    listener = Listener(engine, Sentences.builtin())
    listener.expect(expectation)
    samples, now = np.pad(speech, (0, 2 * SAMPLE_RATE_HZ)), 0.0
    for start in range(0, len(samples), BLOCK_SAMPLES):
        began = time.perf_counter()
        heard = listener.feed(samples[start : start + BLOCK_SAMPLES])
        now = max(now, (start + BLOCK_SAMPLES) / SAMPLE_RATE_HZ) + time.perf_counter() - began
        if heard:
            break
    return now - (np.flatnonzero(np.abs(speech) > 0.01)[-1] + 1) / SAMPLE_RATE_HZ


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--engine", choices=ENGINE_NAMES, default="whisper")
    parser.add_argument("--sample", type=int, default=18)
    options = parser.parse_args()
    speakers = [voice for voice in voices.available() if not voice.startswith("piper")]
    clips = [
        (expecting(phase), voices.speak(text, speakers[index % len(speakers)]))
        for index, (phase, text) in enumerate((COMMANDS * options.sample)[: options.sample])
    ]
    engine = open_engine(options.engine)
    waits = [seconds_to_command(engine, *clip) for clip in clips]
    # With the sound on either side that the listener leaves.
    padded = [
        (grammar_for(Sentences.builtin(), wanted), np.pad(speech, (5_600, 2_560))) for wanted, speech in clips
    ]
    ours = np.median([timed(engine.read, samples, grammar) for grammar, samples in padded])
    quiet = np.random.default_rng(0).normal(0, 0.002, 60 * SAMPLE_RATE_HZ).astype(np.float32)
    idle = timed(Listener(engine, Sentences.builtin()).feed, quiet) / 60
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    peer = engine if options.engine == "whisper" else open_engine("whisper")
    free = np.median([timed(decode_freely, peer, samples) for _, samples in padded])
    print(f"decoding a command: median {ours * 1000:.0f} ms")
    print(f"whisper-base, free, 30 s window: median {free * 1000:.0f} ms ({free / ours:.1f} times as long)")
    print(
        f"speech ends to command: median {np.median(waits) * 1000:.0f} ms, worst {max(waits) * 1000:.0f} ms"
    )
    print(f"a quiet room: {idle:.1%} of a core; peak memory of hearing alone: {peak_mb:.0f} MB")


if __name__ == "__main__":
    main()
