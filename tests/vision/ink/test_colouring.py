"""Drawings as children make them, read by the sketch network alone."""

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from training.simulated.crayons import coloured_in, in_chalk, under_a_camera, with_scenery
from vision.camera.watcher import Watcher
from vision.ink.extraction import read_picture
from vision.ink.screen import is_chalked
from vision.ink.subject import Subject
from vision.results import Hint, Scanned, Want
from vision.simulated.faces import Pen, draw
from vision.simulated.scenes import Scene

RED, YELLOW, PINK = (30, 30, 220), (120, 235, 250), (235, 215, 255)
CIRCLE = [np.stack([np.cos(turn := np.linspace(0, 2 * np.pi, 60)), np.sin(turn)], axis=1)]


def first(recognition):
    return recognition.guesses[0].word if recognition.guesses else recognition.problem


def filled_house(colour, side=500):
    picture = np.full((side, side, 3), 255, np.uint8)
    outline = (np.array([(20, 45), (50, 10), (80, 45), (80, 90), (20, 90)]) * side // 100).astype(np.int32)
    door = (np.array([(43, 90), (43, 65), (57, 65), (57, 90)]) * side // 100).astype(np.int32)
    cv2.fillPoly(picture, [outline], colour)
    return cv2.polylines(picture, [outline, outline[:3], door], True, (0, 0, 0), 5)


@pytest.mark.parametrize("colour", [RED, YELLOW, (200, 90, 30), (150, 150, 150)])
def test_a_house_that_is_filled_in_is_a_house_on_a_screen_and_on_paper(scanner, colour):
    pictures = filled_house(colour), under_a_camera(filled_house(colour), np.random.default_rng(0))
    assert [first(scanner.scan(picture)) for picture in pictures] == ["house", "house"]


def test_paint_that_runs_off_the_sheet_is_still_a_drawing():
    on_grass, tight = filled_house(RED), filled_house(RED)[40:460, 90:410]
    on_grass[445:] = (60, 170, 60)
    pictures = [
        on_grass,
        tight,
        *(under_a_camera(each, np.random.default_rng(0)) for each in (on_grass, tight)),
    ]
    assert [read_picture(picture).problem for picture in pictures] == [None] * 4


def disc(radius, colour, outlined=True):
    sheet = cv2.circle(np.full((600, 800, 3), 255, np.uint8), (400, 300), radius, colour, -1)
    return cv2.circle(sheet, (400, 300), radius, (20, 20, 20), 5) if outlined else sheet


def test_a_bold_outline_round_a_colour_is_one_line(scanner):
    recognition = scanner.scan(under_a_camera(disc(90, YELLOW), np.random.default_rng(0)))
    assert (first(recognition), cv2.connectedComponents(recognition.ink)[0] - 1) == ("circle", 1)


def test_a_small_filled_shape_in_the_middle_is_a_drawing_and_in_a_corner_is_not():
    sheet, random = disc(50, (250, 215, 180), outlined=False), np.random.default_rng(0)
    assert read_picture(under_a_camera(sheet, random)).problem is None
    assert read_picture(under_a_camera(np.roll(sheet, (200, 290), (0, 1)), random)).problem is Hint.BLANK


def test_a_sheet_that_is_mostly_coloured_in_is_found_on_a_table():
    sheet = cv2.rectangle(np.full((600, 800, 3), 250, np.uint8), (110, 90), (690, 510), (60, 225, 250), -1)
    extraction = read_picture(Scene(0, plain=True).frame(sheet))
    assert extraction.problem is None and cv2.contourArea(extraction.board.corners) > 0.35 * 1280 * 720


def test_a_painted_wall_is_not_taken_for_a_blank_board():
    walls = np.array([(184, 246), (400, 30), (616, 246), (616, 570), (184, 570)])
    sheet = cv2.fillPoly(np.full((600, 800, 3), 255, np.uint8), [walls], (60, 225, 250))
    assert read_picture(under_a_camera(sheet, np.random.default_rng(0))).problem is None


@pytest.mark.parametrize("framed", [False, True])
def test_chalk_on_a_blackboard_is_read_and_a_wiped_one_is_blank(scanner, framed):
    random = np.random.default_rng(1)
    assert first(scanner.scan(in_chalk(CIRCLE, random, framed))) == "circle"
    assert not scanner.scan(in_chalk(None, random, framed)).guesses


@pytest.mark.parametrize("step", [4, 5, 6])
def test_chalk_that_is_scribbled_densely_is_not_blank(step):
    outline = np.array([(0, 0), (100, 0), (100, 100), (0, 100), (0, 0)])
    across = [np.array([(30, level), (70, level)]) for level in range(30, 71, step)]
    hatched = [outline, *across, *(line[:, ::-1] for line in across)]
    for seed in range(3):
        picture = in_chalk(hatched, np.random.default_rng(seed), framed=True)
        assert is_chalked(picture)
        assert not read_picture(picture).problem


def test_a_pale_second_pen_is_kept_beside_a_black_one(sketches):
    sheet = draw(np.full((600, 800, 3), 255, np.uint8), sketches["house"], Pen(), (0.35, 0.5, 0.4, 0.6))
    sheet = draw(sheet, sketches["ladder"], Pen(PINK), (0.7, 0.5, 0.3, 0.6))
    drawing = read_picture(under_a_camera(sheet, np.random.default_rng(0))).drawing
    assert cv2.countNonZero(drawing[:, drawing.shape[1] * 6 // 10 :]) > cv2.countNonZero(drawing) / 5


@pytest.mark.parametrize("seed", range(4))
def test_a_sun_grass_and_a_signature_are_left_out_of_the_guess(scanner, sketches, seed):
    random = np.random.default_rng(seed)
    sheet = coloured_in(sketches["envelope"], random, solid=True)
    alone, busy = (
        scanner.scan(under_a_camera(each, random)) for each in (sheet, with_scenery(sheet, random))
    )
    assert first(busy) == "envelope"
    assert cv2.boundingRect(busy.ink) == pytest.approx(cv2.boundingRect(alone.ink), abs=4)


def test_a_loose_signature_in_a_fine_pen_is_left_out_beside_solid_colour():
    body = cv2.rectangle(np.zeros((480, 640), np.uint8), (170, 90), (500, 330), 255, -1)
    letters = np.array([(20 + 22 * at, 400 + 55 * (at % 2)) for at in range(7)])
    signed = cv2.polylines(body.copy(), [letters], False, 255, 2)
    subject = Subject(signed, cv2.cvtColor(~signed, cv2.COLOR_GRAY2BGR), photographed=True)
    assert np.array_equal(subject.mask, body)


@settings(max_examples=8)
@given(
    seed=st.integers(0, 9999), word=st.sampled_from(["house", "sun", "door", "square"]), solid=st.booleans()
)
def test_a_coloured_drawing_is_never_blank_and_a_sheet_in_banded_light_always_is(sketches, seed, word, solid):
    random = np.random.default_rng(seed)
    sheet = coloured_in(sketches[word], random, solid=solid)
    assert read_picture(under_a_camera(sheet, random)).problem is None
    assert read_picture(under_a_camera(np.full_like(sheet, 255), random)).problem is Hint.BLANK


def test_a_coloured_sheet_that_fills_the_camera_s_view_is_scanned_once_and_guessed_before_it_is_due(
    scanner, sketches, monkeypatch
):
    random, watcher, guessed_at, scanned_at = np.random.default_rng(2), Watcher(scanner), [], []
    frame, guess = under_a_camera(coloured_in(sketches["house"], random), random), scanner.guess
    monkeypatch.setattr(scanner, "guess", lambda extraction: guessed_at.append(seconds) or guess(extraction))
    watcher.want(Want.BOARD)
    for seconds in np.arange(0, 2, 0.1):
        scanned_at += [seconds for report in watcher.feed(frame, seconds) if isinstance(report, Scanned)]
    assert (guessed_at, scanned_at) == (pytest.approx([0.2]), pytest.approx([0.5]))
    assert watcher.is_quiet(2) and not watcher.is_quiet(1)
