"""Tells a dead microphone, which gives only zeros, from one that merely gates its noise between words."""

from intents.listening.recordings import SAMPLE_RATE_HZ, Samples

DEAD_SECONDS = 5.0
# Longer than anyone talks without a gap, so such a microphone passes the room's noise too.
UNBROKEN_SECONDS = 8.0
ONLY_SILENCE = (
    "The microphone gives only silence. Check that it is not muted, and that this terminal is allowed "
    "to use it in the system's privacy settings."
)


class SilenceWatch:
    def __init__(self) -> None:
        self.silent_seconds = 0.0
        self._sounding_seconds = 0.0
        self._is_gated = False

    @property
    def is_dead(self) -> bool:
        return self.silent_seconds >= DEAD_SECONDS and not self._is_gated

    def note(self, samples: Samples) -> None:
        seconds = len(samples) / SAMPLE_RATE_HZ
        if is_flat(samples):
            self.silent_seconds += seconds
            self._sounding_seconds = 0.0
            return
        if self._sounding_seconds == 0 and self.silent_seconds >= 1:
            self._is_gated = True
        self.silent_seconds = 0.0
        self._sounding_seconds += seconds
        if self._sounding_seconds >= UNBROKEN_SECONDS:
            self._is_gated = False


def is_flat(samples: Samples) -> bool:
    """Whether the sound varies by less than a 24-bit converter's last bit, which a resampler may add."""
    return bool(samples.max() - samples.min() < 1e-7)
