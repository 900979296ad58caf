from random import Random

from hypothesis import given
from hypothesis import strategies as st

from assistant.decks import Category, Entry
from assistant.decks.classic_cards import classic_cards, classic_deck, deal
from assistant.decks.matching import word_key
from assistant.dialogue.commands.expecting import expectation_for
from intents.templates.library import Sentences
from intents.understanding import understand


def dealt(deck, squares, seed=0):
    seen, random = [], Random(seed)
    for square in squares:
        seen += [entry.word for entry in deal(deck, square, seen, random)]
    return seen


def test_the_deck_is_200_cards_of_six_words_with_none_repeated():
    assert len(classic_cards()) == 200
    assert len({word_key(entry.word) for entry in classic_deck()}) == 1200


def test_no_word_shouted_as_a_guess_is_a_command():
    expected = expectation_for("classic", "drawing")
    commands = {
        entry.word: understand(entry.word, expected, Sentences.builtin()).commands for entry in classic_deck()
    }
    assert [word for word, found in commands.items() if found] == []


def test_a_category_comes_round_only_when_it_is_used_up():
    words = dealt(classic_deck(), [Category.ACTION] * 201)
    assert set(words[:200]) == {entry.word for entry in classic_deck() if entry.category is Category.ACTION}
    assert words[200] == words[0]


def test_wild_deals_a_word_of_each_category():
    assert [entry.category for entry in deal(classic_deck(), None, [], Random(1))] == list(Category)


@given(
    st.lists(st.none() | st.sampled_from(Category), min_size=1, max_size=20),
    st.lists(st.none() | st.sampled_from(Category), max_size=50),
    st.integers(0, 9),
)
def test_a_small_deck_is_used_up_before_any_word_comes_back(categories, squares, seed):
    deck = [Entry(f"word {index}", category) for index, category in enumerate(categories)]
    words = dealt(deck, squares, seed)
    for start in range(len(words)):
        run = words[start : start + len(deck)]
        assert len(set(run)) == len(run)
