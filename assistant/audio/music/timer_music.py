"""The timer's music, composed as it plays: it quickens, thickens and changes key as the time runs out.

Its notes are short, plucked and above a speaking voice's pitch, so that hearing takes none for speech.
"""

from functools import cache

import numpy as np

from assistant.audio.messages import PlayMusic
from assistant.audio.music.instruments import BELL, MARIMBA, WOOD, Timbre, note_of
from intents.listening.recordings import Samples

# From the start to the end. A sentence peaks at 0.85.
BEATS_A_MINUTE, NOTE_PEAK = (92, 160), (0.045, 0.075)
# The last stretch is this long, or a third of a shorter timer.
FINALE_SECONDS = 10.0
FINALE_SEMITONES = 2
NOTE_SECONDS = 0.3
# A bar for each chord, as MIDI numbers: C, A minor, F, G.
CHORDS = ((72, 76, 79, 84), (69, 72, 76, 81), (69, 72, 77, 81), (67, 71, 74, 79))
# Which of the chord's notes each half beat plays. The tunes take turns, once through the chords each.
TUNES = ((0, 2, 1, 2, 3, 2, 1, 2), (0, 1, 2, 3, 2, 3, 1, 2), (3, 2, 1, 2, 0, 1, 2, 1))
STEPS_A_BAR = 8
# The half beats that sound at first, and from half-way. The finale has them all.
SPARSE_STEPS, FULLER_STEPS = (0, 3, 4, 6), (0, 2, 3, 4, 6, 7)

_note = cache(note_of)


class Music:
    def __init__(self, rate_hz: int) -> None:
        self._rate_hz = rate_hz
        self._seconds_left = self._total_seconds = self._gain = 0.0
        self._step = self._frames_to_step = 0
        self._ringing: Samples = np.zeros(0, np.float32)

    @property
    def is_sounding(self) -> bool:
        return self._seconds_left > 0 or len(self._ringing) > 0

    def steer(self, order: PlayMusic) -> None:
        """Starts or re-times the music. Music that is already playing keeps its beat."""
        if self._seconds_left <= 0:
            self._step = self._frames_to_step = 0
        self._seconds_left, self._gain = order.seconds_left, order.gain
        self._total_seconds = max(order.total_seconds, order.seconds_left)

    def next_block(self, frames: int) -> Samples:
        sound = np.zeros(frames + round(NOTE_SECONDS * self._rate_hz), np.float32)
        length = len(self._ringing)
        sound[:length] = self._ringing
        while self._seconds_left > 0 and (at := self._frames_to_step) < frames:
            urgency = self._urgency()
            peak = self._gain * float(np.interp(urgency, (0, 1), NOTE_PEAK))
            for timbre, midi_number, strength in self._notes(urgency):
                note = _note(timbre, midi_number, NOTE_SECONDS, self._rate_hz)
                sound[at : at + len(note)] += note * (strength * peak)
                length = at + len(note)
            self._step += 1
            self._frames_to_step += round(self._rate_hz * 30 / np.interp(urgency, (0, 1), BEATS_A_MINUTE))
        self._frames_to_step -= frames
        self._seconds_left -= frames / self._rate_hz
        self._ringing = sound[frames:length]
        return sound[:frames]

    def _urgency(self) -> float:
        """Returns a level from 0 to 1, which is a half as the finale begins."""
        finale_seconds = min(FINALE_SECONDS, self._total_seconds / 3)
        return float(np.interp(self._seconds_left, (0, finale_seconds, self._total_seconds), (1, 0.5, 0)))

    def _notes(self, urgency: float) -> list[tuple[Timbre, int, float]]:
        bar, step = divmod(self._step, STEPS_A_BAR)
        verse, place = divmod(bar, len(CHORDS))
        chord = CHORDS[place]
        melody = chord[TUNES[verse % len(TUNES)][step]]
        accent = 0.7 if step % 2 else 1.0
        if urgency < 0.5:
            is_played = step in (SPARSE_STEPS if urgency < 0.25 else FULLER_STEPS)
            return [(MARIMBA, melody, accent)] if is_played else []
        notes = [(MARIMBA, melody + FINALE_SEMITONES, accent)]
        if step % 2:
            notes.append((WOOD, 93, 0.25))
        elif step % 4 == 0:
            notes.append((BELL, chord[-1] + FINALE_SEMITONES, 0.3))
        return notes
