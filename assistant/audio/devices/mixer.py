"""Turns queued speech, cues, music and the aiming tone into blocks for one output. No I/O, and no clock."""

from collections import deque

import numpy as np
import soxr

from assistant.audio.messages import CLIP_RATE_HZ, Aim, Enqueue, Hold, Hush, Mark, Order, Overlay, PlayMusic
from assistant.audio.music.timer_music import Music
from intents.listening.recordings import Samples

# Long enough to avoid a click, too short to hear.
FADE_SECONDS = 0.01
# Giving way, the voice sinks rather than snaps. It goes on from its quietest moment this far back.
SINK_SECONDS, REWIND_SECONDS = 0.06, 0.5
AIM_LOW_HZ, AIM_OCTAVES = 330.0, 1.5
AIM_PULSES_A_SECOND = (2.5, 8.0)
AIM_PEAK = 0.2
# Should the camera stop, the tone must not go on for ever.
AIM_LASTS_SECONDS = 3.0


class Mixer:
    def __init__(self, rate_hz: int) -> None:
        self._rate_hz = rate_hz
        self._queue: deque[Samples | Mark] = deque()
        # How far into the queue's first clip it has played.
        self._at = 0
        self._frames_to_hold = 0
        self._overlays: list[Samples] = []
        self._tone = _AimingTone(rate_hz)
        self._music = Music(rate_hz)

    @property
    def is_idle(self) -> bool:
        is_sounding = self._tone.is_sounding or self._music.is_sounding
        return not (self._queue or self._frames_to_hold or self._overlays or is_sounding)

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
            case Hold(seconds):
                if seconds and not self._frames_to_hold:
                    self._fade_out(SINK_SECONDS)
                    self._rewind()
                self._frames_to_hold = round(seconds * self._rate_hz)
            case Hush():
                if not self._frames_to_hold:
                    self._fade_out(FADE_SECONDS)
                self._queue.clear()
                self._at = self._frames_to_hold = 0

    def next_block(self, frames: int) -> tuple[Samples, list[Mark]]:
        """Returns the next piece of sound, and the marks that it reaches."""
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
        if self._frames_to_hold:
            self._frames_to_hold = max(0, self._frames_to_hold - frames)
            return block, []
        marks = []
        while self._queue and filled < frames:
            item = self._queue[0]
            if isinstance(item, Mark):
                marks.append(item)
            else:
                piece = item[self._at :][: frames - filled]
                block[filled : filled + len(piece)] = piece
                filled, self._at = filled + len(piece), self._at + len(piece)
            if isinstance(item, Mark) or self._at == len(item):
                self._queue.popleft()
                self._at = 0
        return block, marks

    def _fade_out(self, seconds: float) -> None:
        if self._queue and not isinstance(clip := self._queue[0], Mark):
            tail = clip[self._at :][: round(seconds * self._rate_hz)]
            self._overlays.append(tail * np.linspace(1, 0, len(tail), dtype=np.float32))

    def _rewind(self) -> None:
        if self._queue and not isinstance(clip := self._queue[0], Mark):
            step, earliest = (
                round(FADE_SECONDS * self._rate_hz),
                self._at - round(REWIND_SECONDS * self._rate_hz),
            )
            places = range(earliest, self._at, step) if earliest > 0 else [0]
            self._at = min(places, key=lambda at: float(np.abs(clip[at : at + 2 * step]).max(initial=0)))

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
