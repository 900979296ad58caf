"""Simulated videos: one scan for one insertion, none for anything else, and aiming by the hints alone."""

import argparse
from collections import Counter
from dataclasses import replace
from itertools import chain

import cv2
import numpy as np

from benchmarks.data import shared_data
from models.sketch.drawings import read_drawings
from vision.results import Hint, Hinted, Scanned, Want
from vision.scanner import Scanner
from vision.simulated import videos
from vision.simulated.scenes import Pose, Scene
from vision.watcher import Watcher

PIXELS = (960, 540)
DISTRACTIONS = (videos.hand_reaches_in, videos.somebody_passes, videos.light_changes)
# A player who faces the camera moves the board to the frame's right when told "left".
MOVES = {Hint.LEFT: (1, 0), Hint.RIGHT: (-1, 0), Hint.UP: (0, -1), Hint.DOWN: (0, 1)}


def episodes(scene, first, second, distraction):
    """(name, scans expected, frames) for one evening at one table."""
    yield (
        "empty holder",
        0,
        chain(videos.still(scene, None, 1), distraction(scene, None), videos.still(scene, None, 0.7)),
    )
    yield "insertion", 1, chain(videos.slide(scene, first), videos.still(scene, first, 1.2))
    yield "board left in", 0, chain(distraction(scene, first), videos.still(scene, first, 0.7))
    yield "swap", 1, chain(videos.still(scene, second, 1.2), videos.slide(scene, second, inward=False))
    yield "same board again", 1, chain(videos.still(scene, None, 0.6), videos.insertion(scene, second, 1.2))


def play_evening(scanner, seed, sketches):
    scene, watcher, frames = Scene(seed, pixels=PIXELS), Watcher(scanner), 0
    watcher.want(Want.BOARD)
    for name, expected, video in episodes(scene, *map(scene.face, sketches), DISTRACTIONS[seed % 3]):
        sights = []
        for frame in video:
            frames += 1
            sights += watcher.feed(frame, frames / videos.FRAMES_PER_SECOND)
        yield name, sum(isinstance(sight, Scanned) for sight in sights) == expected, sights


def hints_needed(scanner, seed, sketch, most=5):
    """The player starts with the board's middle anywhere in the frame, and moves only roughly as told."""
    random, scene, watcher = np.random.default_rng(seed), Scene(seed, pixels=PIXELS), Watcher(scanner)
    scene.troubles -= {"holder"}
    face, hints, quiet = scene.face(sketch), [], 0
    pose = Pose(*random.uniform((0.05, 0.05, 0.2, -10), (0.95, 0.95, 1.2, 10)))
    frame = scene.frame(face, pose)
    watcher.want(Want.HELD_BOARD)
    watcher.feed(scene.frame(None), 0)
    for tick in range(1, 1000):
        quiet += 1
        for sight in watcher.feed(frame, tick / 4):
            if isinstance(sight, Scanned):
                return True, hints
            if isinstance(sight, Hinted):
                hints.append(sight.hint)
                pose, quiet = follow(pose, sight, random, scene), 0
                frame = scene.frame(face, pose)
        if len(hints) > most or quiet > 30:
            break
    return False, hints


def follow(pose, hinted, random, scene):
    effort = random.uniform(0.6, 1.4) * (2 if hinted.far else 1)
    if hinted.hint in MOVES:
        across, down = np.array(MOVES[hinted.hint]) * 0.15 * effort + random.normal(0, 0.015, 2)
        return replace(pose, x=pose.x + across, y=pose.y + down)
    if hinted.hint in (Hint.CLOSER, Hint.FARTHER):
        # Nearer things are bigger, and further from the middle.
        zoom = 1.3 ** (effort if hinted.hint is Hint.CLOSER else -effort)
        return replace(
            pose, x=0.5 + (pose.x - 0.5) * zoom, y=0.5 + (pose.y - 0.5) * zoom, size=pose.size * zoom
        )
    scene.troubles -= {
        "glare" if hinted.hint is Hint.GLARE else "fingers" if hinted.hint is Hint.COVERED else ""
    }
    return pose


def measure(evenings=100, starts=200, first_seed=600_000):
    drawings = read_drawings([shared_data() / "drawings" / "quickdraw-valid.ndjson.gz"])
    random, scanner = np.random.default_rng(first_seed), Scanner()
    sketches = [drawings[index].strokes for index in random.permutation(len(drawings))]
    right = Counter()
    for n in range(evenings):
        right.update(
            {
                name: int(ok)
                for name, ok, _ in play_evening(scanner, first_seed + n, sketches[2 * n : 2 * n + 2])
            }
        )
    if evenings:
        parts = ", ".join(f"{name} {count}" for name, count in right.items())
        print(f"Simulated videos with the right number of scans: {right.total() / (5 * evenings):.1%}")
        print(f"  of {evenings} each: {parts}")
    if starts:
        results = [hints_needed(scanner, first_seed + n, sketches[-1 - n]) for n in range(starts)]
        needed = [len(hints) for scanned, hints in results if scanned]
        print(f"Simulated aiming, scanned within 5 hints: {len(needed) / starts:.1%} of {starts} starts")
        print(f"  {np.mean(needed):.1f} hints on average")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=100)
    parser.add_argument("--starts", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=600_000)
    cv2.setNumThreads(1)
    measure(**vars(parser.parse_args()))
