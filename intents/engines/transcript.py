"""What a speech engine is. It reads one utterance; the listener decides what follows from that."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from intents.listening.recordings import Samples
from intents.templates.grammar import Grammar

# The scale of confidence: a listed sentence is obeyed from about the first, and asked about from the second.
ACCEPT_CONFIDENCE = 0.6
ASK_CONFIDENCE = 0.35


@dataclass(frozen=True)
class Transcript:
    # What was said, as well as the engine can tell.
    text: str
    # From 0 to 1: how sure it is of `sentence` or, with none, of `text`.
    confidence: float
    # The live sentence that the sound fits, if that differs from `text`.
    sentence: str | None = None
    # One for each of `text.split()`.
    word_scores: tuple[float, ...] = ()


class Engine(Protocol):
    def read(self, samples: Samples, grammar: Grammar) -> Transcript:
        """Transcribes one utterance at 16 kHz. The same speech may come again, longer."""


@runtime_checkable
class Follower(Protocol):
    """An engine that can work while the speaker is still talking."""

    def follow(self, samples: Samples, grammar: Grammar) -> str:
        """The words so far. A later `read` of the same speech has only the rest to do."""
