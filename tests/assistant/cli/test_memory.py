"""What one evening's program remembers of another's."""

from tests.assistant.cli.program import TOKENS, drawing_of, play

PLAYERS = ("--players", "Ana,Ben,Cy")


def test_a_finished_game_is_remembered_and_can_go_on_the_fridge(tmp_path, home):
    assert "Cy" not in play(*PLAYERS, typed=["who won last time"])[-1]["say"]
    show = f"/show {drawing_of('house', tmp_path)}"
    round_one = ["start timer", "/wait 60", *TOKENS, show, "yes", show, "no", show, "yes"]
    first = play(*PLAYERS, "--spaces=4", typed=[*round_one, "save this game for the fridge"])
    assert first[-1]["winner"] == "Cy"
    assert "fridge" in first[-1]["say"]
    assert sorted(path.suffix for path in (home / "keepsakes").iterdir()) == [".pdf", ".png"]

    *_, last_time, head_to_head = play(*PLAYERS, typed=["who won last time", "how often has Cy beaten Ana"])
    assert "Cy" in last_time["say"]
    assert "Cy" in head_to_head["say"] and "Ana" in head_to_head["say"]
