"""What the commands download, and when. They have a cache of their own, and a server that refuses."""

import os
import shutil
import subprocess

import pytest

from models.cache import cache_folder
from models.siglip.files import Tower, tower_model
from tests.assistant.cli.program import PROGRAM, drawing_of, run

REAL_CACHE = cache_folder()
TYPED = ("--typed", "--players", "Ana,Ben,Cy")


@pytest.fixture
def server(model_server):
    model_server.refusals = [429] * 100
    return model_server


@pytest.fixture
def second_look(server):
    """A copy of the real one."""
    model = tower_model(Tower.PICTURES)
    if not (REAL_CACHE / model.folder_name).is_dir():
        pytest.skip("needs the second look: run script/run setup")
    return shutil.copytree(REAL_CACHE / model.folder_name, model.folder)


@pytest.fixture
def rare_deck(tmp_path):
    (tmp_path / "deck.txt").write_text("cat\nhouse\ntree\nquokka smoothie\n")
    return tmp_path / "deck.txt"


def test_only_the_first_try_at_the_second_look_is_waited_for(server):
    first, second = (run(*TYPED) for _ in range(2))
    assert "too many requests" in first.stderr and first.returncode == 0
    assert "carries on meanwhile" in second.stderr and "Downloading" not in second.stderr


def test_with_nobody_to_ask_a_rare_word_downloads_nothing(server, second_look, rare_deck):
    done = run(*TYPED, "--deck", rare_deck)
    assert "1.1 GB" in done.stderr and "setup --new-words" in done.stderr and done.returncode == 0
    assert not server.paths


@pytest.mark.parametrize(("answer", "downloads"), [(b"\n", False), (b"y\n", True)])
def test_at_a_terminal_the_download_for_a_rare_word_is_asked_about(
    server, second_look, rare_deck, tmp_path, answer, downloads
):
    keyboard, terminal = pytest.importorskip("pty").openpty()
    os.write(keyboard, answer)
    command = [*PROGRAM, "guess", "--words", rare_deck, drawing_of("house", tmp_path)]
    subprocess.run(command, stdin=terminal, stderr=terminal, stdout=subprocess.DEVNULL, check=True)
    assert b"1.1 GB. Download it now?" in os.read(keyboard, 10_000)
    assert bool(server.paths) is downloads


def test_a_damaged_model_is_named_and_the_drawing_is_still_guessed(second_look, tmp_path):
    with (second_look / "tower.onnx").open("r+b") as file:
        file.write(bytes(1000))
    done = run("guess", drawing_of("house", tmp_path))
    assert "The model for the second look is damaged" in done.stderr
    assert ": house" in done.stdout
