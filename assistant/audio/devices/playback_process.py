"""An output's process: plays in short blocks, and says what it played and when, until it is killed."""

import time
from collections import deque
from itertools import count
from typing import Any

import numpy as np
import soxr

from assistant.audio.child import Parent, serve
from assistant.audio.devices import files
from assistant.audio.devices.clock import StreamClock
from assistant.audio.devices.mixer import Mixer
from assistant.audio.devices.portaudio import gone, open_stream, start_afresh
from assistant.audio.devices.pulse_stream import PulseStream
from assistant.audio.messages import BLOCK_SECONDS, Alive, Confirm, Mark, Open, Opened, Played
from intents.listening.recordings import SAMPLE_RATE_HZ, Samples

BLOCKS_BETWEEN_HEARTBEATS = 20
# Silence reported after a sound, which flushes its end out of the resampler.
TRAILING_BLOCKS = 5


def play(parent: Parent) -> None:
    request: Open = parent.receive()
    if request.choice and files.is_wav(request.choice):
        _feed(parent, files.WavOutput(request.choice), Opened(request.choice, request.choice), is_tied=True)
    name = None
    # macOS moves a stream to the default output when its device goes, and doesn't tell. So before anything
    # private, the devices are listed anew and the stream is opened again.
    while True:
        with open_stream(request) as (stream, opened):
            if name not in (None, opened.name):
                raise gone(request.device)
            _feed(parent, stream, opened, is_tied=isinstance(stream, PulseStream))
            stream.close()
        request, name = Open(request.device, opened.choice), opened.name
        start_afresh()


def _feed(parent: Parent, stream: Any, opened: Opened, is_tied: bool) -> None:
    """Returns only when a stream that is not tied to its device is to be confirmed.

    The stream runs through silences too: a restarted one clips its first word and shifts the echo.
    """
    rate_hz = round(stream.samplerate)
    frames = round(rate_hz * BLOCK_SECONDS)
    buffered_blocks = round(stream.latency / BLOCK_SECONDS)
    mixer, reference = Mixer(rate_hz), _Reference(parent, rate_hz)
    silence = np.zeros((frames, stream.channels), np.float32)
    unheard: deque[tuple[int, Mark]] = deque()
    for number in count():
        # Only a device that has taken more than fits in its buffer is really playing.
        is_playing = number > buffered_blocks + 2
        for order in parent.waiting() if is_playing else ():
            if isinstance(order, Confirm) and not is_tied:
                return
            mixer.obey(order)
        if mixer.is_idle:
            stream.write(silence)
            reference.add(silence[:, 0], is_sound=False)
        else:
            block, marks = mixer.next_block(frames)
            stream.write(np.repeat(block[:, None], stream.channels, axis=1))
            reference.add(block, is_sound=True)
            unheard.extend((number + buffered_blocks, mark) for mark in marks)
        while unheard and unheard[0][0] <= number:
            parent.send(unheard.popleft()[1])
        if number == buffered_blocks + 2:
            parent.send(opened)
        elif is_playing and number % BLOCKS_BETWEEN_HEARTBEATS == 0:
            parent.send(Alive())


class _Reference:
    """Tells the parent what was played. A block is timed when handed over, so it always precedes its echo."""

    def __init__(self, parent: Parent, rate_hz: int) -> None:
        self._parent = parent
        self._clock = StreamClock(rate_hz)
        # Never paused or reset, so that it keeps one alignment to a fraction of a sample.
        self._resampler = soxr.ResampleStream(rate_hz, SAMPLE_RATE_HZ, 1, quality="LQ")
        self._resampled = 0
        self._blocks_to_send = 0

    def add(self, block: Samples, is_sound: bool) -> None:
        origin = self._clock.advance(len(block), time.perf_counter())
        samples = self._resampler.resample_chunk(np.ascontiguousarray(block))
        self._blocks_to_send = TRAILING_BLOCKS if is_sound else self._blocks_to_send - 1
        if self._blocks_to_send >= 0:
            start = origin + self._resampled / SAMPLE_RATE_HZ
            self._parent.send(Played(start, samples, more_follows=self._blocks_to_send > 0))
        self._resampled += len(samples)


if __name__ == "__main__":
    serve(play)
