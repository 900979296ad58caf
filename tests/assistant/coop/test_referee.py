import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.coop.referee import Call, gives_away
from fixtures.referee_instructions import instructions
from models.sketch.vocabulary import words


@pytest.mark.parametrize(
    "text",
    [
        "Two wheels, handlebars on top.",
        "Put a roof on it",
        "four LEGS",
        "Give it teeth.",
        "Like an armadillo.",
        "A sort of samovar, with a cupola.",
        "Draw the dog's other side.",
        "It looks like a saw.",
        "Now a long curly tail.",
        "An egg shape.",
        "Just draw a stick man.",
        "Giraffe!",
        "Handles.",
        "Make that wing longer.",
        "Put some logs under it.",
        "The legs of the table.",
        "A triangle for the zorblat.",
    ],
)
def test_any_named_thing_is_called(text):
    assert gives_away(text) is Call.NAMED_A_THING


@pytest.mark.parametrize(
    "text",
    [
        "Two circles, a line between them.",
        "An upside-down U, then a capital T, then 3 dots.",
        "A heart, a star and an arrow on the right-hand side.",
        "I saw that. Can you stand it up?",
        "Mirror that, facing left.",
        "The top sticks out a bit.",
        "A light line.",
        "A chain of small circles, down both legs of the triangle.",
        "A tee shape, two fingers wide.",
        "Just one circle for the moment.",
        "Rose, a bit lower. Well done, Robin.",
        "Lift the pen and move your hand down.",
        "Could you pass me the biscuits?",
        "Draw the letter bee.",
        "",
    ],
)
def test_shapes_letters_and_table_talk_pass(text):
    assert gives_away(text) is Call.FAIR


def test_an_aside_excuses_only_itself():
    assert gives_away("Pass me the biscuits, and draw two wheels.") is Call.NAMED_A_THING


@pytest.mark.parametrize(
    ("text", "clue"),
    [
        ("Two bicycles.", "bicycle"),
        ("It's a bike.", "bicycle"),
        ("A hotdog.", "hot dog"),
        ("Like a T-shirt.", "t-shirt"),
        ("Eiffel Tower!", "The Eiffel Tower"),
        ("It's raining.", "rain"),
        ("Draw one drum.", "drums"),
        ("Just a star.", "star"),
    ],
)
def test_the_dealt_clue_is_called_by_any_of_its_names(text, clue):
    assert gives_away(text, clue_words=[clue]) is Call.SAID_THE_CLUE


def test_every_word_of_the_deck_is_called_when_it_is_the_clue():
    missed = [word for word in words() if gives_away(f"Draw a {word}.", (), [word]) is not Call.SAID_THE_CLUE]
    assert not missed


@pytest.mark.parametrize(
    ("text", "clue"),
    [
        ("I saw you do it.", "saw"),
        ("On the left hand side.", "hand"),
        ("Stop there.", "stop sign"),
        ("I'm busy.", "bus"),
    ],
)
def test_an_innocent_use_of_the_clue_is_not_pointed_out(text, clue):
    assert gives_away(text, clue_words=[clue]) is Call.FAIR


def test_it_stays_quiet_when_hearing_is_unsure_of_the_word():
    assert gives_away("Add a chimney.", (0.9, 0.9, 0.01)) is Call.FAIR
    assert gives_away("Add a chimney.", (0.05, 0.9, 0.9)) is Call.NAMED_A_THING
    assert gives_away("Add a chimney.", (0.1, 0.1, 0.9)) is Call.FAIR
    assert gives_away("Add a chimney.", (0.05,)) is Call.FAIR


def test_a_thing_that_sounds_like_a_shape_needs_more_certainty():
    assert gives_away("A long lion.", (0.9, 0.9, 0.2)) is Call.FAIR
    assert gives_away("A long tiger.", (0.9, 0.9, 0.2)) is Call.NAMED_A_THING
    assert gives_away("A long lion.", (0.9, 0.9, 0.99)) is Call.NAMED_A_THING


def test_the_instructions_for_tuning_meet_the_targets():
    lines = instructions("tuning")
    called = [line for line in lines if gives_away(line.text, (), [line.clue]) is not Call.FAIR]
    fair, wrongly = sum(line.is_fair for line in lines), sum(line.is_fair for line in called)
    assert wrongly <= 0.03 * fair
    assert len(called) - wrongly >= 0.9 * (len(lines) - fair)


@given(st.text(), st.lists(st.floats(0, 1)), st.lists(st.text(max_size=12), max_size=3))
def test_any_text_gets_a_call_and_knowing_the_clue_never_excuses_it(text, scores, clues):
    if gives_away(text + " wheels", scores) is not Call.FAIR:
        assert gives_away(text + " wheels", scores, clues) is not Call.FAIR
