"""What the host said and when, so that its own voice is never taken for a player's."""

from collections import deque
from dataclasses import dataclass
from math import inf

from intents.text.sounds import readings, sound_distance, speech_distance
from intents.text.words import POSSESSIVE, plain_words

# Echo outlasts playback: the devices' buffers, then the room.
TAIL_SECONDS = 0.3
# Even the echo of a line's last word has begun this long after the line.
LATEST_ONSET_SECONDS = 0.1
UNEVEN_SECONDS = 0.6
# If the end of a line is never reported, hearing must not stay on guard for ever.
SLOWEST_SECONDS_A_WORD = 1.0
SAME_WORD_DISTANCE = 0.34
# A command is an echo if this share of its sounds was in the host's line, in order.
ECHO_SHARE = 0.75
ECHO_DISTANCE = 0.3


@dataclass
class _Line:
    words: tuple[str, ...]
    start: float
    end: float
    is_over: bool = False

    def words_since(self, moment: float) -> tuple[str, ...]:
        """Returns the line's words from this moment on, taking them to be evenly spread."""
        if not self.is_over or self.end <= self.start:
            return self.words
        share = (moment - UNEVEN_SECONDS - self.start) / (self.end - self.start)
        return self.words[max(int(share * len(self.words)), 0) :]


class HostSpeech:
    def __init__(self) -> None:
        self._lines: deque[_Line] = deque(maxlen=32)

    def began(self, text: str, now: float) -> None:
        self.stopped(now)
        words = plain_words(text)
        self._lines.append(_Line(words, now, now + (len(words) + 2) * SLOWEST_SECONDS_A_WORD))

    def stopped(self, now: float) -> None:
        if self._lines:
            self._lines[-1].end, self._lines[-1].is_over = min(self._lines[-1].end, now), True

    def words_between(self, start: float, end: float) -> tuple[str, ...]:
        """Returns the host's words that may have come back as echo in this time."""
        heard = (line for line in self._lines if line.start < end and start < line.end + LATEST_ONSET_SECONDS)
        return tuple(word for line in heard for word in line.words_since(start - TAIL_SECONDS))

    def last_end(self) -> float:
        return self._lines[-1].end if self._lines else -inf


def is_echo(text: str, host_words: tuple[str, ...]) -> bool:
    words = plain_words(text)
    sizes = [len(readings(word)[0]) for word in words]
    echoed = _echoed(words, host_words)
    if sum(size for at, size in enumerate(sizes) if at in echoed) >= ECHO_SHARE * sum(sizes):
        return True
    # A room blurs where words begin and end: "it's Ana's turn" comes back as "it's an aster".
    spans = (
        host_words[start : start + count]
        for count in range(max(len(words) - 1, 1), len(words) + 2)
        for start in range(len(host_words))
    )
    distances = (speech_distance(" ".join(span), text) for span in spans)
    return any(differing <= ECHO_DISTANCE * sounds for differing, sounds in distances)


def without_echo(text: str, host_words: tuple[str, ...]) -> list[str]:
    """The runs of words that the host did not say, last first. One stray word of the host's ends no run."""
    words = plain_words(text)
    echoed = _echoed(words, host_words)
    solid = {at for at in echoed if at - 1 in echoed or at + 1 in echoed}
    runs = " ".join("|" if at in solid else word for at, word in enumerate(words)).split("|")
    return (
        [run.strip().replace(f" {POSSESSIVE}", POSSESSIVE) for run in reversed(runs) if run.strip()]
        if solid
        else []
    )


def _echoed(words: tuple[str, ...], host_words: tuple[str, ...]) -> tuple[int, ...]:
    """Which words the host said in that order: their longest common subsequence, by sound."""
    row: list[tuple[int, ...]] = [()] * (len(host_words) + 1)
    for at, word in enumerate(words):
        above, row = row, [()]
        for index, other in enumerate(host_words):
            same = word == other or sound_distance(word, other) <= SAME_WORD_DISTANCE
            row.append(max(above[index + 1], row[-1], (*above[index], at) if same else (), key=len))
    return row[-1]
