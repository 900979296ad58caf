"""Learns how the speaker's sound reaches the microphone, and subtracts it.

A partitioned frequency-domain Kalman filter, then a gentle mask for what is left. Cancellers made for calls
silence the echo by muffling whoever talks over it, and that player is the one whom the host must understand.
"""

import numpy as np
from numpy.fft import irfft, rfft, rfftfreq
from numpy.typing import NDArray

from assistant.audio.echo.gate import EchoGate, Powers, Spectrum
from intents.listening.recordings import Samples

BLOCK = 256
# Together 0.64 s: the devices' delay and the room's ring.
PARTITIONS = 40
BINS = BLOCK + 1
# How fast the room is expected to change, a block, when the filter fits. It rises with the misfit.
LEAST_CHANGE = 1e-3
# The share of that change that may appear at any other delay.
CHANGE_ELSEWHERE = 0.02
# A microphone and a speaker on two clocks drift apart: at most this many samples a block (230 ppm).
MAX_DRIFT, DRIFT_GAIN = 0.06, 0.05
# After a long silence or a dropout the whole echo has moved. This much sound is searched for the new delay.
SEARCH_BLOCKS, SEARCH_EVERY, MAX_JUMP = 24, 4, 6 * BLOCK
# More of either removes more echo, and more of a player's voice with it.
MASK_MISFIT, MASK_DOUBT = 1.5, 0.01
MASK_FLOOR, RING_A_BLOCK = 0.1, 0.6
SILENT_POWER, TINY = 1e-5, 1e-12

_WINDOW = np.sqrt(np.hanning(2 * BLOCK + 1)[:-1]).astype(np.float32)
_RADIANS_A_SAMPLE = np.linspace(0, np.pi, BINS, dtype=np.float32)


