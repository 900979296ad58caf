"""What a page may fetch. Each is called off the host's thread, and gives None when there is nothing."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Sources:
    # A drawing's PNG, by name.
    picture: Callable[[str], bytes | None]
    # The newest frame, as a JPEG.
    camera: Callable[[], bytes | None]
    # The finished game, as a PDF.
    keepsake: Callable[[], bytes | None]
