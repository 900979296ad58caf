"""Runs the demo in two clean environments: one installed from a wheel, one from the git address.

python -m benchmarks.endurance.install
"""

import json
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


def winner_after_installing(source: str, folder: Path) -> str | None:
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([programs / "python", "-m", "pip", "install", "--quiet", source], check=True, cwd=folder)
    said = subprocess.check_output(
        [programs / "sketchhost", "demo", "--json"], cwd=folder, stderr=subprocess.DEVNULL
    )
    winner: str | None = json.loads(said.splitlines()[-1])["winner"]
    return winner


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        wheel = next(WheelBuilder(str(ROOT)).build(directory=name, versions=["standard"]))
        sources = {"wheel": wheel, "git": f"git+{ROOT.as_uri()}"}
        winners = {
            kind: winner_after_installing(source, Path(name, kind)) for kind, source in sources.items()
        }
    for kind, winner in winners.items():
        print(f"{kind}: the demo's winner is {winner}")
    sys.exit(not all(winners.values()))


if __name__ == "__main__":
    main()
