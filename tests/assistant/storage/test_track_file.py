import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.decks import Category
from assistant.game.classic.track import Square
from assistant.storage.track_file import read_track
from models.errors import Problem


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("tracks") / "board.txt"

    def read(text):
        path.write_text(text, encoding="utf-16")
        return read_track(path)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "# The attic's set\nyellow\nblue, All Play\nWild\n\norange\nred\n",
        "Start\nBlue (all-play)\nwild\nAction\nFinish: red",
        "yellow, blue all play, wild, orange, red finish",
        "Square;Colour;Kind\n0;Yellow;start\n1;Blue;All Play\n2;;Wild\n3;Orange;\n4;Red;Finish",
        "1. yellow\n2. All Play, blue\n3. wild\n4. orange\n5. pop culture",
    ],
)
def test_a_board_reads_the_same_however_it_is_written(read, text):
    assert read(text) == (
        Square(Category.OBJECT),
        Square(Category.PERSON, all_play=True),
        Square(None),
        Square(Category.ACTION),
        Square(Category.POP_CULTURE, all_play=True),
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("yellow\npink\nred", 'line 2: "pink" is not a square'),
        ("yellow\nAll Play\nred", "line 2: this square has no colour"),
        ("yellow\nfinish\nred", "line 3: Finish was on line 2"),
        ("yellow", "at least a Start and a Finish"),
        ("red\n" * 501, "line 501: .*limit of 500"),
    ],
)
def test_a_faulty_board_is_refused_with_its_line(read, text, message):
    with pytest.raises(Problem, match=message):
        read(text)


@given(st.lists(st.sampled_from(["red", "wild", "all play", "finish", "start", ",", "\n", " ", "3", '"'])))
def test_any_board_that_reads_ends_in_an_all_play(read, pieces):
    try:
        track = read("".join(pieces))
    except Problem:
        return
    assert len(track) > 1
    assert track[-1].all_play
