import numpy as np
import pytest

from vision.ink.extraction import read_picture, read_stored
from vision.simulated.scenes import Scene


def roof_is_on_top(ink):
    rows = np.flatnonzero(ink.any(axis=1))
    return ink[rows[5]].sum() < ink[rows[-3]].sum() / 2


@pytest.fixture(params=["scanner", "with_siglip"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("turns", range(4))
def test_paper_is_read_any_way_up_and_shown_upright(either, sketches, turns):
    scene = Scene(1, "paper", plain=True)
    frame = scene.frame(np.ascontiguousarray(np.rot90(scene.face(sketches["house"]), turns)))
    recognition = either.scan(frame)
    assert recognition.guesses[0].word == "house"
    assert roof_is_on_top(recognition.subject.picture.min(axis=2) < 128)


def test_a_drawing_with_no_way_up_is_left_as_it_is(either, on_white):
    for word in ("sun", "square", "ladder"):
        extraction = read_picture(on_white(word))
        assert either.guess(extraction).subject is extraction.subject


def test_a_logo_or_a_player_has_the_last_word(either, sketches, on_white):
    scene = Scene(2, "kit", plain=True)
    on_its_head = scene.frame(scene.face([-stroke for stroke in sketches["house"]]))
    for extraction in (read_picture(on_its_head), read_stored(np.rot90(on_white("house"), 2).copy())):
        assert either.guess(extraction).subject is extraction.subject
