from itertools import groupby

import cv2
import numpy as np
import pytest

from tests.assistant.cli.program import TOKENS, drawing_of, play, run, state

THREE = ("--players", "Ana,Ben,Cy")


@pytest.fixture
def show(tmp_path):
    folder = tmp_path / "dessins d'été"
    folder.mkdir()
    return f"/show {drawing_of('house', folder)}"


def phases(lines):
    return [phase for phase, _ in groupby(line["phase"] for line in lines)]


def test_a_typed_round_of_versus_passes_through_every_phase(show):
    lines = play(*THREE, typed=["start timer", "/wait 60", *TOKENS, show, "yes", show, "no", show, "yes"])
    assert phases(lines) == ["ready", "drawing", "tokens", *["scanning", "verdict"] * 3, "ready"]
    assert state(lines[-1]) == {
        "phase": "ready",
        "round": 2,
        "scores": {"Ana": 1, "Ben": 1, "Cy": 4},
        "winner": None,
    }
    assert any("a house" in line["say"].lower() for line in lines)


def test_free_play_ends_in_a_tie_break(show):
    first_round = ["done", *TOKENS, show, "yes", show, "no", show, "no"]
    race = ["start timer", "Cy is done", "Ben is done", "/wait 60", show, "no", show, "yes"]
    lines = play("--mode", "free", "--spaces", "2", *THREE, typed=first_round + race)
    assert phases(lines)[-2:] == ["tiebreak", "over"]
    assert lines[-1]["winner"] == "Ben"


def test_accessible_mode_shows_boards_first_and_is_remembered(show):
    lines = play(
        *THREE, "--accessible", typed=["start timer", "/wait 60", *[show] * 3, *TOKENS, "yes", "no", "yes"]
    )
    assert phases(lines) == ["ready", "drawing", "showing", "tokens", "verdict", "ready"]
    assert not any("house" in line["say"] for line in lines if line["phase"] in ("showing", "tokens"))
    assert any("building" in line["say"] for line in lines)
    assert play(*THREE, typed=["start timer", "/wait 60"])[-1]["phase"] == "showing"


def test_a_blank_missing_or_broken_board_changes_nothing(tmp_path):
    cv2.imwrite(str(tmp_path / "blank.png"), np.full((400, 400), 255, np.uint8))
    (tmp_path / "broken.png").write_bytes(b"\x89PNG\r\n\x1a\nnot really")
    shows = [f"/show {tmp_path / name}" for name in ("blank.png", "broken.png", "missing.png", "")]
    lines = play("--mode", "coop", "--players", "Ana,Ben", typed=["start timer", "done", *shows, "/show"])
    assert phases(lines) == ["ready", "drawing", "scanning"]
    assert [
        "blank" in lines[-5]["say"],
        "broken.png" in lines[-4]["say"],
        "missing.png" in lines[-3]["say"],
    ] == [True] * 3


def test_any_bytes_on_standard_input_get_an_answer():
    typed = (
        b"\xff\xfe\x00\x1b[2J\n"
        + b"la " * 400_000
        + b"\n/wait soon\n/wait nan\n/dance\n{0.__class__}\r\nstart timer"
    )
    lines = play(*THREE, typed=typed)
    assert any("too long" in line["say"] for line in lines)
    assert lines[-1]["phase"] == "drawing"


def test_a_line_too_long_to_understand_is_told_the_limit():
    lines = play(*THREE, typed=b"a" * 2_000 + b"\r\n" + b"a" * 2_001)
    assert ["2,000 characters" in line["say"] for line in lines[-2:]] == [False, True]


def test_names_stay_text():
    names = ["{name}", "<b>Bo</b>", "小明 [[h@loU]]"]
    assert list(play("--players", ",".join(names))[0]["scores"]) == names


def test_the_same_seed_gives_the_same_game():
    typed = ["we'll keep score", *["start timer", "/wait 60", "skip Ana", "skip Ben", "skip Cy"] * 6]
    games = [play(*THREE, "--challenges", "--seed", seed, typed=typed) for seed in ("7", "7", "8")]
    assert games[0] == games[1] != games[2]


def test_a_table_of_its_own_words_is_dealt_them_and_told_which_are_unknown(tmp_path, home):
    home.mkdir()
    (home / "settings.toml").write_text("light = true")
    (tmp_path / "words.txt").write_text("Bike\ngondola lift\n")
    done = run("--typed", "--mode", "practice", "--players", "Ana", "--deck", tmp_path / "words.txt")
    assert "Your word is bicycle" in done.stdout
    assert "gondola lift" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players", "Ana,Ben,ana"], "two players called ana"),
        (["--players", "Ana,,Cy"], "needs a letter"),
        (["--players", "Ana,Ben"], "--mode coop"),
        (["--players", "A,B,C,D,E,F,G,H,I"], "The most is 8"),
        (["--players", "Ana,Ben," + "y" * 41], "40 characters"),
        (["--teams", "Owls"], "Write --teams as"),
        (["--teams", "Owls=Ana,Ben;Foxes=Ben,Cy"], "two players called Ben"),
        (["--resume"], "no saved game"),
        (["--spaces", "0"], "--spaces"),
        (["--wake", "!"], "wake word"),
        (["--mode", "coop", "--deck", "nowhere.csv"], "nowhere.csv"),
    ],
)
def test_a_refused_start_says_why_in_one_line(arguments, cause, home):
    done = run("--typed", "--json", *arguments)
    assert done.returncode in (1, 2)
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)
    assert cause in done.stderr
    assert not list(home.rglob("*.jsonl"))
