import pytest
from hypothesis import given
from hypothesis import strategies as st

from intents.english.names import spelt_name, split_names
from intents.expectation import Choice
from intents.text.names import nearest_name, sound_alike


def pairs(text):
    return [pair.split("/") for pair in text.split(", ")]


@pytest.mark.parametrize(
    ("one", "other"),
    pairs("Ana/Anna, Cy/Sy, Cy/sigh, Jon/John, Dan/Don, Sean/Shawn, Kate/Cait, Chris/Kris, Zoë/Zoe, "
          "Sara/Sarah, Steven/Stephen, Geoff/Jeff, Niamh/Neve, Mary Jane/Maryjane, Philip/Filip, 小明/小明"),
)  # fmt: skip
def test_names_that_sound_alike_are_caught(one, other):
    assert sound_alike(one, other)


@pytest.mark.parametrize(
    ("one", "other"),
    pairs("Ana/Ben, Cy/Dee, Ben/Ken, Ana/Dana, Sam/Pam, Mary/Mary Jane, Jo/Bo, Eve/Ava, Max/Mia, Tim/Tom, "
          "Mum/Dad, Player 1/Player 2, 小明/小红, Al/Ed, Leo/Lea, Christopher/Christina"),
)  # fmt: skip
def test_different_names_may_share_a_table(one, other):
    assert not sound_alike(one, other)


@pytest.mark.parametrize(
    ("name", "written"),
    pairs("Siobhán/Shivon, Siobhán/Shavonne, Siobhán/Chevonne, Xiuying/Shoeing, Xiuying/Shu Ying, "
          "José/Hosay, José/Jose, Joaquín/Wakeen, Aoife/Eefa, Saoirse/Seersha, Björn/Byorn, "
          "Giulia/Julia, Nguyen/Win"),
)  # fmt: skip
def test_a_name_from_any_language_is_matched_as_the_ear_spells_it(name, written):
    table = [Choice(other, other) for other in ("Ana", "Ben", "Cy", name)]
    assert nearest_name(written, table)[0] == name


def test_a_spelling_between_two_players_matches_neither():
    assert nearest_name("Sarra", [Choice("Sara", "Sara"), Choice("Sarah", "Sarah")]) is None


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ana, Ben and Mary Jane", ["Ana", "Ben", "Mary Jane"]),
        ("ana ben and cy", ["Ana", "Ben", "Cy"]),
        ("ana ben cy", ["Ana", "Ben", "Cy"]),
        ("Mary Jane and Ben", ["Mary Jane", "Ben"]),
        ("Ana. Um, Jean-Luc, and Mr. O'Neil.", ["Ana", "Jean-Luc", "Mr. O'Neil"]),
        ("Mary Jane", ["Mary Jane"]),
    ],
)
def test_a_list_of_names_is_split(text, names):
    assert split_names(text) == names


@pytest.mark.parametrize(
    ("letters", "name"),
    [("A-N-A", "Ana"), ("see why", "Cy"), ("a double n a", "Anna"), ("B as in boy, E, N.", "Ben"),
     ("DEE", "Dee"), ("j o space a n n", "Jo Ann"), ("pass the crisps", None)],
)  # fmt: skip
def test_letters_spelt_aloud_make_a_name(letters, name):
    assert spelt_name(letters) == name


@given(st.text(), st.text())
def test_sounding_alike_goes_both_ways(one, other):
    assert sound_alike(one, one)
    assert sound_alike(one, other) == sound_alike(other, one)
    assert all(split_names(one))
    assert spelt_name(one) != ""
