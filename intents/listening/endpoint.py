"""How much silence ends an utterance. Shorter cuts off a hesitant player; longer makes the host feel slow."""

from enum import Enum

from intents.candidate import Candidate
from intents.english.commands import ANSWERS
from intents.english.cues import DANGLING
from intents.english.phrases import ENDINGS, LEAD_INS
from intents.expectation import SHORTEST_PAUSE_SECONDS
from intents.heard import WAKE
from intents.templates.grammar import Grammar
from intents.templates.listed import read_listed
from intents.text.wake import wake_spans
from intents.text.words import POSSESSIVE, Phrase, find_words, plain_words


class Wait(Enum):
    """What has been said so far, and the seconds of silence that make it final."""

    NOTHING_MORE = 0.0  # A right guess, or "stop" over the host.
    COMPLETE = SHORTEST_PAUSE_SECONDS  # A sentence that can't go on.
    OPEN = 0.38  # A sentence that could go on, or be corrected.
    TALK = 0.6  # Table talk, or a command in the player's own words.
    WAKE_WORD = 0.75
    LONG = 1.0  # A long sentence that could go on: the longer it is, the likelier a pause in it.
    UNFINISHED = 1.35  # Half a sentence, or a list of names.

    def seconds(self, pause_seconds: float) -> float:
        """Returns this wait, lengthened by as much as the speaker's pause is longer than usual."""
        return self.value and self.value + pause_seconds - Wait.COMPLETE.value


LONG_WORDS = 6
# Talk longer than this is not held open, however it ends.
MAX_DANGLING_WORDS = 10


def wait_after_command(said: str, candidate: Candidate, grammar: Grammar) -> Wait:
    last, words = candidate.commands[-1], _addressed_words(said, grammar)
    if candidate.commands[-1:] == WAKE:
        return Wait.WAKE_WORD
    if candidate.paraphrased:
        return (
            Wait.UNFINISHED
            if words[-1] in DANGLING or is_unfinished(said, grammar, exactly=True)
            else Wait.TALK
        )
    if candidate.parse and candidate.parse.open_ended:
        # A list of names, or letters, comes with pauses; a clue after "it was" does not.
        return Wait.TALK if candidate.parse.known_words > candidate.parse.wildcard_words else Wait.UNFINISHED
    place = grammar.walk(grammar.start(woken=True), words)
    if place and set(grammar.following(place)) - {POSSESSIVE, *(phrase[0] for phrase in ENDINGS)}:
        return Wait.LONG if len(words) >= LONG_WORDS else Wait.OPEN
    # People take back a name or a number, and begin longer sentences with a yes, a no or any one word.
    return Wait.OPEN if last.slots or len(words) < 2 or last.intent in ANSWERS else Wait.COMPLETE


def is_unfinished(text: str, grammar: Grammar, exactly: bool = False) -> bool:
    """Whether the text ends in mid-air, or partway through a listed sentence."""
    words, place, strays = _addressed_words(text, grammar), grammar.start(woken=True), 0
    if words[-1:] in (("and",), ("then",)) and read_listed(" ".join(words[:-1]), grammar).parse:
        return True
    if not exactly and 0 < len(words) <= MAX_DANGLING_WORDS and words[-1] in DANGLING:
        return True
    for word in words:
        after = grammar.following(place).get(word)
        place, strays = after or place, strays + (after is None)
    return bool(words) and not place.final and strays <= (0 if exactly else len(words) // 3)


def _addressed_words(text: str, grammar: Grammar) -> Phrase:
    spans = wake_spans(find_words(text), grammar.expectation.wake_word)
    words = plain_words(text)
    if spans:
        start, end = spans[-1]
        words = words[end:] or words[:start]
    openers = grammar.following(grammar.start(woken=True))
    while len(words) > 1 and words[:1] in LEAD_INS and words[0] not in openers:
        words = words[1:]
    return words
