from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from intents.candidate import Candidate, Parse
from intents.decision import PROMPT_SECONDS, Evidence, decide
from intents.expectation import Expectation, Harm, Live, Wake
from intents.heard import Command, Verdict

BOLDNESS = [Verdict.IGNORE, Verdict.ASK, Verdict.ACCEPT]
CHANCES = st.floats(0, 1)


def evidence(sureness=1.0, *, rule=None, paraphrased=True, crowded=False, words=4, **known):
    rule = rule or Live("score")
    candidate = Candidate(
        Parse((Command(rule.intent),), 0, words), paraphrased=paraphrased, sureness=sureness
    )
    return Evidence("word " * words, candidate, Expectation((rule,), crowded=crowded), **known)


def verdict(*arguments, **known):
    return decide(evidence(*arguments, **known))[0]


@given(CHANCES, CHANCES, st.sampled_from(Wake), st.booleans())
def test_more_harm_is_never_obeyed_sooner(sureness, confidence, wake, addressed):
    rules = [Live("score", wake, harm) for harm in Harm]
    found = [verdict(sureness, rule=rule, confidence=confidence, addressed=addressed) for rule in rules]
    assert found == sorted(found, key=BOLDNESS.index, reverse=True)


@given(CHANCES, CHANCES, st.booleans())
def test_better_evidence_never_makes_the_host_more_cautious(sureness, confidence, paraphrased):
    known = evidence(sureness, paraphrased=paraphrased, confidence=confidence, waited_seconds=30)
    surer = replace(known.candidate, sureness=(sureness + 1) / 2)
    for better in ({"candidate": surer}, {"confidence": 1.0}, {"waited_seconds": 0}):
        assert BOLDNESS.index(decide(replace(known, **better))[0]) >= BOLDNESS.index(decide(known)[0])


def test_as_the_words_grow_surer_the_host_ignores_then_asks_then_obeys():
    assert list(dict.fromkeys(verdict(percent / 100) for percent in range(101))) == BOLDNESS


def test_after_the_wake_word_a_poor_guess_is_still_asked_about():
    assert (verdict(0.25), verdict(0.25, addressed=True)) == (Verdict.IGNORE, Verdict.ASK)


@given(CHANCES)
def test_a_guess_is_never_asked_about(confidence):
    assert verdict(confidence=confidence, rule=Live("guess")) is not Verdict.ASK


def test_a_crowd_is_interrupted_only_for_a_likelier_request():
    found = [verdict(chance, crowded=crowded) for chance in (0.4, 0.6) for crowded in (False, True)]
    assert found == [Verdict.ASK, Verdict.IGNORE, Verdict.ASK, Verdict.ASK]


def test_doubt_that_it_is_a_request_at_all_counts_for_more_than_doubt_of_which():
    which = evidence(0.8)
    whether = replace(which, candidate=replace(which.candidate, requested=0.8))
    assert (decide(which)[0], decide(whether)[0]) == (Verdict.ACCEPT, Verdict.ASK)


def test_one_word_in_a_crowd_gets_only_what_its_rule_allows():
    rules = [Live("done", Wake.NEVER, as_a_shout=most) for most in BOLDNESS]
    assert [verdict(rule=rule, paraphrased=False, crowded=True, words=1) for rule in rules] == BOLDNESS


def test_a_name_alone_counts_only_soon_after_it_was_asked_for():
    name = {"rule": Live("pick", Wake.NEVER, fleeting=True), "paraphrased": False, "words": 1}
    assert verdict(**name, waited_seconds=2) is Verdict.ACCEPT
    assert verdict(**name, waited_seconds=PROMPT_SECONDS + 1) is Verdict.IGNORE
    assert verdict(**name, waited_seconds=PROMPT_SECONDS + 1, addressed=True) is Verdict.ACCEPT
