"""A stream tied to one PulseAudio or PipeWire device.

When a device goes, the server moves its streams to another, and so a clue from the headphones to the room.
Only libpulse itself can forbid that.
"""

from collections.abc import Callable
from ctypes import CDLL, byref, c_int64, c_size_t, c_uint32, c_void_p, string_at
from typing import Any

import numpy as np

from assistant.audio.messages import BLOCK_SECONDS
from intents.listening.recordings import Samples

# From libpulse's headers.
FLOAT32LE, NO_AUTOSPAWN, DONT_MOVE, ADJUST_LATENCY = 5, 0x1, 0x200, 0x2000
CONTEXT_READY, STREAM_READY, SERVERS_CHOICE = 4, 2, 0xFFFFFFFF
SAMPLE_BYTES = 4


class PulseError(Exception):
    pass


class PulseStream:
    """Reads and writes as a blocking sounddevice stream does."""

    samplerate, channels = 48_000, 1
    blocksize = round(samplerate * BLOCK_SECONDS)

    def __init__(self, device: str, is_input: bool, latency: float) -> None:
        self.latency, self._dry_at = latency, -1
        pa = self._pa = CDLL("libpulse.so.0")
        for maker in pa.pa_mainloop_new, pa.pa_mainloop_get_api, pa.pa_context_new, pa.pa_stream_new:
            maker.restype = c_void_p
        self._loop = c_void_p(pa.pa_mainloop_new())
        context = self._context = c_void_p(
            pa.pa_context_new(c_void_p(pa.pa_mainloop_get_api(self._loop)), b"sketchhost")
        )
        _check(pa.pa_context_connect(context, None, NO_AUTOSPAWN, None))
        self._run_until(lambda: _has_reached(pa.pa_context_get_state(context), CONTEXT_READY))
        # The format, the rate and one byte for the channels, which a little-endian word also gives.
        spec = (c_uint32 * 3)(FLOAT32LE, self.samplerate, self.channels)
        self._stream = c_void_p(pa.pa_stream_new(context, b"game", spec, None))
        block_bytes, queued_bytes = (
            self.blocksize * SAMPLE_BYTES,
            round(latency * self.samplerate) * SAMPLE_BYTES,
        )
        buffering = (c_uint32 * 5)(SERVERS_CHOICE, queued_bytes, block_bytes, block_bytes, block_bytes)
        arguments: tuple[Any, ...] = self._stream, device.encode(), buffering, DONT_MOVE | ADJUST_LATENCY
        _check(
            pa.pa_stream_connect_record(*arguments)
            if is_input
            else pa.pa_stream_connect_playback(*arguments, None, None)
        )
        self._run_until(self._is_ready)

    def write(self, frames: Samples) -> bool:
        """Returns whether the server has run out of sound since the last write."""
        for at in range(0, len(frames), self.blocksize):
            data = frames[at : at + self.blocksize].tobytes()
            self._run_until(lambda: self._is_ready() and self._pa.pa_stream_writable_size(self._stream) > 0)
            _check(self._pa.pa_stream_write(self._stream, data, c_size_t(len(data)), None, c_int64(0), 0))
        before, self._dry_at = self._dry_at, self._pa.pa_stream_get_underflow_index(self._stream)
        return bool(self._dry_at != before)

    def read(self, frames: int) -> tuple[Samples, bool]:
        """Returns at least that many frames."""
        data, place, size = b"", c_void_p(), c_size_t()
        while len(data) < frames * SAMPLE_BYTES:
            self._run_until(lambda: self._is_ready() and self._pa.pa_stream_readable_size(self._stream) > 0)
            _check(self._pa.pa_stream_peek(self._stream, byref(place), byref(size)))
            data += string_at(place, size.value) if place else bytes(size.value)
            _check(self._pa.pa_stream_drop(self._stream))
        return np.frombuffer(data, np.float32).reshape(-1, 1).copy(), False

    def close(self) -> None:
        self._pa.pa_context_disconnect(self._context)

    def _is_ready(self) -> bool:
        return _has_reached(self._pa.pa_stream_get_state(self._stream), STREAM_READY)

    def _run_until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            _check(self._pa.pa_mainloop_iterate(self._loop, 1, None))


def _has_reached(state: int, ready: int) -> bool:
    """Whether the state is "ready". Raises PulseError for the later ones, "failed" and "terminated"."""
    _check(ready - state)
    return state == ready


def _check(status: int) -> None:
    if status < 0:
        raise PulseError
