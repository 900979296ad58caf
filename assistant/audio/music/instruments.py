"""The instruments of the cues and the music. Every note is a sum of sine waves: nothing is a recording."""

from dataclasses import dataclass

import numpy as np

from intents.listening.recordings import Samples

ATTACK_SECONDS, RELEASE_SECONDS = 0.004, 0.025
TRILL_HZ = 32


@dataclass(frozen=True)
class Timbre:
    # Each partial's frequency, as a multiple of the note's, and its strength.
    partials: tuple[tuple[float, float], ...]
    # How many times the loudness halves over the length of a note.
    halvings: float
    trill_depth: float = 0.0


MARIMBA = Timbre(((1, 1), (4, 0.2)), halvings=4)
BELL = Timbre(((1, 1), (2, 0.4), (2.76, 0.2), (5.4, 0.06)), halvings=5)
WOOD = Timbre(((1, 1), (1.6, 0.5), (2.7, 0.3)), halvings=8)
FLUTE = Timbre(((1, 1), (2, 0.15)), halvings=0.7)
BRASS = Timbre(tuple((n, 1 / n**1.2) for n in range(1, 7)), halvings=1.2)
HORN = Timbre(tuple((n * detune, 1 / n) for n in range(1, 10) for detune in (1, 1.012)), halvings=0.3)
WHISTLE = Timbre(((1, 1), (1.06, 0.5)), halvings=0.2, trill_depth=0.5)
# So many partials, out of tune and out of step with each other, that they rattle.
SNARE = Timbre(tuple((1.031**n, (-1) ** (n * n // 3) * 0.985**n) for n in range(90)), halvings=4)


def note_of(timbre: Timbre, midi_number: float, seconds: float, rate_hz: int) -> Samples:
    """MIDI's 69 is the A at 440 Hz."""
    time = np.arange(round(seconds * rate_hz)) / rate_hz
    pitch_hz = 440 * 2 ** ((midi_number - 69) / 12)
    wave = sum(
        strength * np.sin(2 * np.pi * pitch_hz * multiple * time)
        for multiple, strength in timbre.partials
        if pitch_hz * multiple < rate_hz / 2
    )
    edges = np.minimum(1, np.minimum(time / ATTACK_SECONDS, (seconds - time) / RELEASE_SECONDS))
    trill = 1 - timbre.trill_depth * np.sin(np.pi * TRILL_HZ * time) ** 2
    return np.asarray(wave * edges * trill * 0.5 ** (timbre.halvings * time / seconds), np.float32)
