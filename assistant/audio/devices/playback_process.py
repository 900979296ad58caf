"""An output's process: plays in short blocks, and says what it played and when, until it is killed."""

import time
from collections import deque
from typing import Any

import numpy as np
import soxr

from assistant.audio.child import Parent, serve
from assistant.audio.devices import files
from assistant.audio.devices.clock import StreamClock
from assistant.audio.devices.mixer import Mixer
from assistant.audio.devices.portaudio import (
    SAFE_LATENCY_SECONDS,
    SHORT_LATENCY_SECONDS,
    gone,
    open_stream,
    start_afresh,
)
from assistant.audio.devices.pulse_stream import PulseStream
from assistant.audio.messages import BLOCK_SECONDS, Alive, Confirm, Hurry, Mark, Open, Opened, Played
from assistant.audio.reports import Device
from intents.listening.recordings import SAMPLE_RATE_HZ, Samples

BLOCKS_BETWEEN_HEARTBEATS = 40
# Silence reported after a sound, which flushes its end out of the resampler.
TRAILING_BLOCKS = 5
# While nobody waits for an answer, silence is written this many blocks at a time, which costs less.
UNHURRIED_BLOCKS = 4
# After running dry this often in mid-sound, a stream with the short latency is given the safe one.
MOST_STUTTERS = 3


def play(parent: Parent) -> None:
    request: Open = parent.receive()
    if request.choice and files.is_wav(request.choice):
        _feed(parent, files.WavOutput(request.choice), Opened(request.choice, request.choice), is_tied=True)
    name, is_short = None, request.device is Device.SPEAKER
    # macOS moves a stream to the default output when its device goes, and doesn't tell. So before anything
    # private, the devices are listed anew and the stream is opened again.
    while True:
        latency = SHORT_LATENCY_SECONDS if is_short else SAFE_LATENCY_SECONDS
        with open_stream(request, latency) as (stream, opened):
            if name not in (None, opened.name):
                raise gone(request.device)
            _feed(parent, stream, opened, isinstance(stream, PulseStream), is_short)
            stream.close()
        request, name, is_short = Open(request.device, opened.choice), opened.name, False
        start_afresh()


def _feed(parent: Parent, stream: Any, opened: Opened, is_tied: bool, is_short: bool = False) -> None:
    """Plays until the stream must be opened again: to confirm its device, or because it stutters.

    The stream runs through silences too: a restarted one clips its first word and shifts the echo.
    """
    rate_hz = round(stream.samplerate)
    frames = round(rate_hz * BLOCK_SECONDS)
    buffered_blocks = round(stream.latency / BLOCK_SECONDS)
    mixer, reference = Mixer(rate_hz), _Reference(parent, rate_hz)
    silence = np.zeros((UNHURRIED_BLOCKS * frames, stream.channels), np.float32)
    unheard: deque[tuple[int, Mark]] = deque()
    # Only a device that has taken more than fits in its buffer is really playing.
    written = buffered_blocks + 3
    for _ in range(written):
        stream.write(silence[:frames])
        reference.add(silence[:frames, 0], is_sound=False)
    parent.send(opened)
    is_hurried, stutters, alive_at = True, 0, written
    while True:
        for order in parent.waiting():
            if isinstance(order, Confirm) and not is_tied:
                return
            if isinstance(order, Hurry):
                is_hurried = order.is_wanted
            mixer.obey(order)
        is_resting = mixer.is_idle and not unheard and not reference.is_trailing
        if is_resting and is_short and stutters >= MOST_STUTTERS:
            return
        blocks = UNHURRIED_BLOCKS if is_resting and not is_hurried else 1
        if mixer.is_idle:
            stream.write(silence[: blocks * frames])
            reference.add(silence[: blocks * frames, 0], is_sound=False)
        else:
            block, marks = mixer.next_block(frames)
            ran_dry = stream.write(np.repeat(block[:, None], stream.channels, axis=1))
            stutters += bool(ran_dry)
            reference.add(block, is_sound=True)
            unheard.extend((written + buffered_blocks, mark) for mark in marks)
        written += blocks
        while unheard and unheard[0][0] < written:
            parent.send(unheard.popleft()[1])
        if written >= alive_at + BLOCKS_BETWEEN_HEARTBEATS:
            alive_at = written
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

    @property
    def is_trailing(self) -> bool:
        return self._blocks_to_send > 0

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
