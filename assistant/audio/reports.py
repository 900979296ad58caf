"""What the sound system tells the host's loop."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from intents.heard import Heard


class Outcome(Enum):
    PLAYED = "played"
    CUT_OFF = "cut off"
    FAILED = "failed"


class Device(Enum):
    MICROPHONE = "microphone"
    SPEAKER = "speaker"
    HEADPHONES = "headphones"
    VOICE = "voice"
    HEARING = "hearing"


@dataclass(frozen=True)
class LineFinished:
    line_id: int
    outcome: Outcome


@dataclass(frozen=True)
class DeviceLost:
    device: Device
    why: str


@dataclass(frozen=True)
class DeviceBack:
    device: Device


@dataclass(frozen=True)
class EngineReady:
    name: str


@dataclass(frozen=True)
class Hunch:
    """What will have been heard, unless the speaker goes on."""

    heard: Heard


Report = Heard | Hunch | LineFinished | DeviceLost | DeviceBack | EngineReady
Reporter = Callable[[Report], None]


class Health:
    """Reports each outage of a device once, and its end once, however often it is retried."""

    def __init__(self, device: Device, report: Reporter) -> None:
        self.is_lost = False
        self._device = device
        self._report = report

    def lost(self, why: str) -> None:
        if not self.is_lost:
            self.is_lost = True
            self._report(DeviceLost(self._device, why))

    def working(self) -> None:
        if self.is_lost:
            self.is_lost = False
            self._report(DeviceBack(self._device))
