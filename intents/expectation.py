"""What the dialogue tells hearing to listen for."""

from dataclasses import dataclass
from enum import Enum, IntEnum

from intents.heard import Verdict

DEFAULT_WAKE_WORD = "Picasso"
# The word that follows the moment while the host has a question of its own open.
QUESTION = "question"
SHORTEST_PAUSE_SECONDS = 0.2


@dataclass(frozen=True)
class Choice:
    """One way to say a slot's value: a name as spelt, as pronounced, or a player's colour."""

    spoken: str
    value: str


class Wake(Enum):
    """When a spoken command needs the wake word."""

    # The host is waiting for it.
    NEVER = "never"
    # A listed sentence needs none, and other wordings need it unless they are plainly for the host.
    FOR_PARAPHRASES = "for paraphrases"
    ALWAYS = "always"


class Harm(IntEnum):
    """What acting on a chance remark would do. The more, the surer a reading must be."""

    NONE = 0  # The host only talks.
    SLIGHT = 1  # A setting or the timer changes.
    SCORE = 2  # The game changes.
    GRAVE = 3  # A game or a player is gone.


@dataclass(frozen=True)
class Live:
    """An intent that fits now, and the rules for taking it from speech."""

    intent: str
    wake: Wake = Wake.FOR_PARAPHRASES
    harm: Harm = Harm.SLIGHT
    # The most that it gets as one word in a crowd, where it is likelier to be a guess.
    as_a_shout: Verdict = Verdict.IGNORE
    # It is a name and nothing else, so it counts only just after the host has asked for one.
    fleeting: bool = False
    # This many of it in one breath leave nothing more to say, so the host need not wait for more.
    enough: int | None = None


@dataclass(frozen=True)
class Expectation:
    # The intents that fit now. None for all that the sentences have.
    intents: tuple[Live, ...] | None = None
    # Those that don't, but which the host can refuse with a reason.
    refusable: frozenset[str] = frozenset()
    # Of those, the ones that belong to this phase and lack only something else, so people do ask for them.
    dormant: frozenset[str] = frozenset()
    # A few words that tell the classifier where the game stands.
    moment: tuple[str, ...] = ()
    # The short answers that fit now: a block with `requires_context: topic` is live only if that is here.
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
    # The silence that ends a complete sentence. Slow speakers need a longer one.
    pause_seconds: float = SHORTEST_PAUSE_SECONDS

    def live(self, intent: str) -> Live | None:
        if self.intents is None:
            return Live(intent)
        return next((live for live in self.intents if live.intent == intent), None)
