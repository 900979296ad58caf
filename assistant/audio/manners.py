"""When the host falls silent for a player. No I/O, and no clock.

It stops as soon as someone speaks over it, as a person would, and goes on if that was not meant for it.
"""

from assistant.audio.messages import Hold

# Time for "stop" or "hang on" to be said and understood. Longer talk is spoken over.
LONGEST_HOLD_SECONDS = 1.5
# After a command, for the dialogue to drop the line if it is going to.
DECIDING_SECONDS = 0.3
# A call such as "Markers down!" is over before anyone could want it stopped, and must not come late.
LONGEST_CALL_WORDS = 4
# After stopping for nothing, the host speaks this long before it stops again. That doubles each time the
# next stop comes at once: then it is hearing a rowdy table, or its own echo, and must not stutter.
LEAST_RUN_SECONDS, LONGEST_RUN_SECONDS, AT_ONCE_SECONDS = 3.0, 48.0, 2.0


class Manners:
    def __init__(self) -> None:
        self._line_words = 0
        self._is_giving_way = False
        # It begins with a run, while the echo canceller learns the room.
        self._run_seconds, self._spoken_seconds = LEAST_RUN_SECONDS, 0.0

    def host_says(self, text: str | None) -> None:
        self._line_words = len((text or "").split())

    def passed(self, seconds: float) -> None:
        if self._line_words and not self._is_giving_way:
            self._spoken_seconds += seconds

    def voice_began(self) -> Hold | None:
        is_due = self._line_words > LONGEST_CALL_WORDS and self._spoken_seconds >= self._run_seconds
        if self._is_giving_way or not is_due:
            return None
        self._is_giving_way = True
        return Hold(LONGEST_HOLD_SECONDS)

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
