"""Random but legal typed games of every mode, for the benchmarks that kill and resume them."""

from pathlib import Path
from random import Random

import cv2

from assistant.coop.recipes import picture, recipes

STARTS = {
    "versus": ["--players", "Ana,Ben,Cy", "--challenges"],
    "free": ["--mode", "free", "--players", "Ana,Ben,Cy"],
    "coop": ["--mode", "coop", "--players", "Ana,Ben"],
    "practice": ["--mode", "practice", "--players", "Ana"],
    "classic": ["--teams", "Owls=Ana,Ben;Foxes=Cy,Dee"],
}
PLAYERS = ("Ana", "Ben", "Cy")


def board_in(folder: Path) -> Path:
    path = folder / "board.png"
    cv2.imwrite(str(path), picture(recipes()["house"], seed=1))
    return path


def round_of(mode: str, board: Path, chance: Random) -> list[str]:
    def verdict() -> list[str]:
        return [f"/show {board}", chance.choice(["yes", "no"])]

    if mode == "coop":
        return ["start timer", "done", *verdict()]
    if mode == "practice":
        return ["start timer", "/wait 30"]
    if mode == "classic":
        return ["category action", "start timer", chance.choice(["Owls got it", "Foxes got it"]), "/wait 70"]
    tokens = [
        f"{name} places {token} on {chance.choice([other for other in PLAYERS if other != name])}"
        for name in PLAYERS
        for token in ("plus", "minus")
    ]
    drawing = ["done"] if mode == "free" else ["start timer", "/wait 30"]
    return [*drawing, *tokens[:2], "undo", *tokens[1:], *verdict(), *verdict(), *verdict()]
