"""What a text asks for, before it has been decided whether that was meant for the host."""

from dataclasses import dataclass

from intents.heard import Command

# Above that of any parse by the listed sentences.
COST_OF_A_PARAPHRASE = 10.0


@dataclass(frozen=True)
class Parse:
    """The commands in some words."""

    commands: tuple[Command, ...]
    # What the templates had to assume to read the words so.
    cost: float
    # Words that the parse accounts for, as opposed to fillers and wildcards.
    known_words: int
    wildcard_words: int = 0
    # The last command ends in a wildcard, which would swallow whatever came next.
    open_ended: bool = False


@dataclass(frozen=True)
class Candidate:
    """A text's likeliest parse, if it has one, and what speaks for and against it."""

    parse: Parse | None
    # The wake word is in the text.
    woken: bool = False
    # False where the command was picked out by the wake word before it, and the talk goes on.
    at_the_end: bool = True
    # No listed sentence fits, so the classifier read it.
    paraphrased: bool = False
    # From 0 to 1: the classifier's chance that the words ask for these commands.
    sureness: float = 1.0
    # Its chance that they ask for anything at all, and are not table talk.
    requested: float = 1.0

    @property
    def commands(self) -> tuple[Command, ...]:
        return self.parse.commands if self.parse else ()
