import pytest

from assistant.decks.misspellings import word_meant

SLIPS = {
    "elefant": "elephant", "a jiraf": "giraffe", "kat": "cat", "dgo": "dog", "skool bus": "school bus",
    "sizzers": "scissors", "fone": "telephone", "ella font": "elephant", "elegant": "elephant",
    "wail": "whale",
}  # fmt: skip


@pytest.mark.parametrize(("clue", "word"), SLIPS.items())
def test_a_slip_of_the_hand_or_the_ear_is_traced_to_its_word(clue, word):
    assert word_meant(clue) == word


@pytest.mark.parametrize("clue", ["kitemobile", "gardener", "victory", "Hogwarts", "प्रिया", "moose", "7"])
def test_a_new_word_is_taken_as_it_is(clue):
    assert word_meant(clue) is None


def test_what_was_seen_in_the_drawing_settles_a_doubt():
    assert word_meant("hosue", guesses=["barn", "house"]) == "house"
    assert word_meant("kitemobile", guesses=["barn", "house"]) is None


def test_the_tables_own_words_can_be_misspelt_too():
    assert word_meant("grifindor", own=["Gryffindor"]) == "Gryffindor"
