"""Chooses between the classifier's reading of some words and one of the questions that `ask` answers."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from intents.candidate import COST_OF_A_PARAPHRASE, Candidate, Parse
from intents.classifier.questions import Question
from intents.expectation import Expectation
from intents.heard import Command
from intents.text.words import Phrase, plain_words

ASK = "ask"
# The intents that a question about the game is easily taken for.
RIVALS = (
    "score", "why", "where_are_tokens", "second_guess", "why_guess", "rule_question", "dispute_score",
    "time_left", "whose_word", "explain_challenge", "describe", "list_words", "who_is_left", "where_are_we",
    "repeat", "last_winner", "records", "help", "how_to_play", "ask_name", "my_clue", "hint", "check_drawing",
)  # fmt: skip
_BETS = ("place_token", "place_both", "move_token")
# By entry: the rivals that answer it as well, unless a round is named or one of these words is said.
_COVERED = {
    "moves": (("why", "dispute_score"), ""),
    "bets": (("where_are_tokens",), ""),
    "secret": (("my_clue", "hint"), ""),
    "ranking": (("score",), "second third fourth runner place position by far gap margin"),
    "time_played": (("where_are_we",), "how"),
}
_OPENING_A_QUESTION = plain_words("who whose what which when where why how")
# Words with none of these are no question and no tease: "pass the crisps", "start the timer later".
_ASKING_OR_TEASING = frozenset(
    _OPENING_A_QUESTION
    + plain_words(
        "am is are was were do does did can could would will should has have you your you're you've"
    )
)

# Less sure of the entry than this, the host says that it can't answer. Lower gives more wrong answers.
LEAST_TO_ANSWER = 0.45
# The same, to set another reading aside. Lower takes more of other intents' own requests.
LEAST_TO_TAKE_OVER = 0.7
# A reading less sure than this leaves the words open to be a question, if there are so many of them.
UNCLAIMED, WORDS_IN_A_QUESTION = 0.5, range(2, 16)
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
    like_a_question = len(words) in WORDS_IN_A_QUESTION and not _ASKING_OR_TEASING.isdisjoint(words)
    if addressed and like_a_question and request.sureness < UNCLAIMED:
        slots, sureness = read()
        if sureness >= (LEAST_TO_TAKE_OVER if meant and meant.intent not in RIVALS else LEAST_TO_ANSWER):
            return _asking(slots, request, words, addressed)
        if not meant and words[0] in _OPENING_A_QUESTION:
            return _asking({}, request, words, addressed)
    elif meant and _is_a_rival(meant.intent, expectation, addressed):
        slots, sureness = read()
        if sureness >= LEAST_TO_TAKE_OVER and _says_more(slots, meant, words):
            return _asking(slots, request, words, addressed)
    return request


def _asking(slots: dict[str, str], request: Candidate, words: Phrase, addressed: bool) -> Candidate:
    parse = Parse((Command(ASK, slots),), COST_OF_A_PARAPHRASE, len(words))
    sureness = max(request.sureness, ADDRESSED * addressed)
    return replace(request, parse=parse, sureness=sureness, name_unused=False)


def _is_a_rival(intent: str, expectation: Expectation, addressed: bool) -> bool:
    # While a timer runs, "is it nearly over?" is about that.
    if intent == "time_left":
        return "timing" not in expectation.topics
    # Between rounds, "can I put both on Cy?" is a question and no bet.
    return intent in RIVALS or (addressed and intent in _BETS and not expectation.live(intent))


def _says_more(slots: Mapping[str, str], rival: Command, words: Phrase) -> bool:
    about = slots["about"]
    if about in (*RIVALS, "other_matters", rival.slots.get("about")):
        return False
    covering, telling = _COVERED.get(about, ((), ""))
    named = slots.keys() & {"round", "word"} or {*words} & {*telling.split()}
    return rival.intent not in covering or bool(named)
