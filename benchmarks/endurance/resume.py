"""Times resuming a journal ten times the usual length, beside only parsing its JSON.

python -m benchmarks.endurance.resume
"""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

from assistant.storage.journal import Journal
from benchmarks.endurance.kills import PROGRAM
from benchmarks.endurance.typed_games import STARTS, board_in, round_of

# A game to 18 takes about ten.
ROUNDS = 100


def best_seconds(act: Callable[[], object]) -> float:
    times = []
    for _ in range(5):
        began = time.perf_counter()
        act()
        times.append(time.perf_counter() - began)
    return min(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        home, chance = Path(name), Random(1)
        board = board_in(home)
        typed = "\n".join(text for _ in range(ROUNDS) for text in round_of("versus", board, chance))

        def run(*arguments: str, text: str = "") -> str:
            environment = {**os.environ, "SKETCHHOST_HOME": name}
            return subprocess.check_output([*PROGRAM, *arguments], input=text, text=True, env=environment)

        def resume() -> None:
            journal = Journal(home)
            journal.resume()
            journal.close()

        rounds = json.loads(run(*STARTS["versus"], "--spaces", "200", text=typed).splitlines()[-1])["round"]
        lines = (home / "games" / "game-0001.jsonl").read_bytes().splitlines()
        print(f"{rounds} rounds, {len(lines)} entries")
        print(f"parsing alone      {best_seconds(lambda: list(map(json.loads, lines))):.3f} s")
        print(f"replay             {best_seconds(resume):.3f} s")
        print(f"the whole program  {best_seconds(lambda: run('--resume')):.3f} s")


if __name__ == "__main__":
    main()
