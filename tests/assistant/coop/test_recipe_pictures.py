from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.coop.recipes import draw, picture, recipes
from assistant.coop.recipes.language import parse_recipe
from assistant.coop.recipes.layout import lay_out
from fixtures.recipes import first_guesses
from vision.describe import describe
from vision.guessing.scanner import Scanner

seeds = st.integers(0, 10**6)


@given(st.sampled_from(sorted(recipes())), seeds)
def test_a_drawing_stays_on_the_board_and_a_seed_repeats_it(word, seed):
    points = np.vstack(draw(recipes()[word], seed))
    assert points.min() > 0 and points.max() < 1
    assert np.array_equal(points, np.vstack(draw(recipes()[word], seed)))


def test_the_first_step_leaves_room_for_the_rest():
    for recipe in recipes().values():
        attempts = [np.vstack(lay_out(recipe, Random(seed))) for seed in range(3)]
        assert min(np.abs(points - 0.5).max() for points in attempts) < 0.55, recipe.word


def test_sizes_and_places_vary_as_much_as_the_words_allow():
    recipe = parse_recipe("test", ["big wide rectangle", "small circle | on 1 left"])
    attempts = [draw(recipe, seed) for seed in range(40)]
    extents = np.array([np.ptp(strokes[0], axis=0) for strokes in attempts])
    indents = [strokes[-1][:, 0].min() - strokes[0][:, 0].min() for strokes in attempts]
    assert extents[:, 0].max() > 1.25 * extents[:, 0].min()
    assert np.ptp(extents[:, 0] / extents[:, 1]) > 0.4
    assert np.ptp(indents) > 0.03


@pytest.mark.parametrize(
    ("lines", "seen"),
    [
        (["big square", "medium triangle up | on 1"], "a square, with a small triangle on top"),
        (["big circle", "medium square | under 1 gap"], "square below"),
        (["huge wide rectangle", "3 small circle | in 1"], "with three circles inside"),
        (["2 medium circle | board far", "line | join 1.left right 1.right left"], "joined by a line"),
        (["big circle", "medium line | beside 1 left"], "a horizontal line sticking out to the left"),
        (["big square", "3 line upright | across 1"], "three vertical lines inside"),
    ],
)
def test_the_picture_shows_what_the_words_say(lines, seen):
    recipe = parse_recipe("test", lines)
    descriptions = [describe(picture(recipe, seed) < 128) for seed in range(4)]
    assert sum(seen in description for description in descriptions) >= 3, descriptions


def test_every_recipe_is_usually_the_networks_first_guess():
    """Two hits clear a recipe; one that misses gets twenty tries. The benchmark gives all of them more."""
    scanner, weak = Scanner(), {}
    for word, recipe in recipes().items():
        if first_guesses(scanner, recipe, range(2))[word] < 2:
            guesses = first_guesses(scanner, recipe, range(20))
            if guesses[word] < 16:
                weak[word] = guesses
    assert not weak
