"""What is left of an echo is a faint, garbled voice that can pass for any command. It stops here."""

import numpy as np
from numpy.typing import NDArray

Powers = NDArray[np.float32]
Spectrum = NDArray[np.complexfloating]

# A player is this many times the room's noise (10 dB), and at least this share of the echo (-18 dB).
OVER_NOISE, OF_ECHO = 10.0, 0.015
# A third of a second, for the faint end of a word.
HOLD_BLOCKS = 20
NOISE_RISE_A_BLOCK, ECHO_FALL_A_BLOCK = 1.01, 0.95


class EchoGate:
    """Passes sound while a player speaks, and otherwise gives plain noise as loud as the room's."""

    def __init__(self) -> None:
        self._chance = np.random.default_rng(0)
        self._smoothed: Powers | None = None
        self._noise: Powers = np.full(1, np.inf, np.float32)
        self._echo_power = 0.0
        self._blocks_to_hold = 0

    def apply(self, masked: Spectrum, error_power: Powers, near_power: float, echo_power: float) -> Spectrum:
        before = error_power if self._smoothed is None else self._smoothed
        self._smoothed = before + np.float32(0.15) * (error_power - before)
        self._noise = np.minimum(self._noise * NOISE_RISE_A_BLOCK, self._smoothed)
        self._echo_power = max(echo_power, self._echo_power * ECHO_FALL_A_BLOCK)
        enough = max(OVER_NOISE * float(self._noise.sum()), OF_ECHO * self._echo_power)
        # The microphone must have it too: with no echo to remove, a filter can only add some.
        is_player = min(near_power, float(np.vdot(masked, masked).real)) > enough
        self._blocks_to_hold = HOLD_BLOCKS if is_player else self._blocks_to_hold - 1
        if self._blocks_to_hold > 0:
            return masked
        phases = np.exp(2j * np.pi * self._chance.random(len(masked)))
        return np.asarray(np.sqrt(2 * self._noise) * phases, np.complex64)
