"""A phone in the holder, which sends its frames as JPEG files."""

import time
from collections.abc import Callable

from vision.camera.feed import BLACK, LONGEST_SIDE_PIXELS, CameraReport, Feed, is_black
from vision.pictures import load_picture

GONE = "The phone in the holder has stopped sending pictures. Wake it, and check its Wi-Fi."


class PhoneCamera(Feed):
    """Unlike a webcam's, a repeated frame is no fault: phones smooth their noise away."""

    def __init__(self, report: CameraReport, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__(report, clock)
        self._alive_at = clock()

    def receive(self, picture: bytes) -> None:
        """Takes one frame. Raises `Problem` if it is no picture, or too large a one."""
        frame = load_picture(picture, most_pixels=LONGEST_SIDE_PIXELS**2)
        if is_black(frame):
            self._awaited = self._alive_at, BLACK
        else:
            self._alive_at = self._clock()
            self._awaited = self._alive_at, GONE
            self._publish(frame)
