"""The microphone's process: sends 16 kHz mono blocks, each with its time, until it is killed."""

import time
from collections.abc import Iterator
from itertools import count

import numpy as np
import soxr

from assistant.audio.child import Parent, serve
from assistant.audio.devices import files
from assistant.audio.devices.clock import StreamClock
from assistant.audio.devices.portaudio import open_stream
from assistant.audio.messages import Captured, Open, Opened
from intents.listening.recordings import SAMPLE_RATE_HZ, Samples

# While nobody speaks, waking the host for each block costs more than hearing it.
UNHURRIED_BLOCKS = 8


def capture(parent: Parent) -> None:
    request: Open = parent.receive()
    if request.choice and files.is_recording(request.choice):
        _send(parent, Opened(request.choice, request.choice), files.replay(request.choice), SAMPLE_RATE_HZ)
        return
    with open_stream(request) as (stream, opened):
        blocks = (stream.read(stream.blocksize)[0][:, 0] for _ in count())
        _send(parent, opened, blocks, round(stream.samplerate))


def _send(parent: Parent, opened: Opened, blocks: Iterator[Samples], rate_hz: int) -> None:
    clock = StreamClock(rate_hz)
    # Higher qualities hold back tens of milliseconds, and recognition gains nothing from them.
    resampler = soxr.ResampleStream(rate_hz, SAMPLE_RATE_HZ, 1, quality="LQ")
    taken, is_hurried = 0, True
    held: list[Captured] = []
    for number, block in enumerate(blocks):
        if number == 0:
            parent.send(opened)
        origin = clock.advance(len(block), time.perf_counter())
        samples = resampler.resample_chunk(block if np.isfinite(block).all() else np.zeros_like(block))
        if len(samples):
            held.append(Captured(origin + taken / SAMPLE_RATE_HZ, samples))
            taken += len(samples)
        for hurry in parent.waiting():
            is_hurried = hurry.is_wanted
        if is_hurried or len(held) >= UNHURRIED_BLOCKS:
            while held:
                parent.send(held.pop(0))


if __name__ == "__main__":
    serve(capture)
