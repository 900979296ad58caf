"""One demo proves that the wheel is whole, needs no network, stores no sound and mishears nothing."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from assistant.app.simulation import STUMBLE
from intents.engines import prepare_engine

ROOT = Path(__file__).parents[3]
PACKAGES = ("assistant", "intents", "vision", "models")
ONLY_LOOPBACK = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    with zipfile.ZipFile(
        next(WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"]))
    ) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def demo_from(site, folder, wrapper=()):
    prepare_engine("whisper")
    environment = {**os.environ, "PYTHONPATH": str(site), "TMPDIR": str(folder)}
    where = subprocess.check_output(
        [sys.executable, "-P", "-c", "import assistant; print(assistant.__file__)"],
        env=environment,
        text=True,
    )
    assert where.startswith(str(site))
    command = [*wrapper, sys.executable, "-P", "-m", "assistant", "demo", "--json", "--engine", "whisper"]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "(heard" in done.stderr and STUMBLE not in done.stderr, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_the_wheel_holds_every_file_of_the_packages(unpacked):
    files = [
        path
        for name in PACKAGES
        for path in (ROOT / name).rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    ]
    assert [path for path in files if not (unpacked / path.relative_to(ROOT)).is_file()] == []


def test_the_wheel_holds_the_game_alone(unpacked):
    assert {path.name for path in unpacked.iterdir() if path.suffix != ".dist-info"} == set(PACKAGES)
    needs_more = re.compile(r"^\s*(from|import) (torch|scipy|training|benchmarks|fixtures|tests)\b", re.M)
    assert [path for path in unpacked.rglob("*.py") if needs_more.search(path.read_text("utf-8"))] == []


def test_the_demo_reaches_a_winner_from_the_wheel_with_only_loopback(unpacked, tmp_path):
    isolated = bool(shutil.which("unshare")) and subprocess.run([*ONLY_LOOPBACK, "true"]).returncode == 0
    lines = demo_from(unpacked, tmp_path, ONLY_LOOPBACK if isolated else ())
    assert lines[-1]["winner"] in lines[-1]["scores"]
    assert [path for path in tmp_path.rglob("*") if path.is_file() and path.stat().st_size > 1000] == []
    if not isolated:
        pytest.skip(
            "the demo won, but this system can't make a network namespace to prove that it was offline"
        )
