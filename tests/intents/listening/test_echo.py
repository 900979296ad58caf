import re

import pytest

from fixtures.hearing_cases import expecting, host_lines
from intents.engines.transcript import Transcript
from intents.listening.attempt import Circumstances, attempt_at
from intents.templates.grammar import grammar_for
from intents.templates.library import Sentences
from intents.text.words import plain_words


def moves(text, line, expectation):
    grammar = grammar_for(Sentences.builtin(), expectation)
    heard = attempt_at(Transcript(text, 1.0), grammar, Circumstances(host_words=plain_words(line))).heard
    return [" ".join([command.intent, *command.slots.values()]) for command in heard.commands]


def test_no_line_of_the_hosts_and_no_clause_of_one_is_a_command():
    for line, expectation in host_lines():
        for piece in {line, *re.split(r"[.,:!?“”]", line)}:
            assert moves(piece, line, expectation) == [], line


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("plus on Ben and you're minus", []),
        ("plus Ben", []),
        ("Plus on Bin.", []),
        ("Stop!", ["stop"]),
        ("Minus on Cy.", ["place_token minus Cy"]),
        ("Plus on Ben. And your, stop!", ["stop"]),
        ("and your minus? What's the score?", ["score"]),
    ],
)
def test_a_player_is_told_from_the_echo_by_their_words(text, expected):
    assert moves(text, "Plus on Ben. And your minus?", expecting("tokens")) == expected


@pytest.mark.parametrize(("sureness", "is_addressed"), [(0.3, False), (0.9, True)])
def test_only_a_clear_wake_word_over_the_host_gets_an_apology(sureness, is_addressed):
    grammar = grammar_for(Sentences.builtin(), expecting("tokens"))
    reading = Transcript("Picasso, purple kitchens.", sureness, word_scores=(sureness,) * 3)
    heard = attempt_at(reading, grammar, Circumstances(host_words=plain_words("Ben, tokens?"))).heard
    assert (heard.commands, heard.woken) == ((), is_addressed)
