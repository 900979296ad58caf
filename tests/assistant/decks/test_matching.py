import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.decks import Category, Strictness, accepted_phrases, matches

EXACT, FORMS, NEAR = Strictness


@pytest.mark.parametrize(
    ("guess", "word", "strictest"),
    [
        ("Is it a CAT?", "cat", EXACT),
        ("icecream", "ice cream", EXACT),
        ("snow man", "snowman", EXACT),
        ("lion king", "The Lion King", EXACT),
        ("pinata", "piñata", EXACT),
        ("a donut", "doughnut", EXACT),
        ("walk a dog", "walk the dog", EXACT),
        ("Tom & Jerry", "Tom and Jerry", EXACT),
        ("noahs ark", "Noah's Ark", EXACT),
        ("3 little pigs", "The Three Little Pigs", EXACT),
        ("enlarged", "enlarge", FORMS),
        ("enlarge", "enlarged", FORMS),
        ("mice", "mouse", FORMS),
        ("swam", "swimming", FORMS),
        ("bunk beds", "bunk bed", FORMS),
        ("brushing teeth", "brush your teeth", FORMS),
        ("selfies", "selfie", FORMS),
        ("bunk", "bunk bed", NEAR),
        ("bunks", "bunk bed", NEAR),
        ("flashlight", "torch", NEAR),
        ("Eiffel", "Eiffel Tower", NEAR),
        ("catalogue", "cat", None),
        ("scat", "cat", None),
        ("over the", "over the moon", None),
        ("man", "Iron Man", None),
        ("little red", "Little Red Riding Hood", None),
        ("", "cat", None),
    ],
)
def test_a_guess_counts_from_its_strictness_down(guess, word, strictest):
    levels = list(Strictness)
    counted = [level for level in levels if matches(guess, word, level)]
    assert counted == (levels[levels.index(strictest) :] if strictest else [])


def test_a_thing_has_no_verb_forms():
    assert accepted_phrases("saw", FORMS, Category.OBJECT) == ("saw", "saws")


@given(st.text(max_size=20), st.sampled_from(Strictness))
def test_a_word_always_counts_for_itself(rest, strictness):
    assert matches(f"x{rest}", f"x{rest}", strictness)
