"""What reading has to know of this game's questions: their small words, and the intents like them."""

from collections.abc import Mapping

from intents.expectation import Expectation
from intents.heard import Command
from intents.text.words import Phrase, plain_words

ASK, RULE_QUESTION = "ask", "rule_question"
# The entry for all that has nothing to do with the game or the host.
OTHER_MATTERS = "other_matters"
# The intents that a question about the game is easily taken for.
RIVALS = (
    "score", "why", "where_are_tokens", "second_guess", "why_guess", RULE_QUESTION, "dispute_score",
    "time_left", "whose_word", "explain_challenge", "describe", "list_words", "who_is_left", "where_are_we",
    "repeat", "last_winner", "records", "help", "how_to_play", "ask_name", "my_clue", "hint", "check_drawing",
)  # fmt: skip
_BETS = ("place_token", "place_both", "move_token")
# By entry: the rivals that answer it as well, unless a round or a word is named or one of these is said.
_COVERED = {
    "moves": (("why", "dispute_score"), ""),
    "bets": (("where_are_tokens",), ""),
    "secret": (("my_clue", "hint"), ""),
    "ranking": (("score",), "second third fourth runner"),
    "time_played": (("where_are_we",), "how"),
}

OPENING_A_QUESTION = plain_words("who whose what which when where why how")
# Words with none of these are no question and no tease: "pass the crisps", "start the timer later".
ASKING_OR_TEASING = frozenset(
    OPENING_A_QUESTION
    + plain_words("am is are was were do does did can could would will should has have")
    + plain_words("you your you're you've yourself")
)
SOME_WORD = "thingy"
# The AI can guess these, but in a question they are likelier to mean themselves.
NO_THINGS = plain_words(
    "artist artists baby camera can card cards clock computer cook dice die drawer eye eyes face family "
    "game glasses hand hands judge laptop leave letter letters line lines machine marker markers match "
    "microphone paper pen pencil pens people person phone phones picture pictures present reading record "
    "records referee robot robots running safe saw square squares step table target thumb thumbs tie "
    "timer track watch well whistle world"
)
# After one of these, a word that no wording holds may be the one that is asked about.
BEFORE_A_WORD = plain_words(
    "a an the word know recognise recognize guess does would is are what's for as of by to and define "
    "take accept say"
)


def is_a_rival(intent: str, expectation: Expectation, addressed: bool) -> bool:
    # While a timer runs, "is it nearly over?" is about that.
    if intent == "time_left":
        return "timing" not in expectation.topics
    # Between rounds, "can I put both on Cy?" is a question and no bet.
    return intent in RIVALS or (addressed and intent in _BETS and not expectation.live(intent))


def is_answered_by(about: str, intent: str) -> bool:
    """Whether this intent's own answer is much the same as the entry's."""
    return intent == about or intent in _COVERED.get(about, ((), ""))[0]


def says_more(slots: Mapping[str, str], rival: Command, words: Phrase) -> bool:
    """Whether `ask` with these slots gives a fact that the rival's own answer would lack."""
    about = slots["about"]
    if about in (*RIVALS, OTHER_MATTERS, rival.slots.get("about")):
        return False
    telling = _COVERED.get(about, ((), ""))[1]
    named = slots.keys() & {"round", "word"} or {*words} & {*telling.split()}
    return not is_answered_by(about, rival.intent) or bool(named)