class Canceller:
    def __init__(self) -> None:
        self._path = np.zeros((PARTITIONS, BINS), np.complex64)
        self._doubt = np.ones((PARTITIONS, BINS), np.float32)
        self._misfit = _Misfit()
        self._drift = self._drifted_unheard = 0.0
        self._blocks = 0
        self._forget_sound()

    def _forget_sound(self) -> None:
        self._far = np.zeros((PARTITIONS, BINS), np.complex64)
        self._last_far: Samples = np.zeros(BLOCK, np.float32)
        self._near: Samples = np.zeros(SEARCH_BLOCKS * BLOCK, np.float32)
        self._echo: Samples = np.zeros(SEARCH_BLOCKS * BLOCK, np.float32)
        self._noise_power: Powers = np.zeros(BINS, np.float32)
        self._ring: Powers = np.zeros(BINS, np.float32)
        self._overlap: Samples | None = None
        self._gate = EchoGate()

    def process(self, near: Samples, far: Samples) -> Samples:
        """Takes a block of each, and returns the one before, cleaned. `rest` gives the last."""
        if abs(self._drifted_unheard) > 0.1 and far.any():
            self._delay_path(-self._drifted_unheard)
            self._drifted_unheard = 0.0
        self._far = np.roll(self._far, 1, axis=0)
        self._far[0] = rfft(np.concatenate([self._last_far, far]))
        self._last_far = far
        self._remember(near, self._predict())
        self._blocks += 1
        if self._blocks % SEARCH_EVERY == 0 and self._follow_a_jump():
            self._echo[-BLOCK:] = self._predict()
        error = self._near[-2 * BLOCK :] - self._echo[-2 * BLOCK :]
        spectrum, echo_power = rfft(error * _WINDOW), _power(rfft(self._echo[-2 * BLOCK :] * _WINDOW))
        error_power, far_power = _power(spectrum), _power(self._far)
        doubted_power = (self._doubt * far_power).sum(axis=0)
        if far_power.sum() > SILENT_POWER:
            self._misfit.note(error_power, echo_power)
            self._learn(error[BLOCK:], far_power, doubted_power)
        else:
            self._drifted_unheard += self._drift
        self._ring = np.maximum(echo_power, self._ring * RING_A_BLOCK)
        left = MASK_MISFIT * self._misfit.share * self._ring + MASK_DOUBT * doubted_power
        masked = spectrum * np.maximum(MASK_FLOOR, 1 - left / (error_power + TINY))
        near_power = float(_power(rfft(self._near[-2 * BLOCK :] * _WINDOW)).sum())
        cleaned = irfft(self._gate.apply(masked, error_power, near_power, float(echo_power.sum()))) * _WINDOW
        overlap, self._overlap = self._overlap, cleaned[BLOCK:].astype(np.float32)
        return np.asarray([] if overlap is None else overlap + cleaned[:BLOCK], np.float32)

    def rest(self, samples: int) -> Samples:
        """Lets sound with no echo in it pass unseen. What was learnt of the room is kept."""
        self._drifted_unheard += self._drift * samples / BLOCK
        if self._overlap is None:
            return np.zeros(0, np.float32)
        last = self._near[-BLOCK:] - self._echo[-BLOCK:]
        self._forget_sound()
        return last

    def _predict(self) -> Samples:
        return np.asarray(irfft((self._far * self._path).sum(axis=0))[BLOCK:], np.float32)

    def _remember(self, near: Samples, echo: Samples) -> None:
        self._near = np.concatenate([self._near[BLOCK:], near])
        self._echo = np.concatenate([self._echo[BLOCK:], echo])

    def _learn(self, error: Samples, far_power: Powers, doubted_power: Powers) -> None:
        """Adapts the filter. A loud error that its own doubt can't explain is a player, and counts little."""
        spectrum = rfft(np.concatenate([np.zeros_like(error), error]))
        self._noise_power = (self._noise_power + _power(spectrum)) / 2
        gain = self._doubt / (doubted_power + 2 * self._noise_power + TINY)
        step, path_power = gain * self._far.conj() * spectrum, _power(self._path)
        turned = (self._path.conj() * step).imag.sum(axis=0) @ _RADIANS_A_SAMPLE
        self._drift += DRIFT_GAIN * float(turned / (path_power.sum(axis=0) @ _RADIANS_A_SAMPLE**2 + TINY))
        self._drift = min(max(self._drift, -MAX_DRIFT), MAX_DRIFT)
        taps = irfft((self._path + step) * np.exp(1j * self._drift * _RADIANS_A_SAMPLE))
        self._path = rfft(taps[:, :BLOCK], 2 * BLOCK).astype(np.complex64)
        change = (LEAST_CHANGE + self._misfit.share) * (
            path_power + CHANGE_ELSEWHERE * path_power.max(axis=0)
        )
        self._doubt = np.minimum(self._doubt * (1 - gain * far_power / 2) + change, 4).astype(np.float32)

    def _follow_a_jump(self) -> bool:
        size = len(self._near) + MAX_JUMP
        lags = np.arange(-MAX_JUMP, MAX_JUMP + 1)
        scale = np.linalg.norm(self._near) * np.linalg.norm(self._echo) + TINY
        likeness = irfft(rfft(self._near, size) * rfft(self._echo, size).conj())[lags] / scale
        if likeness.max() < max(0.7, likeness[MAX_JUMP] + 0.2):
            return False
        jump = int(lags[likeness.argmax()])
        self._delay_path(jump)
        self._doubt = np.maximum(self._doubt, np.roll(self._doubt, round(jump / BLOCK), axis=0))
        self._echo = _delayed(self._echo, jump)
        return True

    def _delay_path(self, by_samples: float) -> None:
        taps = _delayed(irfft(self._path)[:, :BLOCK].ravel(), by_samples)
        self._path = rfft(taps.reshape(PARTITIONS, BLOCK), 2 * BLOCK).astype(np.complex64)


class _Misfit:
    """The share of the predicted echo that stays in the error, from how their powers swing together."""

    def __init__(self) -> None:
        self.share = 1.0
        self._error_mean: Powers = np.zeros(BINS, np.float32)
        self._echo_mean: Powers = np.zeros(BINS, np.float32)
        self._covariance = self._variance = 0.0

    def note(self, error_power: Powers, echo_power: Powers) -> None:
        self._error_mean += 0.1 * (error_power - self._error_mean)
        self._echo_mean += 0.1 * (echo_power - self._echo_mean)
        error_swing, echo_swing = error_power - self._error_mean, echo_power - self._echo_mean
        # Slowly while a player drowns the echo.
        pace = 0.03 * min(1.0, float(echo_power.sum() / (error_power.sum() + TINY)))
        self._covariance += pace * (float(error_swing @ echo_swing) - self._covariance)
        self._variance += pace * (float(echo_swing @ echo_swing) - self._variance)
        self.share = min(max(self._covariance / (self._variance + TINY), 1e-3), 1.0)


def _power(spectrum: Spectrum) -> Powers:
    return np.asarray(spectrum.real**2 + spectrum.imag**2, np.float32)


def _delayed(samples: NDArray[np.floating], by_samples: float) -> Samples:
    size = len(samples) + MAX_JUMP
    turn = np.exp(-2j * np.pi * rfftfreq(size) * by_samples)
    return np.asarray(irfft(rfft(samples, size) * turn)[: len(samples)], np.float32)
