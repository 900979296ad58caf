"""The host's short sounds. Each differs from the rest in tune or timbre, not in pitch alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from assistant.audio.messages import CLIP_RATE_HZ
from intents.recordings import Samples

ATTACK_SECONDS, RELEASE_SECONDS = 0.004, 0.025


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
TRILL_HZ = 32


@dataclass(frozen=True)
class Cue:
    timbre: Timbre
    peak: float
    # Each note's start in seconds, its MIDI number (69 is the A at 440 Hz), and its length in seconds.
    notes: Sequence[tuple[float, int, float]]


CUES = {
    # Brief, since it comes before every answer.
    "heard": Cue(MARIMBA, 0.3, [(0, 84, 0.07)]),
    "wake": Cue(FLUTE, 0.3, [(0, 76, 0.07), (0.07, 83, 0.11)]),
    "refused": Cue(MARIMBA, 0.5, [(0, 57, 0.1), (0.12, 57, 0.14)]),
    "tick": Cue(WOOD, 0.4, [(0, 86, 0.05)]),
    "warning": Cue(BELL, 0.55, [(0, 81, 0.2), (0.16, 81, 0.2), (0.32, 81, 0.3)]),
    "go": Cue(BRASS, 0.6, [(0, 72, 0.4), (0, 79, 0.4), (0, 84, 0.4)]),
    "buzzer": Cue(HORN, 0.75, [(0, 51, 0.8)]),
    "ready": Cue(MARIMBA, 0.5, [(0, 67, 0.18), (0.1, 72, 0.18), (0.2, 76, 0.26)]),
    "tokens": Cue(WOOD, 0.5, [(0, 93, 0.09), (0.07, 96, 0.09), (0.17, 93, 0.09), (0.22, 98, 0.14)]),
    "scan": Cue(FLUTE, 0.3, [(0.035 * step, 72 + 2 * step, 0.06) for step in range(7)]),
    "right": Cue(BELL, 0.55, [(0, 84, 0.22), (0.11, 91, 0.45)]),
    "wrong": Cue(BRASS, 0.45, [(0, 58, 0.18), (0.2, 55, 0.34)]),
    "win": Cue(
        BRASS,
        0.65,
        [(0, 67, 0.13), (0.13, 72, 0.13), (0.26, 76, 0.13), (0.39, 79, 0.26), (0.65, 76, 0.13)]
        + [(0.78, note, 0.7) for note in (72, 76, 79, 84)],
    ),
    "muted": Cue(FLUTE, 0.3, [(0, 72, 0.08), (0.09, 67, 0.08), (0.18, 60, 0.14)]),
    "unmuted": Cue(FLUTE, 0.3, [(0, 60, 0.08), (0.09, 67, 0.08), (0.18, 72, 0.14)]),
    "whistle": Cue(WHISTLE, 0.4, [(0, 99, 0.12), (0.17, 99, 0.38)]),
}


@cache
def sound_of(name: str) -> Samples:
    cue = CUES[name]
    notes = [(round(start * CLIP_RATE_HZ), _note(cue.timbre, *note)) for start, *note in cue.notes]
    sound = np.zeros(max(start + len(note) for start, note in notes), np.float32)
    for start, note in notes:
        sound[start : start + len(note)] += note
    return np.asarray(sound * (cue.peak / np.abs(sound).max()), np.float32)


def _note(timbre: Timbre, midi_number: float, seconds: float) -> Samples:
    time = np.arange(round(seconds * CLIP_RATE_HZ)) / CLIP_RATE_HZ
    pitch_hz = 440 * 2 ** ((midi_number - 69) / 12)
    wave = sum(
        strength * np.sin(2 * np.pi * pitch_hz * multiple * time)
        for multiple, strength in timbre.partials
        if pitch_hz * multiple < CLIP_RATE_HZ / 2
    )
    edges = np.minimum(1, np.minimum(time / ATTACK_SECONDS, (seconds - time) / RELEASE_SECONDS))
    trill = 1 - timbre.trill_depth * np.sin(np.pi * TRILL_HZ * time) ** 2
    return np.asarray(wave * edges * trill * 0.5 ** (timbre.halvings * time / seconds), np.float32)
