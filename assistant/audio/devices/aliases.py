"""PortAudio gives one device many names. Headphones are private only if they are none of the speaker's."""

from collections.abc import Mapping, Sequence
from typing import Any

# As sounddevice describes a device or a host API.
Info = Mapping[str, Any]

# Windows has each device once for each host API. MME, which is the default, cuts names to this length.
MME, MME_NAME_CHARACTERS = "MME", 31
# The first device of each of these is the default over again, under a name in the user's language.
APIS_WITH_A_STAND_IN = (MME, "Windows DirectSound")
WASAPI = "Windows WASAPI"
# These name a device in yet other words, and lock other streams out of it or refuse our kind.
UNUSABLE_APIS = ("Windows WDM-KS", "ASIO")
# ALSA's names for a sound server, and for its own ways to the default card. None says where sound comes out.
ALSA_SERVERS = ("pulse", "pipewire", "jack")
ALSA_DEFAULTS = (
    *("default", "sysdefault", "dmix", "front", "surround21", "surround40", "surround41", "surround50"),
    *("surround51", "surround71", "lavrate", "samplerate", "speexrate", "speex", "upmix", "vdownmix"),
    *ALSA_SERVERS,
)


class Catalogue:
    """All the inputs, or all the outputs."""

    def __init__(self, devices: Sequence[Info], apis: Sequence[Info], is_input: bool) -> None:
        way = "input" if is_input else "output"
        self._apis = [api["name"] for api in apis]
        self.devices = [
            info for info in devices if info[f"max_{way}_channels"] and self._api(info) not in UNUSABLE_APIS
        ]
        defaults = [api[f"default_{way}_device"] for api in apis if api["name"] == WASAPI]
        self._windows_default = next((info for info in self.devices if info["index"] in defaults), None)

    def listed(self) -> list[Info]:
        """Returns the devices to offer. On Windows, that is each device once."""
        if MME not in self._apis:
            return self.devices
        return [info for info in self.devices if self._api(info) == MME and not self._is_stand_in(info)]

    def real(self, info: Info) -> Info:
        """Returns the device that a stand-in means now. The stand-in itself would follow the default."""
        if not (self._is_stand_in(info) and self._windows_default):
            return info
        wanted = self.identity(self._windows_default)
        return next((each for each in self.listed() if self.identity(each) == wanted), self._windows_default)

    @property
    def has_sound_server(self) -> bool:
        return any(info["name"] in ALSA_SERVERS for info in self.devices)

    def identity(self, info: Info) -> str:
        """Returns one name for all the names of a device."""
        name: str = info["name"]
        if MME in self._apis:
            return name[:MME_NAME_CHARACTERS].strip()
        return ALSA_DEFAULTS[0] if name in ALSA_DEFAULTS else name

    def _api(self, info: Info) -> str:
        return str(self._apis[info["hostapi"]])

    def _is_stand_in(self, info: Info) -> bool:
        first = next(each for each in self.devices if each["hostapi"] == info["hostapi"])
        return self._api(info) in APIS_WITH_A_STAND_IN and info == first
