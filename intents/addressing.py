"""Whether words were meant for the host: the rules of the wake word, of a crowd and of harm."""

from intents.expectation import Expectation, Harm, Live, Wake
from intents.heard import Verdict
from intents.meaning import WAKE, Meaning

# How sure a paraphrase must be to be acted on. Higher asks more often; lower acts on more remarks.
ADDRESSED = {Harm.NONE: 0.5, Harm.SLIGHT: 0.6, Harm.SCORE: 0.7, Harm.GRAVE: 0.8}
UNADDRESSED = {Harm.NONE: 0.8, Harm.SLIGHT: 0.8, Harm.SCORE: 0.85, Harm.GRAVE: 0.95}
UNMISTAKABLE = 0.97
# Below these it is not even asked about.
WORTH_ASKING, WORTH_INTERRUPTING = 0.3, 0.6

_CAUTION = (Verdict.ACCEPT, Verdict.ASK, Verdict.IGNORE)


def verdict_on(
    meaning: Meaning, expectation: Expectation, woken: bool, heard: Verdict = Verdict.ACCEPT
) -> Verdict:
    """`heard` is what the sound alone deserves. A typed line counts as `woken`."""
    if not meaning.match:
        return Verdict.IGNORE
    if meaning.commands == WAKE:
        return Verdict.IGNORE if heard is Verdict.ASK else heard
    woken = woken or meaning.woken or not expectation.wake_word
    rules = [expectation.live(command.intent) or Live(command.intent) for command in meaning.commands]
    verdict = max([heard, *(_by_rule(rule, meaning, woken) for rule in rules)], key=_CAUTION.index)
    if not expectation.crowded or meaning.woken:
        return verdict
    if not woken:
        return _in_a_crowd(verdict, meaning)
    # A guess may be typed too, and one that half resembles a command is not worth a question.
    return Verdict.IGNORE if meaning.paraphrased and meaning.sureness < WORTH_INTERRUPTING else verdict


def _by_rule(rule: Live, meaning: Meaning, woken: bool) -> Verdict:
    if woken:
        enough, least = ADDRESSED[rule.harm], WORTH_ASKING
    elif rule.wake is Wake.ALWAYS:
        return Verdict.IGNORE
    elif rule.wake is Wake.FOR_PARAPHRASES and meaning.paraphrased:
        enough = least = UNMISTAKABLE
    else:
        enough, least = UNADDRESSED[rule.harm], WORTH_INTERRUPTING
    if meaning.sureness >= enough:
        return Verdict.ACCEPT
    return Verdict.ASK if meaning.sureness >= least else Verdict.IGNORE


def _in_a_crowd(verdict: Verdict, meaning: Meaning) -> Verdict:
    intents = [command.intent for command in meaning.commands]
    if verdict is Verdict.IGNORE or not meaning.match:
        return Verdict.IGNORE
    if meaning.match.known_words > len(intents):
        # A crowd is never interrupted to ask whether it meant the host.
        return verdict if verdict is Verdict.ACCEPT else Verdict.IGNORE
    if intents == ["done"]:
        return Verdict.ASK
    # A yes or no is live only when the host has just asked something, and nobody guesses "correct".
    is_answer = intents in (["yes"], ["no"]) or (intents == ["team_got_it"] and not meaning.paraphrased)
    return verdict if is_answer else Verdict.IGNORE
