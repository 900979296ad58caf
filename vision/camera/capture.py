"""A webcam, or a video file played in real time, read without pause so that the newest frame is fresh."""

import os
import sys
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

import cv2

from models.errors import Problem
from models.sketch.normalise import Image
from vision.camera.feed import BLACK, DEAD_SECONDS, LONGEST_SIDE_PIXELS, CameraReport, Feed, is_black
from vision.pictures import shrunk

Source = int | str | Path

_RETRY_SECONDS = 2.0

MISSING = "The camera can't be opened. It may be unplugged, in use by another program, or not allowed."
ON_A_MAC = "Allow your terminal in System Settings, Privacy & Security, Camera."
STOPPED = "The camera has stopped sending pictures. Check its cable."
FROZEN = "The camera's picture has frozen."

# FFmpeg writes its own complaints over the game's screen; ours say the same in one line.
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")


def is_video(source: Source) -> bool:
    path = Path(str(source))
    named_as_file = bool(
        path.suffix[1:].isalnum() and len(path.suffix) <= 5 and not path.suffix[1:].isdigit()
    )
    return path.is_file() or (named_as_file and path.parts[:2] != ("/", "dev"))


def open_capture(source: Source) -> cv2.VideoCapture:
    """A name is looked up each time, since a replugged camera may come back under another number."""
    if is_video(source):
        return _open_video(Path(str(source)))
    capture = cv2.VideoCapture(_device_number(str(source)))
    if not capture.isOpened():
        raise Problem(f"{MISSING} {ON_A_MAC}" if sys.platform == "darwin" else MISSING)
    # Most webcams send 720p at full speed only as Motion JPEG.
    capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
    capture.set(cv2.CAP_PROP_FRAME_WIDTH, 1280)
    capture.set(cv2.CAP_PROP_FRAME_HEIGHT, 720)
    return capture


def _open_video(path: Path) -> cv2.VideoCapture:
    if not path.is_file():
        raise Problem(f"{path} does not exist.")
    # OpenCV's own reader of Motion JPEG passes over a frame without decoding it, as a webcam's driver does.
    for reader in (cv2.CAP_OPENCV_MJPEG, cv2.CAP_ANY):
        # An absolute path, or FFmpeg would take some names for addresses.
        if (capture := cv2.VideoCapture(str(path.resolve()), reader)).isOpened():
            return capture
    raise Problem(f"{path} is not a video that can be played.")


def camera_names(folder: Path = Path("/sys/class/video4linux")) -> dict[int, str]:
    """By number. Only Linux tells."""
    files = folder.glob("video*/name")
    return dict(sorted((int(f.parent.name[5:]), f.read_text(errors="replace").strip()) for f in files))


def _device_number(name: str) -> int:
    number = Path(name).resolve().name.removeprefix("video") if name.startswith("/dev/") else name
    if number.isdecimal() and len(number) < 4:
        return int(number)
    for index, known in camera_names().items():
        if name.casefold() in known.casefold():
            return index
    advice = "Check its cable." if sys.platform == "linux" else "Give its number: 0 is the first."
    raise Problem(f"No camera is called {name}. {advice}")


def snapshot(source: Source, mirror: bool = False) -> Image:
    capture = open_capture(source)
    try:
        # A webcam's first frames are dark, while it finds its exposure.
        for _ in range(0 if is_video(source) else 15):
            capture.grab()
        read, frame = capture.read()
    finally:
        capture.release()
    if not read or is_black(frame):
        raise Problem(BLACK if read else STOPPED)
    return cv2.flip(frame, 1) if mirror else frame


@contextmanager
def _without_stderr() -> Iterator[None]:
    """Drops what is written to standard error. On macOS, OpenCV complains there at any log level."""
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


class Camera(Feed):
    """Takes every frame from the device, and decodes few. After a fault it keeps trying."""

    def __init__(
        self,
        source: Source,
        report: CameraReport,
        mirror: bool = False,
        opener: Callable[[Source], cv2.VideoCapture] = open_capture,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__(report, clock)
        self._source, self._mirror, self._open = source, mirror, opener
        self._is_video = is_video(source)
        self._thread = threading.Thread(target=self._run, name="camera", daemon=True)

    def start(self) -> None:
        if self._is_video:
            self._open(self._source).release()  # A bad file will not mend: refuse it now.
        elif sys.platform == "darwin":
            # macOS asks the user for the camera only when the main thread opens it.
            with suppress(Problem, cv2.error):
                self._open(self._source).release()
        self._thread.start()

    def close(self) -> None:
        super().close()
        if self._thread.is_alive():
            self._thread.join(timeout=2)  # A driver may hang for good.

    def _run(self) -> None:
        while not self._closing.is_set():
            try:
                with _without_stderr() if self.is_lost and sys.platform == "darwin" else nullcontext():
                    capture = self._open(self._source)
                try:
                    (self._play if self._is_video else self._watch)(capture)
                finally:
                    self._awaited = None
                    capture.release()
            except (Problem, cv2.error) as error:
                self._lose(str(error) if isinstance(error, Problem) else STOPPED)
                self._closing.wait(_RETRY_SECONDS)

    def _is_due(self, decoded_at: float) -> bool:
        return self._clock() - decoded_at >= self.pace_seconds

    def _watch(self, capture: cv2.VideoCapture) -> None:
        alive_at, decoded_at, checksum = self._clock(), float("-inf"), None
        while not self._closing.is_set():
            self._awaited = self._clock(), STOPPED
            if not capture.grab():
                raise Problem(STOPPED)
            if not self._is_due(decoded_at):
                continue
            decoded_at = self._clock()
            read, frame = capture.retrieve()
            fault = STOPPED
            if read:
                # A real sensor's noise never repeats.
                before, checksum = checksum, zlib.crc32(frame[::7].tobytes())
                fault = BLACK if is_black(frame) else FROZEN if before in (None, checksum) else ""
            if not fault:
                alive_at = decoded_at
                self._publish(frame)
            elif decoded_at - alive_at > DEAD_SECONDS:
                raise Problem(fault)

    def _play(self, capture: cv2.VideoCapture) -> None:
        """At its end, a video holds its last frame, as a camera on a quiet table would."""
        rate = capture.get(cv2.CAP_PROP_FPS)
        frame_seconds = 1 / rate if 1 <= rate <= 240 else 1 / 30
        due, decoded_at, frame = self._clock(), float("-inf"), None
        frames_left = capture.get(cv2.CAP_PROP_FRAME_COUNT)
        while not self._closing.wait(max(due - self._clock(), 0)):
            due, frames_left = due + frame_seconds, frames_left - 1
            grabbed = capture.grab()
            if self._is_due(decoded_at) or frames_left == 0:
                decoded_at = self._clock()
                read, fresh = capture.retrieve() if grabbed else (False, None)
                frame = fresh if read else frame
                if frame is None:
                    raise Problem(f"{self._source} has no pictures in it.")
                self._publish(frame)

    def _publish(self, frame: Image) -> None:
        frame = shrunk(frame, LONGEST_SIDE_PIXELS)
        super()._publish(cv2.flip(frame, 1) if self._mirror else frame)
