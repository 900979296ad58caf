from hypothesis import given
from hypothesis import strategies as st

from assistant.decks import Card, card_code, card_from_code

WORDS = st.text("abcdefghij -é'ET", min_size=1, max_size=25)


@given(st.builds(Card, st.integers(1, 999), WORDS, WORDS))
def test_a_code_gives_back_its_card_whatever_the_deck_now_holds(card):
    assert card_from_code(card_code(card)) == card


def test_a_code_printed_by_the_first_release_still_reads():
    assert card_from_code("SK1RO46A2HSWL5I43LI5BUFFNR6MSHOFSUXGRGQNK4PYLHKO") == Card(
        7, "bicycle", "The Eiffel Tower"
    )


def test_cards_with_a_word_in_common_have_unlike_codes():
    one, other = card_code(Card(1, "bicycle", "cat")), card_code(Card(2, "bicycle", "cat"))
    assert sum(a == b for a, b in zip(one[3:], other[3:], strict=True)) < 5
    assert "BICYCLE" not in one


@given(st.text() | st.text("ABCDEFG234567é").map("SK1".__add__))
def test_any_other_code_is_no_card(text):
    assert card_from_code(text) is None
