"""Kills the host at random moments, and checks that each game resumes with every acknowledged move.

python -m benchmarks.endurance.kills [--kills 200]

Each game is also played to its end undisturbed. A killed game passes if its journal is a beginning of that
game's, and resuming it gives a state no earlier than the last one that the host had announced.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from benchmarks.endurance.typed_games import STARTS, board_in, round_of

PROGRAM = [sys.executable, "-P", "-m", "assistant", "--typed", "--json"]
ROUNDS = 4
GAMES_PER_MODE = 2
LONGEST_DELAY_SECONDS = 0.01
# An unknown slash command changes no game, and its answer marks the end of the command before.
MARK, ANSWER_TO_MARK = "/mark", "/show PATH"


def start(home: Path, arguments: list[str]) -> subprocess.Popen[str]:
    environment = {**os.environ, "SKETCHHOST_HOME": str(home)}
    return subprocess.Popen(
        [*PROGRAM, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment
    )


def journal_in(home: Path) -> bytes:
    return (home / "games" / "game-0001.jsonl").read_bytes()


def state_in(line: str) -> dict[str, object]:
    return {key: value for key, value in json.loads(line).items() if key != "say"}


def marked(typed: list[str]) -> list[tuple[str, str]]:
    """Both games get the same marks, since every answer moves the host's choice of wording on."""
    return [(text, MARK) for text in ["", *typed]]


def undisturbed(home: Path, arguments: list[str], typed: list[str]) -> tuple[list[str], list[int]]:
    """What is said, and for each line how long the journal had become by the end of that command."""
    said, lengths = [], []
    with start(home, arguments) as host:
        for text, mark in marked(typed):
            print(text, mark, sep="\n", file=host.stdin, flush=True)
            answer = list(
                iter(lambda: "" if ANSWER_TO_MARK in (line := host.stdout.readline()) else line, "")
            )
            said += answer
            # One /wait is many events, and only its last line is sure to come after all of their moves.
            earlier = lengths[-1:] * (len(answer) - 1) if text.startswith("/wait") else []
            lengths += earlier + [len(journal_in(home))] * (len(answer) - len(earlier))
    return said, lengths


def killed(home: Path, arguments: list[str], typed: list[str], lines: int, chance: Random) -> int:
    """Returns how many lines the host got out."""
    with start(home, arguments) as host:
        print(*map("\n".join, marked(typed)), sep="\n", file=host.stdin, flush=True)
        said = (line for line in host.stdout if ANSWER_TO_MARK not in line)
        for _ in range(lines):
            next(said)
        time.sleep(chance.random() * LONGEST_DELAY_SECONDS)
        host.kill()
        return lines + sum(line.endswith("\n") for line in said)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills, chance = parser.parse_args().kills, Random(1)
    lost = stuck = 0
    with tempfile.TemporaryDirectory() as name:
        folder, games = Path(name), []
        for seed, mode in enumerate([*STARTS] * GAMES_PER_MODE):
            typed = [text for _ in range(ROUNDS) for text in round_of(mode, board_in(folder), chance)]
            arguments, home = [*STARTS[mode], "--seed", str(seed)], folder / f"whole-{seed}"
            games.append((arguments, typed, *undisturbed(home, arguments, typed), journal_in(home)))
        for number in range(kills):
            arguments, typed, said, lengths, whole = games[number % len(games)]
            home = folder / f"killed-{number}"
            last = killed(home, arguments, typed, chance.randrange(1, len(said)), chance) - 1
            journal = journal_in(home)
            lost += not whole.startswith(journal) or len(journal) < lengths[last]
            with start(home, ["--resume"]) as host:
                resumed = host.communicate("")[0].splitlines()
            stuck += host.returncode != 0 or state_in(resumed[-1]) not in map(state_in, said[last:])
    print(f"{kills} kills: {lost} lost an acknowledged move, {stuck} did not resume where they stood")
    sys.exit(bool(lost or stuck))


if __name__ == "__main__":
    main()
