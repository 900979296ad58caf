"""Things that happen in front of the camera, frame by frame."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

import cv2
import numpy as np

from models.errors import Problem
from models.sketch.normalise import Image
from vision.simulated.scenes import Pose, Scene

FRAMES_PER_SECOND = 10
_SLIDE_SECONDS = 0.5

Frames = Iterator[Image]


def _progress(seconds: float) -> list[float]:
    return [float(share) for share in np.linspace(0, 1, round(seconds * FRAMES_PER_SECOND))]


def still(scene: Scene, face: Image | None, seconds: float, pose: Pose | None = None) -> Frames:
    return (scene.frame(face, pose) for _ in _progress(seconds))


def slide(scene: Scene, face: Image, inward: bool = True) -> Frames:
    for share in _progress(_SLIDE_SECONDS):
        away = 1 - share if inward else share
        yield scene.frame(face, replace(scene.pose, y=scene.pose.y - 0.9 * away))


def insertion(scene: Scene, face: Image, hold_seconds: float = 1.5) -> Frames:
    return chain(slide(scene, face), still(scene, face, hold_seconds), slide(scene, face, inward=False))


def hand_reaches_in(scene: Scene, face: Image | None) -> Frames:
    """Films a hand that comes up from below, rests for a second, and leaves."""
    for share in _progress(2):
        yield scene.frame(face, hand=Pose(0.5, 0.55 + max(abs(share - 0.5) - 0.25, 0) * 3.5, 0.6, 15))


def somebody_passes(scene: Scene, face: Image | None) -> Frames:
    """Films somebody who pauses for most of a second in front of the holder."""
    for share in _progress(2):
        yield scene.frame(face, passer_by=0.5 + np.sign(share - 0.5) * max(abs(share - 0.5) - 0.2, 0) * 3)


def light_changes(scene: Scene, face: Image | None) -> Frames:
    return (scene.frame(face, brightness=level) for level in (0.55, 1.15, 1.0) for _ in _progress(0.8))


def timed(frames: Iterable[Image]) -> Iterator[tuple[Image, float]]:
    return ((frame, index / FRAMES_PER_SECOND) for index, frame in enumerate(frames))


def write_video(path: Path, frames: Iterable[tuple[Image, float]]) -> None:
    """Writes Motion JPEG, which every build of OpenCV writes: name the file .avi."""
    writer = cv2.VideoWriter()
    try:
        for frame, _ in frames:
            codec, size = cv2.VideoWriter.fourcc(*"MJPG"), (frame.shape[1], frame.shape[0])
            if not writer.isOpened() and not writer.open(str(path), codec, FRAMES_PER_SECOND, size):
                raise Problem(f"{path} can't be written.")
            writer.write(frame)
    finally:
        writer.release()
