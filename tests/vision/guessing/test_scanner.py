from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fixtures.drawings import right
from models.errors import Problem
from models.sketch.vocabulary import Vocabulary
from training.simulated.files import image_file, scribbled
from training.sketch.drawings import read_drawings
from vision.guessing.scanner import Scanner
from vision.pictures import load_picture
from vision.preview import side_by_side
from vision.results import Certainty, Hint, Remark
from vision.simulated.faces import KINDS, Pen, draw
from vision.simulated.scenes import Scene, photograph


def first(recognition):
    return recognition.guesses[0].word if recognition.guesses else recognition.problem


def on_paper(picture, contrast=0.8):
    """Paper that fills the frame, lit from one side, with a sensor's noise."""
    light = np.linspace(130, 220, picture.shape[1])[None, :, None] * (0.85, 0.95, 1)
    noise = np.random.default_rng(0).normal(0, 2, picture.shape)
    return ((1 - contrast * (1 - picture / 255)) * light + noise).clip(0, 255).astype(np.uint8)


@pytest.mark.parametrize(("side", "pen"), [(64, 1), (256, 8), (1500, 2), (1500, 40)])
def test_pen_and_size_do_not_matter(scanner, on_white, side, pen):
    recognition = scanner.scan(on_white("house", side, pen))
    assert first(recognition) == "house"
    confidences = [guess.confidence for guess in recognition.guesses]
    assert (
        len(confidences) == 5
        and confidences == sorted(confidences, reverse=True)
        and sum(confidences) <= 1.001
    )


@pytest.mark.parametrize("word", ["door", "envelope", "square"])
def test_a_drawn_rectangle_is_not_the_board(scanner, sketches, on_white, word):
    pictures = [on_white(word, 256, pen, margin) for pen in (2, 7) for margin in (0.02, 0.15)]
    pictures += [on_paper(on_white(word, 640, 6)), photograph(sketches[word], 1, "paper", plain=True)]
    assert [first(scanner.scan(picture)) for picture in pictures] == [word] * 6


@pytest.mark.parametrize("kind", KINDS)
def test_a_drawing_is_read_on_any_table_and_a_blank_gets_no_guess(scanner, sketches, kind):
    for seed in range(4):
        scene = Scene(10 * KINDS.index(kind) + seed, kind, pixels=(960, 540))
        assert first(scanner.scan(scene.frame(scene.face(sketches["house"])))) == "house"
        assert scanner.scan(scene.frame(scene.face(None))).problem in (Hint.BLANK, Hint.GLARE)


def test_faint_pencil_is_read_and_remarked_on(scanner, on_white):
    recognition = scanner.scan(on_paper(on_white("sun", 640, 2), contrast=0.2))
    assert (first(recognition), recognition.remarks) == ("sun", (Remark.FAINT,))


def test_a_coloured_in_shape_is_read_by_its_outline(scanner, on_white):
    picture = on_white("sun", 640, 6)
    cv2.circle(picture, (317, 317), 116, (30, 140, 250), -1)
    assert first(scanner.scan(picture)) == "sun"


@pytest.mark.parametrize("kind", ["kit", "board"])
@pytest.mark.parametrize(
    ("turns", "remarks"),
    [(0, ()), (1, (Remark.SIDEWAYS,)), (2, (Remark.UPSIDE_DOWN,)), (3, (Remark.SIDEWAYS,))],
)
def test_a_mark_or_logo_turns_the_board_upright(scanner, sketches, kind, turns, remarks):
    scene = Scene(2, kind, plain=True)
    recognition = scanner.scan(
        scene.frame(np.ascontiguousarray(np.rot90(scene.face(sketches["house"]), turns)))
    )
    assert (first(recognition), recognition.remarks) == ("house", remarks)
    rows = np.flatnonzero(recognition.ink.any(axis=1))
    assert rows[0] > 0.18 * len(recognition.ink), "the mark was left in"
    assert recognition.ink[rows[5]].sum() < recognition.ink[rows[-4]].sum() / 2, "the roof is not on top"


