"""Chooses between the classifier's reading of some words and one of the questions that `ask` answers."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from intents.candidate import COST_OF_A_PARAPHRASE, Candidate, Parse
from intents.classifier.questions import Question
from intents.english.questions import (
    ASK,
    ASKING_OR_TEASING,
    OPENING_A_QUESTION,
    RIVALS,
    RULE_QUESTION,
    is_a_rival,
    is_answered_by,
    says_more,
)
from intents.expectation import Expectation
from intents.heard import Command
from intents.templates.library import Sentences
from intents.text.words import Phrase

# Less sure of the entry than this, the host says that it can't answer. Lower gives more wrong answers.
LEAST_TO_ANSWER = 0.4
# The same, to set another reading aside. Lower takes more of other intents' own requests.
LEAST_TO_TAKE_OVER = 0.7
# A reading less sure than this leaves the words open to be a question, if there are so many of them.
UNCLAIMED, WORDS_IN_A_QUESTION = 0.5, range(2, 32)
# The sureness of a question that was put to the host. "Did you mean a question?" would help nobody.
ADDRESSED = 0.95


def or_question(
    request: Candidate, words: Phrase, expectation: Expectation, addressed: bool, read: Callable[[], Question]
) -> Candidate:
    """Returns the request, or `ask` in its place. `read` is called only where that may be."""
    meant = request.commands[0] if request.commands else None
    if request.commands[1:] or not expectation.live(ASK):
        return request
    if meant and meant.intent == ASK:
        slots, sureness = read()
        if sureness >= LEAST_TO_ANSWER:
            return _asking(slots, request, words, addressed)
        # Unbidden, the host speaks up only when it has an answer.
        return (
            _asking({}, request, words, addressed) if addressed else replace(request, parse=None, sureness=0)
        )
    if meant and meant.intent == RULE_QUESTION and addressed:
        slots, sureness = read()
        # It is answered or declined, since "did you mean a question about the rules?" helps nobody.
        if sureness < LEAST_TO_TAKE_OVER <= request.sureness:
            slots = dict(meant.slots)
        elif sureness < LEAST_TO_ANSWER:
            slots = {}
        return _asking(slots, request, words, addressed)
    like_a_question = len(words) in WORDS_IN_A_QUESTION and not ASKING_OR_TEASING.isdisjoint(words)
    if addressed and like_a_question and request.sureness < UNCLAIMED:
        slots, sureness = read()
        if sureness >= (LEAST_TO_TAKE_OVER if meant and meant.intent not in RIVALS else LEAST_TO_ANSWER):
            return _asking(slots, request, words, addressed)
        if not meant and words[0] in OPENING_A_QUESTION:
            return _asking({}, request, words, addressed)
    elif meant and is_a_rival(meant.intent, expectation, addressed):
        slots, sureness = read()
        if sureness >= LEAST_TO_TAKE_OVER and says_more(slots, meant, words):
            return _asking(slots, request, words, addressed)
        # Two models that agree leave nothing to ask about.
        if addressed and is_answered_by(slots["about"], meant.intent):
            return replace(request, sureness=max(request.sureness, ADDRESSED))
    return request


def _asking(slots: dict[str, str], request: Candidate, words: Phrase, addressed: bool) -> Candidate:
    # The rules that have an intent of their own keep it, whichever model found them.
    command = (
        Command(RULE_QUESTION, {"about": slots["about"]})
        if slots.get("about") in _listed_rules() and "also" not in slots
        else Command(ASK, slots)
    )
    parse = Parse((command,), COST_OF_A_PARAPHRASE, len(words))
    sureness = max(request.sureness, ADDRESSED * addressed)
    return replace(request, parse=parse, sureness=sureness)


@cache
def _listed_rules() -> frozenset[str]:
    texts = (block.text for block in Sentences.builtin().blocks)
    return frozenset(text.slots["about"] for text in texts if text.intent == RULE_QUESTION)
