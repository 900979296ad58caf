"""script/run in a small checkout whose environment only records what it is asked to install."""

import ctypes.util
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

PYTHON = """#!/bin/sh
[ "$1" = -m ] || exit 0
cat >/dev/null
echo "pip chatter"
echo "$*" >>installs
sleep 0.2
! cat refusal >&2 2>/dev/null
"""
SYSTEM_PYTHON = """#!/bin/sh
[ "$1" != -c ] || exec "{real}" -S -c "import sys; sys.version_info = (3, {minor}); $2"
echo "set up by 3.{minor}"
"""
NO_VERSION = "ERROR: No matching distribution found for onnxruntime>=1.20"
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


@pytest.mark.parametrize(
    ("refusal", "cause"),
    [
        (
            f"WARNING: Retrying after connection broken by 'NewConnectionError'\n{NO_VERSION}",
            "Check the connection",
        ),
        (NO_VERSION, "onnxruntime is not made for Python 3."),
        ("ERROR: [Errno 28] No space left on device", "the disk is full"),
    ],
)
def test_a_failed_install_names_its_cause_and_is_tried_again(checkout, refusal, cause):
    (checkout / "refusal").write_text(refusal + "\n")
    failed = run(checkout)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert cause in failed.stderr.splitlines()[-1]
    (checkout / "refusal").unlink()
    assert run(checkout).returncode == 7


@pytest.mark.parametrize(
    ("installed", "chosen"),
    [({"python3": 15, "python3.12": 12}, 12), ({"python3": 15, "python3.14": 14}, 14), ({"python3": 15}, 15)],
)
def test_a_python_that_has_the_packages_is_preferred_to_a_newer_one(checkout, monkeypatch, installed, chosen):
    for name in ("python", "python3", "python3.11", "python3.12", "python3.13", "python3.14"):
        (checkout / name).write_text(SYSTEM_PYTHON.format(real=sys.executable, minor=installed.get(name, 9)))
        (checkout / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(checkout), prepend=":")
    assert run(checkout).stderr == f"set up by 3.{chosen}\n"
