import json
import shutil
import sys
from pathlib import Path

import pytest

from assistant.dialogue.modes.catalogue import MODES
from assistant.storage.memory import load_memory
from assistant.storage.settings import load_settings
from assistant.storage.taught import TaughtWords
from tests.assistant.cli.program import TOKENS, drawing_of, play, run, start, state

THREE = ("--players", "Ana,Ben,Cy")
SAVED = Path(__file__).parent / "saved"


def until(process, wanted):
    for text in process.stdout:
        if wanted in (line := json.loads(text))["say"]:
            return line
    raise AssertionError(f"it never said {wanted!r}")


def test_an_acknowledged_move_survives_a_kill_and_a_second_host_is_kept_out():
    with start(*THREE) as host:
        host.stdin.write("start timer\n/wait 60\nplus on Ben\n")
        until(host, "Plus on Ben")
        second = run("--typed", "--resume")
        host.kill()
    assert (second.returncode, "Another sketchhost" in second.stderr) == (1, True)
    assert play("--resume", typed=["where are the tokens"])[-1]["say"] == "Ana has plus on Ben."


def test_the_next_start_offers_the_game_and_its_timer_waits_to_be_asked():
    play(*THREE, typed=["move Ben forward two", "start timer", "/wait 10"])
    lines = play(typed=["yes", "/wait 100"])
    assert "unfinished game of Versus" in lines[0]["say"]
    assert state(lines[-1]) == {
        "phase": "drawing",
        "round": 1,
        "scores": {"Ana": 0, "Ben": 2, "Cy": 0},
        "winner": None,
    }
    assert play("--resume", typed=["start timer", "/wait 30"])[-1]["phase"] == "tokens"
    assert "Same three as last time?" in play(typed=["no"])[-1]["say"]


def test_damage_is_reported_the_file_is_kept_and_the_good_part_can_be_played(home):
    play(*THREE, typed=["start timer", "/wait 60", *TOKENS])
    path = home / "games" / "game-0001.jsonl"
    path.write_bytes(
        damaged := path.read_bytes().replace(b'"by": "Cy", "token": "plus"', b'"by": "Cy", "token": "minus"')
    )
    refused = run("--typed", "--resume")
    assert (refused.returncode, "damaged at line 9" in refused.stderr) == (1, True)
    assert play("--resume")[-1]["phase"] == "tokens"
    assert path.read_bytes() == damaged


@pytest.mark.skipif(sys.platform != "linux", reason="changes another process's file size limit")
def test_a_full_disk_is_announced_play_goes_on_and_nothing_is_lost_once_there_is_room(home):
    import resource

    with start(*THREE) as host:
        until(host, "Round 1")
        room = (home / "games" / "game-0001.jsonl").stat().st_size + 20
        resource.prlimit(host.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
        host.stdin.write("move Ben forward two\nmove Cy forward one\n")
        until(host, "can't save the game")
        until(host, "Cy is now on 1")
        resource.prlimit(host.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
        host.stdin.write("score\n")
        until(host, "can save again")
        host.kill()
    assert play("--resume")[-1]["scores"] == {"Ana": 0, "Ben": 2, "Cy": 1}


@pytest.mark.parametrize("mode", MODES)
def test_a_home_saved_in_format_1_opens_whole(mode, home):
    """These files are never rewritten: every later version must open them as they are."""
    shutil.copytree(SAVED / "format-1" / "home", home)
    (home / "games").mkdir()
    shutil.copy(SAVED / "format-1" / f"{mode}.jsonl", home / "games" / "game-0001.jsonl")
    done = run("--typed", "--json", "--resume")
    assert str(home) not in done.stderr
    assert (load_settings(home).stretch_for("Ana"), load_memory(home).best_scores) == (
        2,
        {"coop: ana, ben": 7},
    )
    expected = json.loads((SAVED / "format-1" / "states.json").read_text())[mode]
    assert state(json.loads(done.stdout.splitlines()[-1])) == expected


def test_a_game_in_format_1_whose_players_changed_can_be_corrected_and_its_leaver_can_come_back(home):
    """In round 2, after a move by hand, a join, a leave and a rename."""
    shutil.copytree(SAVED / "format-1" / "changed-table", home)
    assert play("--resume")[-1]["scores"] == {"Mia": 1, "Ben": 0, "Dee": 0}
    play("--resume", typed=["Ben's board was actually wrong", "Cy wants to play", "yes", "change Mia to Ana"])
    last = play("--resume", typed=["where are the tokens"])[-1]
    assert (last["say"], last["scores"]) == ("Ben has plus on Dee.", {"Ana": 0, "Ben": 0, "Dee": 0, "Cy": 5})
    assert [path.name for path in home.rglob("*.jsonl")] == ["game-0001.jsonl"]


def test_a_home_that_remembers_a_misspelt_clue_guesses_the_word_itself(home, tmp_path):
    """Its taught words hold "snoman", with a drawing of a snowman."""
    shutil.copytree(SAVED / "format-1" / "changed-table", home)
    (home / "settings.toml").write_text("light = true")
    typed = ["start timer", "/wait 60", *TOKENS, f"/show {drawing_of('snowman', tmp_path)}"]
    assert "snowman" in play(*THREE, typed=typed)[-1]["say"]


def test_undo_takes_back_a_remembered_clue_and_its_drawing(home, tmp_path):
    typed = ["start timer", "/wait 60", *TOKENS, f"/show {drawing_of('house', tmp_path)}"]
    home.mkdir()
    (home / "settings.toml").write_text("light = true")
    play(*THREE, typed=[*typed, "no it was a kitemobile", "yes"])
    assert [each.word for each in TaughtWords(home).load()] == ["kitemobile"]
    play("--resume", typed=["undo"])
    assert [path.name for path in (home / "taught").iterdir()] == ["words.json"]


def test_a_start_with_no_move_does_not_bury_the_game_before_it():
    play(*THREE, typed=["move Ben forward two"])
    play(*THREE)
    assert play("--resume")[-1]["scores"]["Ben"] == 2
