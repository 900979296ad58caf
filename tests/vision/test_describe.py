import gzip
import json

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.coop.referee import Call, gives_away
from fixtures.shapes import ink_of, trial
from vision.describe import describe


def board(height=480, width=480):
    return np.zeros((height, width), np.uint8)


def test_two_joined_circles_are_described_in_full():
    ink = board()
    for x in (110, 370):
        cv2.circle(ink, (x, 240), 100, 255, 5)
    for y in (200, 280):
        cv2.line(ink, (202, y), (278, y), 255, 5)
    assert describe(ink) == "two circles side by side, joined by lines; fills half the board"


def test_counts_and_positions_are_right_in_nine_generated_drawings_of_ten():
    wrong = [said for _, said, is_right, _ in map(trial, range(70)) if not is_right]
    assert len(wrong) <= 7, wrong


def test_a_blank_board_has_nothing_on_it():
    assert describe(board()) == "nothing on the board"


def test_a_triangle_that_shares_a_side_with_a_square_is_still_two_shapes():
    ink = cv2.rectangle(board(), (140, 220), (340, 420), 255, 5)
    cv2.polylines(ink, [np.array([[140, 220], [240, 60], [340, 220]])], False, 255, 5)
    assert describe(ink).startswith("a square, with a triangle on top;")


def test_a_grid_is_one_shape_with_lines_inside_and_not_its_cells():
    ink = board()
    for step in range(80, 401, 80):
        cv2.line(ink, (step, 80), (step, 400), 255, 4)
        cv2.line(ink, (80, step), (400, step), 255, 4)
    assert describe(ink).startswith("a square with several lines inside;")


@pytest.mark.parametrize(("degrees", "seen"), [(340, "a circle"), (230, "a curved line")])
def test_a_small_gap_is_closed_and_a_wide_one_is_not(degrees, seen):
    assert describe(cv2.ellipse(board(), (240, 240), (150, 150), 0, 0, degrees, 255, 5)).startswith(
        f"{seen};"
    )


def test_a_filled_shape_keeps_its_name():
    assert describe(cv2.circle(board(), (240, 240), 120, 255, -1)).startswith("a circle;")


def test_a_hair_line_on_a_big_wide_board_is_read_like_any_other():
    ink = cv2.circle(board(1200, 1800), (1500, 250), 200, 1, 1).astype(bool)
    assert describe(ink) == "a circle; small, at the top right"


@settings(max_examples=25)
@given(st.integers(1, 300), st.integers(1, 300), st.floats(0, 1))
def test_any_ink_at_all_gets_a_short_description(height, width, density):
    ink = np.random.default_rng(0).random((height, width)) <= density**3
    assert 3 <= len(describe(ink).split()) <= 50


def test_real_doodles_get_brief_descriptions_that_name_no_thing(shared_data):
    with gzip.open(shared_data / "drawings" / "quickdraw-valid.ndjson.gz") as lines:
        doodles = [json.loads(line)["drawing"] for line in lines.readlines()[::115]]
    said = [describe(ink_of([np.array(stroke).T / 320 + 0.1 for stroke in doodle])) for doodle in doodles]
    assert np.median([len(text.split()) for text in said]) <= 25
    assert len(set(said)) > 0.8 * len(said)
    assert [text for text in said if gives_away(text) is not Call.FAIR] == []


@pytest.mark.parametrize(
    ("upper", "lower", "said"), [(24, 95, "bottom-heavy"), (95, 24, "top-heavy"), (80, 80, "narrow-waisted")]
)
def test_an_outline_that_is_no_plain_shape_is_told_by_its_breadth(upper, lower, said):
    solid = cv2.line(board(), (240, 120), (240, 360), 255, 48)
    solid = cv2.circle(cv2.circle(solid, (240, 120), upper, 255, -1), (240, 360), lower, 255, -1)
    assert said in describe(cv2.morphologyEx(solid, cv2.MORPH_GRADIENT, np.ones((5, 5))))
