import subprocess
import sys
from dataclasses import replace

import pytest

from assistant.coop.recipes import recipes, spoken_steps
from assistant.coop.recipes.language import MOST_STEPS, parse_recipe
from assistant.coop.referee import Call, gives_away
from models.sketch.vocabulary import synonyms, words


def said(*lines):
    return spoken_steps(parse_recipe("test", lines))


def test_there_are_a_hundred_recipes_for_words_that_the_network_knows():
    assert len(recipes()) >= 100
    assert set(recipes()) <= set(words())


def test_steps_are_few_and_short_enough_to_follow_by_ear():
    for recipe in recipes().values():
        steps = spoken_steps(recipe)
        assert 1 <= len(steps) <= MOST_STEPS
        for step in steps:
            assert step[0].isupper() and step.endswith(".") and "  " not in step and ", ," not in step
            assert len(step.split()) <= 32, step


def test_the_referee_finds_every_step_fair():
    for word, recipe in recipes().items():
        for step in spoken_steps(recipe):
            assert gives_away(step, clue_words=[word, *synonyms(word)]) is Call.FAIR, (word, step)


def test_no_two_words_are_dictated_alike():
    assert len({spoken_steps(recipe) for recipe in recipes().values()}) == len(recipes())


@pytest.mark.parametrize("field", ["size", "build", "edge", "fit", "spacing", "arrangement"])
def test_whatever_a_step_holds_is_said_aloud(field):
    for recipe in recipes().values():
        for index, step in enumerate(recipe.steps):
            if getattr(step, field):
                without = replace(recipe, steps=(*recipe.steps[:index], replace(step, **{field: ""})))
                assert spoken_steps(without)[index] != spoken_steps(recipe)[index], (recipe.word, index)


def test_a_step_gives_the_place_and_then_the_shape():
    assert said("2 medium circle | board gap", "line | join 1.left 1.right", "small T | on 1.right") == (
        "In the middle of the board, draw two medium-sized circles, side by side, with a small gap.",
        "Join the middles of the circles with a straight line.",
        "On top of the right circle, draw a small T shape.",
    )


@pytest.mark.parametrize(
    ("second", "target", "name"),
    [
        ("small square | on 1", 1, "the circle"),
        ("small circle | on 1", 1, "the big circle"),
        ("big circle | on 1", 1, "the first circle"),
        ("big circle | on 1", 2, "the circle that you just drew"),
        ("2 small circle | on 1", "2.each", "each small circle"),
    ],
)
def test_an_earlier_shape_gets_a_name_that_fits_it_alone(second, target, name):
    assert said("big circle", second, f"dot | in {target}")[-1] == f"In the middle of {name}, draw a dot."


def test_a_shape_with_no_clear_name_is_refused():
    with pytest.raises(ValueError, match="no clear name"):
        said("2 small circle", "2 small circle | on 1", "2 small circle | on 2", "dot | in 2.each")


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        (["big blob"], "step 1: unknown word 'blob'"),
        (["circle"], "no size"),
        (["big circle", "dot | in 2"], "step 2: 'in' takes 1 earlier"),
        (["big circle", "dot | near 1"], "unknown relation"),
        (["big circle", "small line | from 1 top"], "heading"),
        (["big circle", "small square | across 1"], "a line or a curve"),
        (["dot"] * 9, "1 to 8 steps"),
    ],
)
def test_a_faulty_recipe_says_where_and_why(lines, fault):
    with pytest.raises(ValueError, match=fault):
        parse_recipe("test", lines)


def test_dictating_and_refereeing_load_no_heavy_library():
    program = (
        "import sys; from assistant.coop.recipes import *; from assistant.coop.referee import gives_away;"
        "gives_away(spoken_steps(recipes()['house'])[0]); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-P", "-c", program], check=False).returncode == 0
