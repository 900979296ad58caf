from dataclasses import replace

from assistant.coop.recipes import recipes, spoken_steps
from assistant.coop.recipes.answers import answer
from assistant.coop.recipes.language import parse_recipe
from assistant.coop.referee import Call, gives_away
from intents.text.words import plain_words
from models.sketch.vocabulary import synonyms

HUT = parse_recipe(
    "hut", ["big square | board bottom", "wide triangle up | on 1 as-wide", "2 tiny oval | in 1 left"]
)


def test_every_step_has_new_answers_that_give_nothing_away():
    sentences = set()
    for number, (word, recipe) in enumerate(recipes().items()):
        # Placing a shape draws the recipe, so a sample keeps the test quick.
        for about in ("size", "meaning", "place")[: 2 if number % 10 else 3]:
            for index, step in enumerate(spoken_steps(recipe)):
                said = answer(recipe, index, about)
                assert said != step and said[0].isupper() and said.endswith(".") and len(said.split()) <= 55
                assert not set(plain_words(said)) & {word, *synonyms(word)}, (word, said)
                sentences |= set(said.split(". "))
    assert [sentence for sentence in sentences if gives_away(sentence) is not Call.FAIR] == []


def test_an_answer_depends_on_neither_the_word_nor_later_steps():
    other = replace(HUT, word="rocket", steps=HUT.steps[:2])
    assert all(answer(HUT, 1, about) == answer(other, 1, about) for about in ("size", "place", "meaning"))


def test_size_is_told_against_the_board_or_an_earlier_shape():
    assert answer(HUT, 0, "size") == "It would reach about half of the way across the board."
    assert answer(HUT, 1, "size") == "Exactly as wide as the square."


def test_place_is_told_from_the_earlier_shape_and_on_the_board():
    assert answer(recipes()["bee"], 3, "place").endswith("That's towards the left side of the board.")
    assert answer(HUT, 1, "place") == (
        "Find the square. Go to the top of it. That's near the middle of the board."
    )


def test_a_step_is_taken_apart_and_its_shape_explained():
    assert answer(HUT, 2, "meaning") == (
        "Find the square. Go inside it, near the left side. Now draw a tiny oval. "
        "An oval is a squashed circle. You need two of those."
    )
