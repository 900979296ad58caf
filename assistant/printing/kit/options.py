"""What a printed kit takes from the table's settings."""

from dataclasses import dataclass

from assistant.game.classic.track import Track


@dataclass(frozen=True)
class Options:
    wake_word: str
    spaces: int
    classic_track: Track
