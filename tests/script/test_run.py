"""script/run in a small checkout whose environment only records what it is asked to install."""

import ctypes.util
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

PYTHON = """#!/bin/sh
[ "$1" = -m ] || exit 0
cat >/dev/null
echo "pip chatter"
echo "$*" >>installs
sleep 0.2
[ ! -e offline ]
"""
PROGRAM = '#!/bin/sh\npwd -P\nprintf "<%s>" "$@"\ncat\nexit 7\n'


@pytest.fixture
def checkout(tmp_path):
    if not (shutil.which("espeak-ng") and ctypes.util.find_library("portaudio")):
        pytest.skip("script/run would install system packages")
    root = tmp_path / "game night"
    shutil.copytree(Path(__file__).parents[2] / "script", root / "script")
    (root / "pyproject.toml").write_text("first")
    (root / ".venv/bin").mkdir(parents=True)
    for name, text in ("python", PYTHON), ("sketchhost", PROGRAM):
        (root / ".venv/bin" / name).write_text(text)
        (root / ".venv/bin" / name).chmod(0o755)
    return root


def run(checkout, *arguments):
    command = [checkout / "script/run", *arguments]
    return subprocess.run(command, input="typed", capture_output=True, text=True, cwd=checkout.parent)


def installs(checkout):
    calls = (checkout / "installs").read_text().splitlines()
    return [call.split()[-1] for call in calls if "compileall" not in call]


def test_the_program_gets_the_callers_folder_arguments_and_streams_even_on_a_first_start(checkout):
    first, second = (run(checkout, "guess", "my cat.png") for _ in range(2))
    assert first.stdout == second.stdout == f"{checkout.parent.resolve()}\n<guess><my cat.png>typed"
    assert first.returncode == second.returncode == 7
    assert "pip chatter" in first.stderr
    assert second.stderr == ""


def test_packages_are_installed_once_for_each_change_and_extra(checkout, monkeypatch):
    with ThreadPoolExecutor() as pool:
        assert [done.returncode for done in pool.map(run, [checkout] * 2)] == [7, 7]
    (checkout / "pyproject.toml").write_text("second")
    run(checkout, "setup", "--voice", "piper")
    assert installs(checkout) == [".", "."]
    (checkout / "uname").write_text("#!/bin/sh\necho Darwin\n")
    (checkout / "uname").chmod(0o755)
    monkeypatch.setenv("PATH", str(checkout), prepend=":")
    for _ in range(2):
        run(checkout, "setup", "--voice", "piper")
    assert installs(checkout) == [".", ".", ".[piper]"]


def test_a_failed_install_is_said_and_tried_again(checkout):
    (checkout / "offline").touch()
    failed = run(checkout)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert failed.stderr.splitlines()[-1].startswith("Can't install the Python packages")
    (checkout / "offline").unlink()
    assert run(checkout).returncode == 7
