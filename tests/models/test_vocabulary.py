import pytest

from models.sketch.vocabulary import (
    Vocabulary,
    general_words,
    known_word,
    spoken,
    synonyms,
    with_article,
    words,
)

WIDE = Vocabulary(general=general_words())


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Bikes", "bicycle"),
        ("the eiffel tower", "The Eiffel Tower"),
        ("a pair of glasses", "eyeglasses"),
        ("Ice-Cream!", "ice cream"),
        ("butterflies", "butterfly"),
        ("grape", "grapes"),
        ("glass", None),
        ("unicorn", None),
        ("", None),
    ],
)
def test_words_are_known_as_people_say_them(text, word):
    assert known_word(text) == word


def test_every_name_leads_back_to_its_own_word():
    for word in WIDE.words:
        assert {WIDE.known(name) for name in (word, with_article(word), spoken(word), *synonyms(word))} == {
            word
        }


def test_articles_fit():
    said = [with_article(word) for word in ("cat", "owl", "hourglass", "eyeglasses", "The Eiffel Tower")]
    assert said == ["a cat", "an owl", "an hourglass", "glasses", "the Eiffel Tower"]


def test_a_name_or_somebody_s_own_thing_takes_no_article():
    said = [
        with_article(word) for word in ("Biscuit", "our dog Biscuit", "grandpa's shed", "quokka", "unicorn")
    ]
    assert said == ["Biscuit", "our dog Biscuit", "grandpa's shed", "a quokka", "a unicorn"]


def test_there_are_a_thousand_general_words_and_only_a_wide_vocabulary_knows_them():
    assert len(set(general_words()) - set(words())) >= 1000
    assert [WIDE.known(text) for text in ("Tomatoes", "a hippo", "bikes", "justice")] == [
        "tomato",
        "hippopotamus",
        "bicycle",
        None,
    ]
    assert Vocabulary().known("tomato") is None


def test_a_deck_joins_the_whole_vocabulary_in_its_own_spelling():
    joined = WIDE.joined_by(["Hippo", "quokka", "bikes", "Quokka"])
    assert set(joined.words) == set(WIDE.words) - {"hippopotamus"} | {"Hippo", "quokka"}
    assert [joined.known(text) for text in ("hippopotamus", "the quokkas", "bike")] == [
        "Hippo",
        "quokka",
        "bicycle",
    ]


def test_a_taught_name_comes_before_a_synonym():
    vocabulary = Vocabulary(taught=("Biscuit",))
    assert [vocabulary.known(text) for text in ("biscuit", "cookie")] == ["Biscuit", "cookie"]
