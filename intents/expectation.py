"""What the dialogue tells hearing to listen for."""

from dataclasses import dataclass

DEFAULT_WAKE_WORD = "Picasso"


@dataclass(frozen=True)
class Choice:
    """One way to say a slot's value: a name as spelt, as pronounced, or a player's colour."""

    spoken: str
    value: str


@dataclass(frozen=True)
class Expectation:
    # Sentence blocks whose `requires_context: topic` is among these are live, as are those with none.
    topics: frozenset[str] = frozenset()
    players: tuple[Choice, ...] = ()
    teams: tuple[Choice, ...] = ()
    # Likely values of the {word} wildcard. Other words are heard too.
    words: tuple[str, ...] = ()
    wake_word: str | None = DEFAULT_WAKE_WORD
    # People are shouting guesses or dictating shapes, so one-word commands need the wake word.
    crowded: bool = False
    # Phrases to catch anywhere in speech. A catch is the command `guess {word}`.
    secrets: tuple[str, ...] = ()
    # Speech that is no command is wanted too, written out in full.
    transcribe: bool = False
