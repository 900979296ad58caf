from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fixtures.sentences import made_up
from intents.expectation import Choice, Expectation, Live
from intents.heard import Command, Verdict
from intents.templates.grammar import grammar_for
from intents.templates.library import Sentences
from intents.understanding import overhear, understand

NAMES = ("Ana", "Ben", "Cy", "Siobhán", "Mary Jane")
TABLE = Expectation(
    moment=("ready",),
    players=(*(Choice(name, name) for name in NAMES), Choice("red", "Ben")),
)


def moves(text, expectation=TABLE):
    heard = understand(text, expectation, Sentences.builtin())
    commands = heard.commands if heard.verdict is Verdict.ACCEPT else ()
    return [" ".join([command.intent, *command.slots.values()]) for command in commands]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("START TIMER!", "start_timer"),
        ("Um, okay, could you please start the, uh, timer now? Thanks.", "start_timer"),
        ("whats the score", "score"),
        ("what\N{RIGHT SINGLE QUOTATION MARK}s the score?", "score"),
        ("thats bens board", "whose_board Ben"),
        ("Ben's done", "done Ben"),
        ("timeout", "pause_timer"),
        ("place plus token on Ana", "place_token plus Ana"),
        ("Ana places - on red", "place_token Ana minus Ben"),
        ("+ on mary jane", "place_token plus Mary Jane"),
        ("plus on Anna", "place_token plus Ana"),
        ("minus on sigh", "place_token minus Cy"),
        ("minus on Shivawn's drawing", "place_token minus Siobhán"),
        ("move Ben back 2 spaces", "move_player Ben back 2"),
        ("yes yes yes", "yes"),
        ("No, it was glasses.", "reveal_clue glasses"),
        ("no it was a bus stop", "reveal_clue bus stop"),
        ("it was a no entry sign", "reveal_clue no entry sign"),
        ("no it wasn't", "no"),
        ("add Zoë please", "join Zoë"),
    ],
)
def test_a_command_is_understood_however_it_is_put(text, expected):
    assert moves(text) == [expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("plus on Ana, no, Ben", ["place_token plus Ben"]),
        ("plus on Ana no wait minus on Cy", ["place_token minus Cy"]),
        ("plus on Ana, I mean Mary Jane", ["place_token plus Mary Jane"]),
        ("plus, sorry, minus on Ben", ["place_token minus Ben"]),
        ("Ben places plus on Ana, sorry, on Cy", ["place_token Ben plus Cy"]),
        ("plus on Ana and minus on Ben, no, Cy", ["place_token plus Ana", "place_token minus Cy"]),
        ("it was a cat, no, a dog", ["reveal_clue dog"]),
        ("yes, no, sorry, no", ["no"]),
    ],
)
def test_a_correction_replaces_what_it_corrects(text, expected):
    assert moves(text) == expected


def test_two_moves_in_a_breath_share_their_player():
    assert moves("Ana places plus on Ben and minus on Cy") == [
        "place_token Ana plus Ben",
        "place_token Ana minus Cy",
    ]
    assert moves("yes, what's the score?") == ["yes", "score"]


@pytest.mark.parametrize(
    "text",
    ["don't start the timer yet", "who started the timer?", "plus on Ken", "pass the crisps",
     "", "?!", "well done!", "please", "a painting by Picasso", "Picasso, don't start the timer",
     "Picasso, start the timer later", "stop " * 5000],
)  # fmt: skip
def test_table_talk_is_not_a_command(text):
    assert overhear(text, TABLE, Sentences.builtin()).verdict is Verdict.IGNORE
    typed = understand(text, TABLE, Sentences.builtin())
    assert typed.verdict is not Verdict.ACCEPT or typed.commands in (
        (Command("ask"),),
        (Command("ask", {"about": "other_matters"}),),
    )


def test_a_sentence_is_heard_only_while_its_intent_is_live():
    assert moves("plus on Ana", replace(TABLE, intents=(Live("start_timer"),))) == []


@pytest.mark.parametrize(
    ("text", "intent", "woken"),
    [
        ("new game", "new_game", False),
        ("Picasso, new game", "new_game", True),
        ("hey pikaso new game", "new_game", True),
        ("New game, Picasso!", "new_game", True),
        ("so I told her Picasso, start the timer. And then she left", "start_timer", True),
        ("Picasso", "wake", True),
        ("no, it was Picasso", "reveal_clue", False),
        ("say Ben as Benny", "pronounce", False),
    ],
)
def test_the_wake_word_is_optional_and_reported(text, intent, woken):
    heard = understand(text, TABLE, Sentences.builtin())
    assert ([command.intent for command in heard.commands], heard.woken) == ([intent], woken)


def test_a_template_beats_a_wildcard():
    asking = Expectation(
        (Live("name_players"), Live("count_players"), Live("help"), Live("undo")), frozenset({"names"})
    )
    assert moves("help", asking) == ["help"]
    assert moves("Picasso, it's Ana, Ben and Mary Jane.", asking) == ["name_players Ana, Ben, Mary Jane"]


def test_a_secret_is_caught_anywhere_but_only_as_whole_words():
    guessing = replace(TABLE, secrets=("cat", "ice cream", "score"))
    assert moves("a dog? a CAT! a horse", guessing) == ["guess cat"]
    assert moves("icecream", guessing) == ["guess ice cream"]
    assert moves("cattle category", guessing) == []
    assert moves("score", guessing) == ["guess score"]
    assert moves("Picasso, score", guessing) == ["score"]


def test_every_sentence_that_the_grammar_makes_is_understood():
    sentences = Sentences.builtin()
    sentences.check()
    everything = Expectation(
        topics=sentences.topics - {"names"}, players=TABLE.players[:-1], teams=(Choice("Owls", "Owls"),)
    )
    for text in islice(made_up(grammar_for(sentences, everything)), 300):
        # Nobody is swapped for themselves.
        if all(text.count(name) < 2 for name in ("ana", "ben", "cy", "siobhan", "mary jane")):
            assert moves(text, everything), text


@given(
    st.text()
    | st.lists(st.sampled_from(["no", "sorry", "Picasso", "it was", "plus on", "Ana", "'s", ","])).map(
        " ".join
    )
)
def test_any_line_gets_an_answer(text):
    heard = understand(text, replace(TABLE, topics=Sentences.builtin().topics), Sentences.builtin())
    assert all(value for command in heard.commands for value in command.slots.values())
