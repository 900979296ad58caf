"""How much silence ends an utterance. Shorter cuts off a hesitant player; longer makes the host feel slow."""

import re
from enum import Enum

from intents.decision import Evidence
from intents.english.commands import ANSWERS, TELLING_A_CLUE
from intents.english.cues import DANGLING
from intents.english.phrases import ENDINGS, LEAD_INS, NO
from intents.expectation import SHORTEST_PAUSE_SECONDS, Harm
from intents.heard import WAKE, Command, Verdict
from intents.templates.grammar import Grammar
from intents.templates.listed import read_listed
from intents.text.wake import wake_spans
from intents.text.words import POSSESSIVE, Phrase, find_words, plain_words


class Wait(Enum):
    """What has been said so far, and the seconds of silence that make it final."""

    NOTHING_MORE = 0.0  # A right guess, or "stop" over the host.
    COMPLETE = SHORTEST_PAUSE_SECONDS  # A listed sentence with no name or number, or a last bet.
    WHOLE = 0.29  # A whole sentence in the player's own words. Most pauses at a comma are shorter.
    OPEN = 0.38  # A sentence that could go on, or be corrected.
    TALK = 0.6  # Table talk, or a command that is doubtful or trails off.
    WAKE_WORD = 0.75
    LONG = 1.0  # A long sentence that could go on: the longer it is, the likelier a pause in it.
    UNFINISHED = 1.35  # Half a sentence, or a list of names.

    def seconds(self, pause_seconds: float) -> float:
        """Returns this wait, lengthened by as much as the speaker's pause is longer than usual."""
        return self.value and self.value + pause_seconds - Wait.COMPLETE.value


LONG_WORDS = 6
# Talk longer than this is not held open, however it ends.
MAX_DANGLING_WORDS = 10
NAMES_SLOT = "names"
_FULL_STOP, _TRAILS_OFF = re.compile(r"[^.][.?!]$"), re.compile(r"(,|-|\.\.)$")


def wait_after_command(evidence: Evidence, written: str, verdict: Verdict, grammar: Grammar) -> Wait:
    """Returns the wait after a command. `written` is the engine's own text, whose last mark tells much."""
    candidate, words = evidence.candidate, _addressed_words(evidence.text, grammar)
    last, rule, parse = candidate.commands[-1], evidence.rules[-1], candidate.parse
    if (last,) == WAKE:
        return Wait.WAKE_WORD
    is_whole = verdict is Verdict.ACCEPT and bool(_FULL_STOP.search(written))
    is_enough = bool(rule and rule.enough and len(candidate.commands) >= rule.enough)
    if candidate.paraphrased:
        if words[-1] in DANGLING or is_unfinished(evidence.text, grammar, exactly=True):
            return Wait.UNFINISHED
        # A clue often follows a no, and one name another.
        if not is_whole or last.intent == NO or NAMES_SLOT in last.slots:
            return Wait.TALK
        return Wait.OPEN if rule and rule.harm >= Harm.SCORE and not is_enough else Wait.WHOLE
    if parse and parse.open_ended:
        # A list of names, or letters, comes with pauses; a clue after "it was" does not.
        if parse.known_words <= parse.wildcard_words:
            return Wait.UNFINISHED
        return Wait.OPEN if is_whole and last.intent in TELLING_A_CLUE else Wait.TALK
    wait = Wait.COMPLETE if is_enough else _wait_after_listed(last, words, grammar)
    return Wait.TALK if wait is not Wait.LONG and _TRAILS_OFF.search(written) else wait


def _wait_after_listed(last: Command, words: Phrase, grammar: Grammar) -> Wait:
    place = grammar.walk(grammar.start(woken=True), words)
    may_go_on = place and set(grammar.following(place)) - {POSSESSIVE, *(phrase[0] for phrase in ENDINGS)}
    if may_go_on and last.slots and len(words) >= LONG_WORDS:
        return Wait.LONG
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
