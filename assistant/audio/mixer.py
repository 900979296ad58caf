"""Turns queued speech, cues, music and the aiming tone into blocks for one output. No I/O, and no clock."""

from collections import deque

import numpy as np
import soxr

from assistant.audio.messages import CLIP_RATE_HZ, Aim, Enqueue, Hush, Mark, Order, Overlay, PlayMusic
from assistant.audio.music import Music
from intents.recordings import Samples

# Long enough to avoid a click, too short to hear.
FADE_SECONDS = 0.01
AIM_LOW_HZ, AIM_OCTAVES = 330.0, 1.5
AIM_PULSES_A_SECOND = (2.5, 8.0)
AIM_PEAK = 0.2
# Should the camera stop, the tone must not go on for ever.
AIM_LASTS_SECONDS = 3.0


class Mixer:
    def __init__(self, rate_hz: int) -> None:
        self._rate_hz = rate_hz
        self._queue: deque[Samples | Mark] = deque()
        self._overlays: list[Samples] = []
        self._tone = _AimingTone(rate_hz)
        self._music = Music(rate_hz)

    @property
    def is_idle(self) -> bool:
        return not (self._queue or self._overlays or self._tone.is_sounding or self._music.is_sounding)

    def obey(self, order: Order) -> None:
        match order:
            case Enqueue(clip):
                self._queue.append(self._resampled(clip))
            case Mark():
                self._queue.append(order)
            case Overlay(clip):
                self._overlays.append(self._resampled(clip))
            case Aim():
                self._tone.steer(order)
            case PlayMusic():
                self._music.steer(order)
            case Hush() if self._queue:
                tail, _ = self._dequeue(round(FADE_SECONDS * self._rate_hz))
                self._overlays.append(tail * np.linspace(1, 0, len(tail), dtype=np.float32))
                self._queue.clear()

    def next_block(self, frames: int) -> tuple[Samples, list[Mark]]:
        """The next piece of sound, and the marks that it reaches."""
        block, marks = self._dequeue(frames)
        for overlay in self._overlays:
            block[: len(overlay)] += overlay[:frames]
        self._overlays = [overlay[frames:] for overlay in self._overlays if len(overlay) > frames]
        if self._tone.is_sounding:
            block += self._tone.next_block(frames)
        if self._music.is_sounding:
            block += self._music.next_block(frames)
        return block.clip(-1, 1), marks

    def _dequeue(self, frames: int) -> tuple[Samples, list[Mark]]:
        block, filled = np.zeros(frames, np.float32), 0
        marks = []
        while self._queue and filled < frames:
            item = self._queue.popleft()
            if isinstance(item, Mark):
                marks.append(item)
                continue
            piece, rest = item[: frames - filled], item[frames - filled :]
            block[filled : filled + len(piece)] = piece
            filled += len(piece)
            if len(rest):
                self._queue.appendleft(rest)
        return block, marks

    def _resampled(self, clip: Samples) -> Samples:
        resampled: Samples = soxr.resample(clip, CLIP_RATE_HZ, self._rate_hz)
        return resampled


class _AimingTone:
    """Higher and quicker as the board centres: either sign will do for someone who can't tell pitches."""

    def __init__(self, rate_hz: int) -> None:
        self._rate_hz = rate_hz
        self._closeness = self._wanted_gain = self._gain = 0.0
        self._wave_turns = self._pulse_turns = 0.0
        self._frames_left = 0

    @property
    def is_sounding(self) -> bool:
        return self._frames_left > 0 or self._gain > 0

    def steer(self, aim: Aim) -> None:
        if aim.closeness is None:
            self._frames_left = 0
        else:
            self._closeness, self._wanted_gain = min(max(aim.closeness, 0.0), 1.0), aim.gain
            self._frames_left = round(AIM_LASTS_SECONDS * self._rate_hz)

    def next_block(self, frames: int) -> Samples:
        seconds = np.arange(1, frames + 1) / self._rate_hz
        wave = self._wave_turns + seconds * AIM_LOW_HZ * 2 ** (AIM_OCTAVES * self._closeness)
        pulse = self._pulse_turns + seconds * np.interp(self._closeness, (0, 1), AIM_PULSES_A_SECOND)
        gain = np.linspace(self._gain, self._wanted_gain if self._frames_left > 0 else 0, frames)
        self._wave_turns, self._pulse_turns, self._gain = wave[-1] % 1, pulse[-1] % 1, gain[-1]
        self._frames_left -= frames
        envelope = np.maximum(np.sin(2 * np.pi * pulse), 0) ** 2
        return np.asarray(AIM_PEAK * gain * envelope * np.sin(2 * np.pi * wave), np.float32)
