"""Obey, ask or ignore. Every utterance and typed line is decided here, and nowhere else.

One fitted chance, that these commands were said and were meant for the host, is set against what each
mistake would cost. A few safety rules take options away first.
"""

import json
from dataclasses import dataclass
from functools import cache
from math import exp, log, prod
from pathlib import Path

from intents.candidate import Candidate
from intents.english.phrases import REQUESTING
from intents.expectation import Expectation, Harm, Live, Wake
from intents.heard import GUESS, STOP, WAKE, Verdict
from intents.text.words import plain_words

# What each feature adds to the log odds. `training.decision` writes it.
WEIGHTS_FILE = Path(__file__).with_name("decision.json")

# The costs, against 1 for ignoring an ordinary request. Higher for obeying asks more often, and higher for a
# needless question ignores more.
WRONGLY_OBEYED = {Harm.NONE: 1.2, Harm.SLIGHT: 1.5, Harm.SCORE: 1.8, Harm.GRAVE: 3.0}
RIGHTLY_ASKED, NEEDLESSLY_ASKED = 0.5, 0.15
# A needless question interrupts people who are shouting guesses or dictating.
NEEDLESSLY_ASKED_IN_A_CROWD = 0.45
# What belongs to another phase would only be refused, so it is less missed.
IGNORED_WHEN_ADDRESSED, IGNORED_OUT_OF_PLACE = 1.5, 0.35
# Over the host's voice, a garbled echo can pass for anything; but hushing it by mistake costs little.
OVER_THE_HOST, WRONGLY_HUSHED = 1.5, 0.25
# Somebody who has called the host is listening to its reply, and puts a mishearing right at once.
SURELY_MEANT = 0.6

# An answer later than this is no longer prompt.
PROMPT_SECONDS = 10.0
# No one piece of evidence is taken to be surer than this.
MOST_LOG_ODDS = 6.0


@dataclass(frozen=True)
class Evidence:
    """All that is known of an utterance. The defaults are those of words that were heard perfectly."""

    text: str
    candidate: Candidate
    expectation: Expectation
    # It was typed, or the wake word came just before it.
    addressed: bool = False
    # The engine's chance that these words were said, given its doubt, its rivals and how near the voice is.
    confidence: float = 1.0
    # It is a piece cut from longer talk.
    cut: bool = False
    # Since the host last spoke, or began to wait for something else.
    waited_seconds: float = 0.0
    over_host: bool = False

    @property
    def called(self) -> bool:
        """Whether nothing but its words can make it table talk."""
        hushing = self.hushing and not self.candidate.paraphrased
        return self.addressed or self.candidate.woken or hushing or not self.expectation.wake_word

    @property
    def hushing(self) -> bool:
        return self.over_host and self.candidate.commands == STOP

    @property
    def amid_a_crowd(self) -> bool:
        """Whether it may be a guess or a dictated shape. Those are typed too."""
        return self.expectation.crowded and not self.candidate.woken

    @property
    def rules(self) -> list[Live | None]:
        """Each command's rules, or None for one that doesn't fit now."""
        return [self.expectation.live(command.intent) for command in self.candidate.commands]

    @property
    def out_of_place(self) -> bool:
        """Whether a command belongs to another phase or another game."""
        wanted = self.expectation
        return not all(
            wanted.live(one.intent) or one.intent in wanted.dormant for one in self.candidate.commands
        )


def decide(evidence: Evidence) -> tuple[Verdict, float]:
    """The verdict that is expected to cost least, and the chance that the commands were meant."""
    if not (options := allowed_verdicts(evidence)):
        return Verdict.IGNORE, 0.0
    right, (wrong, ignored) = chance(evidence), _stakes(evidence)
    needless = NEEDLESSLY_ASKED_IN_A_CROWD if evidence.amid_a_crowd else NEEDLESSLY_ASKED
    costs = {
        Verdict.ACCEPT: (1 - right) * wrong,
        Verdict.ASK: right * RIGHTLY_ASKED + (1 - right) * needless,
        Verdict.IGNORE: right * ignored,
    }
    return min((*options, Verdict.IGNORE), key=costs.__getitem__), right


