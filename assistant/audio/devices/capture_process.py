"""The microphone's process: sends 16 kHz mono blocks, each with its time, until it is killed."""

import time
from collections.abc import Callable
from itertools import islice
from typing import NoReturn

import numpy as np
import soxr

from assistant.audio.child import Parent, serve
from assistant.audio.devices import files
from assistant.audio.devices.clock import StreamClock
from assistant.audio.devices.portaudio import open_stream
from assistant.audio.messages import Captured, Open, Opened
from intents.listening.recordings import SAMPLE_RATE_HZ, Samples

# While nobody speaks, waking for each block costs more than hearing it.
UNHURRIED_BLOCKS = 8


def capture(parent: Parent) -> None:
    request: Open = parent.receive()
    if request.choice and files.is_recording(request.choice):
        blocks, opened = files.replay(request.choice), Opened(request.choice, request.choice)
        _send(parent, opened, lambda count: np.concatenate([*islice(blocks, count)]), SAMPLE_RATE_HZ)
    with open_stream(request) as (stream, opened):
        rate_hz = round(stream.samplerate)
        _send(parent, opened, lambda count: stream.read(count * stream.blocksize)[0][:, 0], rate_hz)


def _send(parent: Parent, opened: Opened, read_blocks: Callable[[int], Samples], rate_hz: int) -> NoReturn:
    clock = StreamClock(rate_hz)
    # Higher qualities hold back tens of milliseconds, and recognition gains nothing from them.
    resampler = soxr.ResampleStream(rate_hz, SAMPLE_RATE_HZ, 1, quality="LQ")
    sound, taken, is_hurried = read_blocks(1), 0, True
    parent.send(opened)
    while True:
        origin = clock.advance(len(sound), time.perf_counter())
        samples = resampler.resample_chunk(np.where(np.isfinite(sound), sound, 0))
        if len(samples):
            parent.send(Captured(origin + taken / SAMPLE_RATE_HZ, samples))
            taken += len(samples)
        for hurry in parent.waiting():
            is_hurried = hurry.is_wanted
        sound = read_blocks(1 if is_hurried else UNHURRIED_BLOCKS)


if __name__ == "__main__":
    serve(capture)
