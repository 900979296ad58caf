import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from assistant.web import limits
from assistant.web.ink import GAMES_KEPT, Ink, as_png, visible
from assistant.web.limits import Refused


def line(name, *points, kind="line", colour="#000000"):
    return {"id": name, "kind": kind, "colour": colour, "width": 9, "points": list(points)}


def test_undo_takes_back_a_whole_stroke_or_a_wipe():
    first, second = [line("a", 1, 1), line("b", 1, 1, 9, 9, kind="more")], [line("c", 5, 5)]
    undo, clear = {"kind": "undo"}, {"kind": "clear"}
    assert visible([*first, *second, undo]) == first
    assert visible([*first, undo, undo]) == []
    assert visible([*first, clear, *second]) == second
    assert visible([*first, clear, undo]) == first


def test_the_picture_has_each_colour_and_a_dot_for_a_tap():
    marks = [
        line("a", 10, 10, 90, 10, colour="#e0201b"),
        line("b", 50, 50),
        line("c", 90, 10, colour="#ffffff"),
    ]
    picture = np.asarray(Image.open(io.BytesIO(as_png(marks))))
    pixels = [picture[y, x].tolist() for x, y in ((40, 10), (50, 50), (90, 10))]
    assert pixels == [[224, 32, 27], [0, 0, 0], [255, 255, 255]]


def test_ink_outlasts_the_host_and_a_line_that_was_cut_short(tmp_path):
    ink = Ink(tmp_path)
    ink.begin("game-0001")
    ink.add("Ana's", [line("a", 1, 1)])
    with (tmp_path / "game-0001.jsonl").open("a") as file:
        file.write('\n{"sheet": "Ana\'s", "mar' + "\n" + "[" * 100_000)
    ink.add("Ana's", [line("a", 1, 1), line("b", 2, 2)])
    ink.note_picture("Ana's", "picture")
    resumed = Ink(tmp_path)
    resumed.resume("game-0001")
    assert (resumed.marks("Ana's"), resumed.sheet_of("picture")) == (ink.marks("Ana's"), "Ana's")
    assert len(resumed.marks("Ana's")) == 2


def test_a_new_game_starts_blank_and_only_the_last_few_keep_their_ink(tmp_path):
    ink = Ink(tmp_path)
    for number in range(GAMES_KEPT + 2):
        ink.begin(f"game-{number:04}")
        assert ink.marks("Ana's") == []
        ink.add("Ana's", [line("a", 1, 1)])
    assert len(list(tmp_path.iterdir())) == GAMES_KEPT


def test_a_sheet_is_wiped_for_another_word_even_after_a_restart(tmp_path):
    ink, resumed = Ink(tmp_path), Ink(tmp_path)
    ink.begin("game-0001")
    ink.note_subject("Ana's", "cat")
    ink.add("Ana's", [line("a", 1, 1)])
    resumed.resume("game-0001")
    resumed.note_subject("Ana's", "cat")
    assert visible(resumed.marks("Ana's"))
    resumed.note_subject("Ana's", "dog")
    assert not visible(resumed.marks("Ana's"))


def test_a_sheet_has_a_limit_and_keeps_what_it_had():
    ink = Ink(None)
    ink.add("Ana's", [line("a", *[1, 1] * limits.POINTS_PER_SHEET)])
    with pytest.raises(Refused, match="more lines"):
        ink.add("Ana's", [line("b", 1, 1)])
    assert len(ink.marks("Ana's")) == 1


ODD = st.none() | st.booleans() | st.integers(-9, 10**12) | st.floats() | st.text(max_size=30)


@given(st.sampled_from(["id", "kind", "colour", "width", "points"]), ODD | st.lists(ODD, max_size=4))
def test_any_mark_is_refused_or_can_be_drawn(field, value):
    ink = Ink(None)
    try:
        ink.add("Ana's", [{**line("a", 1, 1), field: value}])
    except Refused:
        assert ink.marks("Ana's") == []
    else:
        assert as_png(ink.marks("Ana's")).startswith(b"\x89PNG")