def _stakes(evidence: Evidence) -> tuple[float, float]:
    """What it would cost to obey these commands wrongly, and to ignore them wrongly."""
    if evidence.hushing:
        return WRONGLY_HUSHED, 1
    wrong = max(WRONGLY_OBEYED[rule.harm if rule else Harm.NONE] for rule in evidence.rules)
    wrong *= OVER_THE_HOST if evidence.over_host else 1
    wrong *= SURELY_MEANT if is_surely_meant(evidence) and not is_a_catch(evidence) else 1
    by_name = evidence.candidate.woken or (evidence.addressed and not evidence.amid_a_crowd)
    if by_name and not is_a_catch(evidence):
        return wrong, IGNORED_WHEN_ADDRESSED
    return wrong, IGNORED_OUT_OF_PLACE if evidence.out_of_place else 1


def allowed_verdicts(evidence: Evidence) -> tuple[Verdict, ...]:
    """The safety rules: which of obeying and asking are open at all."""
    parse, rules = evidence.candidate.parse, evidence.rules
    if not parse:
        return ()
    # Asking "did you say cat?" would give the answer away.
    if parse.commands[0].intent == GUESS:
        return (Verdict.ACCEPT,)
    if not evidence.called:
        if evidence.cut or any(_needs_the_wake_word(rule, evidence) for rule in rules if rule):
            return ()
        if evidence.amid_a_crowd and parse.known_words <= len(rules):
            verdict = rules[0].as_a_shout if rules[0] and not rules[1:] else Verdict.IGNORE
            return () if verdict is Verdict.IGNORE else (verdict,)
    # "It's a skateboard" is then for the referee, and no command to refuse.
    if (
        evidence.amid_a_crowd
        and evidence.out_of_place
        and (evidence.candidate.paraphrased or parse.wildcard_words)
    ):
        return ()
    # Nobody is asked about what would then be refused.
    may_ask = all(rules) and parse.commands != WAKE
    return (Verdict.ACCEPT, Verdict.ASK) if may_ask else (Verdict.ACCEPT,)


def _needs_the_wake_word(rule: Live, evidence: Evidence) -> bool:
    if not rule.fleeting:
        return rule.wake is Wake.ALWAYS
    alone = len(evidence.candidate.commands) == 1
    return alone and (rule.wake is Wake.ALWAYS or evidence.waited_seconds > PROMPT_SECONDS)


def is_a_catch(evidence: Evidence) -> bool:
    """Whether it is the wake word or a secret word, which count whoever they were said to."""
    return evidence.candidate.commands == WAKE or evidence.candidate.commands[0].intent == GUESS


def is_surely_meant(evidence: Evidence) -> bool:
    """Whether the only doubt is whether it was heard right."""
    return is_a_catch(evidence) or (evidence.called and not evidence.candidate.paraphrased)


def chance(evidence: Evidence) -> float:
    """That the commands were said, and were meant for the host."""
    candidate, weights = evidence.candidate, _weights()
    if is_surely_meant(evidence):
        return evidence.confidence * candidate.sureness
    log_odds = sum(weights[name] * value for name, value in features(evidence).items())
    doubts: float = prod(value ** weights[name] for name, value in chances_of_no_mistake(evidence).items())
    return doubts / (1 + exp(-log_odds))


def chances_of_no_mistake(evidence: Evidence) -> dict[str, float]:
    """That the words were heard right, and that a request in them would be this one. Each has a power."""
    candidate = evidence.candidate
    # A paraphrase often keeps its meaning with a word misheard.
    heard = "confidence_in_a_paraphrase" if candidate.paraphrased else "confidence"
    return {heard: evidence.confidence, "choice": candidate.sureness / _requested(candidate)}


def _requested(candidate: Candidate) -> float:
    return min(max(candidate.requested, candidate.sureness, 1e-6), 1 - 1e-6)


def features(evidence: Evidence) -> dict[str, float]:
    candidate, rules, words = evidence.candidate, evidence.rules, plain_words(evidence.text)
    requested, called = _requested(candidate), evidence.called
    awaited = all(rule and rule.wake is Wake.NEVER for rule in rules)
    changes = any(rule and rule.harm > Harm.NONE for rule in rules)
    return {
        "bias": 1,
        "requested": min(max(log(requested / (1 - requested)), -MOST_LOG_ODDS), MOST_LOG_ODDS),
        "listed": not candidate.paraphrased,
        "called": called,
        "awaited": awaited and not called,
        "late": awaited and not called and evidence.waited_seconds > PROMPT_SECONDS,
        "out_of_place": evidence.out_of_place,
        "crowd": evidence.amid_a_crowd,
        # Few words are easily said by chance.
        "brevity": (candidate.paraphrased and not called) / len(words),
        "questioned": changes and evidence.text.rstrip().endswith("?") and not {*words} & {*REQUESTING},
    }


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS_FILE.read_bytes()))
