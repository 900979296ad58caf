"""What passes between the host and its device processes. Times are `time.perf_counter`, which is shared."""

from dataclasses import dataclass

from assistant.audio.reports import Device
from intents.listening.recordings import Samples

# The rate of espeak-ng and of Piper. Each output converts from it to its own.
CLIP_RATE_HZ = 22_050
BLOCK_SECONDS = 0.02


@dataclass(frozen=True)
class Open:
    device: Device
    # As the user named it. None is the system's default.
    choice: str | None


@dataclass(frozen=True)
class Opened:
    # Finds the same device again after indexes have shifted.
    choice: str | None
    # Where the sound really goes, whatever alias was chosen.
    name: str


@dataclass(frozen=True)
class Alive:
    """An idle output is still taking sound."""


@dataclass(frozen=True)
class Captured:
    start: float
    samples: Samples


@dataclass(frozen=True)
class Hurry:
    """Whether a device must handle each block as it comes, or may take several at a time."""

    is_wanted: bool


@dataclass(frozen=True)
class Played:
    """What an output was just given, at the microphone's rate, for the echo canceller."""

    start: float
    samples: Samples
    more_follows: bool


@dataclass(frozen=True)
class Enqueue:
    """Play after whatever is queued."""

    clip: Samples


@dataclass(frozen=True)
class Mark:
    """Sent back once everything queued before it has been heard."""

    number: int


@dataclass(frozen=True)
class Overlay:
    """Play now, over the queue."""

    clip: Samples


@dataclass(frozen=True)
class Aim:
    closeness: float | None
    gain: float


@dataclass(frozen=True)
class PlayMusic:
    """It ends by itself when the time is up, so no time left stops it."""

    seconds_left: float
    total_seconds: float
    gain: float


@dataclass(frozen=True)
class Hold:
    """Keep the queue silent until this long from now, and then go on from the word that was broken off."""

    seconds: float


@dataclass(frozen=True)
class Confirm:
    """What follows is private: play it only if this is still the device that was opened."""


@dataclass(frozen=True)
class Hush:
    """Drop the queue and its marks."""


Order = Enqueue | Mark | Overlay | Aim | PlayMusic | Hold | Confirm | Hush | Hurry
