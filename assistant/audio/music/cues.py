"""The host's short sounds. Each differs from the rest in tune or timbre, not in pitch alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from assistant.audio.messages import CLIP_RATE_HZ
from assistant.audio.music.instruments import (
    BELL,
    BRASS,
    FLUTE,
    HORN,
    MARIMBA,
    SNARE,
    WHISTLE,
    WOOD,
    Timbre,
    note_of,
)
from intents.listening.recordings import Samples


@dataclass(frozen=True)
class Cue:
    timbre: Timbre
    peak: float
    # Each note's start in seconds, its MIDI number, and its length in seconds.
    notes: Sequence[tuple[float, int, float]]
    # How many times louder it is at its end than at its start.
    swell: float = 1.0
    # It opens an answer, whose words don't wait for it. Such a cue is soft, or well above a voice.
    is_under_words: bool = False


CUES = {
    # Brief, since it comes before every answer.
    "heard": Cue(MARIMBA, 0.3, [(0, 84, 0.07)]),
    "wake": Cue(FLUTE, 0.3, [(0, 76, 0.07), (0.07, 83, 0.11)]),
    "refused": Cue(MARIMBA, 0.3, [(0, 69, 0.1), (0.12, 69, 0.14)], is_under_words=True),
    "tick": Cue(WOOD, 0.4, [(0, 86, 0.05)]),
    "warning": Cue(BELL, 0.55, [(0, 81, 0.2), (0.16, 81, 0.2), (0.32, 81, 0.3)]),
    "go": Cue(BRASS, 0.6, [(0, 72, 0.4), (0, 79, 0.4), (0, 84, 0.4)]),
    "buzzer": Cue(HORN, 0.75, [(0, 51, 0.8)]),
    "ready": Cue(MARIMBA, 0.5, [(0, 67, 0.18), (0.1, 72, 0.18), (0.2, 76, 0.26)]),
    "tokens": Cue(WOOD, 0.5, [(0, 93, 0.09), (0.07, 96, 0.09), (0.17, 93, 0.09), (0.22, 98, 0.14)]),
    "scan": Cue(FLUTE, 0.3, [(0.035 * step, 72 + 2 * step, 0.06) for step in range(7)]),
    "right": Cue(BELL, 0.3, [(0, 84, 0.22), (0.11, 91, 0.45)], is_under_words=True),
    "wrong": Cue(BRASS, 0.26, [(0, 70, 0.18), (0.2, 67, 0.34)], is_under_words=True),
    "win": Cue(
        BRASS,
        0.65,
        [(0, 67, 0.13), (0.13, 72, 0.13), (0.26, 76, 0.13), (0.39, 79, 0.26), (0.65, 76, 0.13)]
        + [(0.78, note, 0.7) for note in (72, 76, 79, 84)],
    ),
    "muted": Cue(FLUTE, 0.3, [(0, 72, 0.08), (0.09, 67, 0.08), (0.18, 60, 0.14)]),
    "unmuted": Cue(FLUTE, 0.3, [(0, 60, 0.08), (0.09, 67, 0.08), (0.18, 72, 0.14)]),
    "whistle": Cue(WHISTLE, 0.4, [(0, 99, 0.12), (0.17, 99, 0.38)]),
    # The stings, which are for show. The sounds above tell the table something.
    "drumroll": Cue(SNARE, 0.5, [(0.045 * hit, 69 + hit * 5 % 3, 0.09) for hit in range(16)], swell=4),
    "lead": Cue(BRASS, 0.5, [(0, 74, 0.1), (0.11, 74, 0.1), (0.22, 81, 0.3), (0.22, 78, 0.3)]),
    "comeback": Cue(
        MARIMBA,
        0.5,
        [(0.07 * step, note, 0.25) for step, note in enumerate((69, 73, 76, 74, 78, 81, 85, 88))],
        swell=2,
    ),
    "match_point": Cue(BELL, 0.5, [(0, 70, 0.3), (0.2, 70, 0.3), (0.4, 71, 0.5), (0.4, 77, 0.5)]),
    "upset": Cue(HORN, 0.4, [(0, 70, 0.14), (0.16, 69, 0.14), (0.32, 68, 0.4)]),
    "fanfare": Cue(
        BRASS,
        0.65,
        [(0.12 * step, 77, 0.1) for step in range(3)]
        + [(0.36, 77, 0.22), (0.6, 73, 0.18), (0.8, 75, 0.18)]
        + [(1.0, note, 0.55) for note in (70, 74, 77, 82)],
    ),
}


@cache
def sound_of(name: str) -> Samples:
    cue = CUES[name]
    notes = [
        (round(start * CLIP_RATE_HZ), note_of(cue.timbre, midi_number, seconds, CLIP_RATE_HZ))
        for start, midi_number, seconds in cue.notes
    ]
    sound = np.zeros(max(start + len(note) for start, note in notes), np.float32)
    for start, note in notes:
        sound[start : start + len(note)] += note
    sound *= np.geomspace(1, cue.swell, len(sound))
    return np.asarray(sound * (cue.peak / np.abs(sound).max()), np.float32)