@pytest.mark.parametrize(
    ("pen", "box", "problem", "remark"),
    [
        (Pen(width_pixels=12, opacity=0.12), (0.5, 0.55, 0.6, 0.6), Hint.BLANK, Remark.INK_LEFT),
        (Pen(width_pixels=4), (0.5, 0.55, 0.15, 0.15), None, Remark.TINY),
        (Pen(), (0.8, 0.6, 0.6, 0.6), None, Remark.RUNS_OFF_EDGE),
    ],
)
def test_remarks_say_how_a_board_looks(scanner, sketches, pen, box, problem, remark):
    scene = Scene(3, plain=True)
    recognition = scanner.scan(scene.frame(draw(scene.face(None), sketches["house"], pen, box)))
    assert (recognition.problem, recognition.remarks) == (problem, (remark,))


def test_a_clean_board_is_blank_with_no_ink_left(scanner):
    recognition = scanner.scan(photograph(None, plain=True))
    assert (recognition.guesses, recognition.problem, recognition.remarks) == ((), Hint.BLANK, ())


def test_a_dark_room_is_too_dark(scanner, sketches):
    scene = Scene(0, plain=True)
    frame = scene.frame(scene.face(sketches["sun"]), replace(scene.pose, size=0.9), brightness=0.06)
    assert scanner.scan(frame).problem is Hint.TOO_DARK


def test_most_scribbles_get_no_idea(scanner):
    random = np.random.default_rng(1)
    recognitions = [scanner.scan(load_picture(image_file(scribbled(random), random))) for _ in range(20)]
    assert sum(recognition.guesses[0].certainty is Certainty.NO_IDEA for recognition in recognitions) >= 15


def test_words_narrow_the_guesses_and_take_synonyms(on_white):
    recognition = Scanner(Vocabulary(()).joined_by(["Bikes", "home", "cat"])).scan(on_white("house"))
    assert first(recognition) == "house"
    assert {guess.word for guess in recognition.guesses} == {"bicycle", "house", "cat"}


def test_an_unknown_word_is_named():
    with pytest.raises(Problem, match="never learnt unicorn"):
        Scanner(Vocabulary(("cat", "unicorn")))


@given(
    height=st.sampled_from([1, 2, 31, 90, 700]),
    width=st.sampled_from([1, 3, 40, 400]),
    seed=st.integers(0, 999),
)
def test_any_pixels_give_five_guesses_or_a_problem(scanner, height, width, seed):
    random = np.random.default_rng(seed)
    blocks = random.integers(0, 256, (*random.integers(1, 30, 2), 3), np.uint8)
    picture = cv2.resize(blocks, (width, height), interpolation=cv2.INTER_NEAREST)
    recognition = scanner.scan(
        cv2.threshold(picture[..., 0], 40, 255, cv2.THRESH_BINARY)[1] if seed % 2 else picture
    )
    assert len(recognition.guesses) == (0 if recognition.problem else 5)


def test_the_preview_outlines_the_board_beside_the_ink(scanner, sketches):
    sheet = side_by_side(photograph(sketches["sun"], plain=True), scanner)
    camera, ink = sheet[:360, :640], sheet[:360, 640:-360]
    assert (camera == (0, 255, 0)).all(axis=2).sum() > 500
    assert first(scanner.scan(np.ascontiguousarray(ink))) == "sun"


def test_most_real_drawings_are_named(scanner, shared_data):
    drawings = read_drawings([shared_data / "drawings" / "quickdraw-valid.ndjson.gz"])[::40]
    random = np.random.default_rng(0)
    recognitions = [scanner.scan(load_picture(image_file(drawing.strokes, random))) for drawing in drawings]
    assert right(recognitions, [drawing.word for drawing in drawings]) >= 0.7


@pytest.mark.parametrize("seed", [200024, 200052, 200109, 200126, 200164, 900056, 900065])
def test_noise_in_shadow_and_things_on_the_table_are_not_ink(scanner, seed):
    assert scanner.scan(photograph(None, seed)).problem is Hint.BLANK
