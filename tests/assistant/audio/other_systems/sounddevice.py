"""Stands in for the sound hardware of Windows or a Mac, as PortAudio shows it.

$HARDWARE names a JSON file: host APIs, each with its devices as [name, where the sound comes out]. Where a
sound was heard is added to a file beside it. A stream whose device has gone moves to the room, as on a Mac.
"""

import json
import os
import time
from pathlib import Path
from types import SimpleNamespace

HARDWARE = Path(os.environ["HARDWARE"])
default = SimpleNamespace(device=(-1, -1))
_apis, _devices = [], []


class PortAudioError(Exception):
    pass


def _initialize():
    for number, (api, devices) in enumerate(json.loads(HARDWARE.read_text()).items()):
        for name, place in devices:
            channels = {"max_input_channels": 0, "max_output_channels": 2, "default_samplerate": 48_000}
            channels["default_low_output_latency"] = 0.09
            _devices.append(
                {"name": name, "index": len(_devices), "hostapi": number, "place": place} | channels
            )
        # The last that leads to the room, since a stand-in for the default comes first.
        index = max(info["index"] for info in _devices if info["place"] == "room")
        _apis.append({"name": api, "default_input_device": -1, "default_output_device": index})
    default.device = -1, _apis[0]["default_output_device"]


def _terminate():
    _apis.clear()
    _devices.clear()


def query_devices():
    return _devices


def query_hostapis(index=None):
    return _apis if index is None else _apis[index]


class OutputStream:
    def __init__(self, device, **settings):
        self._place = _devices[device]["place"]
        vars(self).update(settings)

    def write(self, frames):
        time.sleep(len(frames) / self.samplerate)
        if frames.any():
            with HARDWARE.with_suffix(".heard").open("a") as heard:
                print(self._place if f'"{self._place}"' in HARDWARE.read_text() else "room", file=heard)

    def start(self):
        pass

    def close(self):
        pass


_initialize()
