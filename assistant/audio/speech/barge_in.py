"""When the host falls silent for a player. No I/O, and no clock.

It stops as soon as someone speaks over it, as a person would, and goes on if that was not meant for it.
"""

import numpy as np

from assistant.audio.messages import Hold
from intents.listening.recordings import SAMPLE_RATE_HZ, Samples

# Time for "stop" or "hang on" to be said and understood. Longer talk is spoken over.
LONGEST_HOLD_SECONDS = 1.5
# After a command, for the dialogue to drop the line if it is going to.
DECIDING_SECONDS = 0.3
# A call such as "Markers down!" is over before anyone could want it stopped, and must not come late.
LONGEST_CALL_WORDS = 4
# A voice this far below the host's at the microphone is a murmur, or what the canceller left of the echo.
FAINT_DB = 18.0
LOUDEST_FALLS_DB_A_SECOND = 2.0
# After stopping for nothing, the host speaks this long before it stops again. That doubles each time the
# next stop comes at once: then it is hearing a rowdy table, or its own echo, and must not stutter.
LEAST_RUN_SECONDS, LONGEST_RUN_SECONDS, AT_ONCE_SECONDS = 3.0, 48.0, 2.0
# Until then the echo canceller is still learning the room, and lets some of the host's voice through.
FIRST_RUN_SECONDS = 8.0


class BargeIn:
    def __init__(self) -> None:
        self._line_words = 0
        self._hears_a_voice = self._is_giving_way = False
        self._loudest_db = -np.inf
        self._run_seconds, self._spoken_seconds = FIRST_RUN_SECONDS, 0.0

    def host_says(self, text: str | None) -> None:
        self._line_words = len((text or "").split())

    def hears_a_voice(self, is_heard: bool) -> None:
        self._hears_a_voice = is_heard

    def note(self, captured: Samples, cleaned: Samples) -> Hold | None:
        """Takes a microphone's block, with and without its echo. Returns any change to the host's speech."""
        if self._is_giving_way or not self._line_words:
            return None
        seconds = len(captured) / SAMPLE_RATE_HZ
        self._spoken_seconds += seconds
        self._loudest_db = max(_level_db(captured), self._loudest_db - LOUDEST_FALLS_DB_A_SECOND * seconds)
        is_due = self._line_words > LONGEST_CALL_WORDS and self._spoken_seconds > self._run_seconds
        if is_due and self._hears_a_voice and _level_db(cleaned) > self._loudest_db - FAINT_DB:
            self._is_giving_way = True
            return Hold(LONGEST_HOLD_SECONDS)
        return None

    def utterance_ended(self, was_for_the_host: bool) -> Hold | None:
        if not self._is_giving_way:
            return None
        if was_for_the_host:
            self._run_seconds = 0.0
        elif self._spoken_seconds < self._run_seconds + AT_ONCE_SECONDS:
            self._run_seconds = min(max(2 * self._run_seconds, LEAST_RUN_SECONDS), LONGEST_RUN_SECONDS)
        else:
            self._run_seconds = LEAST_RUN_SECONDS
        self._is_giving_way, self._spoken_seconds = False, 0.0
        return Hold(DECIDING_SECONDS if was_for_the_host and self._line_words else 0.0)


def _level_db(samples: Samples) -> float:
    return float(10 * np.log10(np.dot(samples, samples) / max(len(samples), 1) + 1e-12))
