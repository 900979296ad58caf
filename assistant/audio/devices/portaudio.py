"""Finds and opens a sound device. Only device processes import this."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from assistant.audio.devices import pulse
from assistant.audio.devices.aliases import ALSA_DEFAULTS, ALSA_SERVERS, Catalogue, Info
from assistant.audio.devices.pulse_stream import PulseError, PulseStream
from assistant.audio.messages import BLOCK_SECONDS, Open, Opened
from assistant.audio.reports import Device
from models.errors import Problem

# With the first the host is quick to answer and to fall silent. With the second a small box doesn't stutter.
SHORT_LATENCY_SECONDS, SAFE_LATENCY_SECONDS = 0.04, 0.08
# What a busy machine may fall behind by before words are lost.
CAPTURE_BUFFER_SECONDS = 0.48
DEVICE_UNAVAILABLE = -9985


@contextmanager
def open_stream(request: Open, latency: float = SAFE_LATENCY_SECONDS) -> Iterator[tuple[Any, Opened]]:
    """Yields a started stream. Its errors leave as a Problem."""
    sounddevice = _library()
    device, opened = _find(request)
    is_input = request.device is Device.MICROPHONE
    try:
        if isinstance(device, str):
            yield PulseStream(device, is_input, latency), opened
        else:
            yield _start(device, request.device, latency), opened
    except (sounddevice.PortAudioError, PulseError) as error:
        raise gone(request.device) from error


def gone(device: Device) -> Problem:
    return Problem(f"The connection to the {device.value} is gone. Check the plug.")


def start_afresh() -> None:
    """Restarts PortAudio, which lists the devices only as it starts."""
    sounddevice = _library()
    sounddevice._terminate()
    sounddevice._initialize()


def _start(info: Info, device: Device, latency: float) -> Any:
    """Starts a stream at the device's own rate, since some refuse any other."""
    sounddevice, is_input = _library(), device is Device.MICROPHONE
    rate_hz = round(info["default_samplerate"])
    # Windows' default interface, for one, needs more than the short latency on any machine.
    latency = max(latency, min(info["default_low_output_latency"], SAFE_LATENCY_SECONDS))
    if sounddevice.query_hostapis(info["hostapi"])["name"] == "ALSA":
        # Left alone, ALSA cuts any buffer in four, and a deep one would then hand sound over late.
        latency = CAPTURE_BUFFER_SECONDS if is_input else latency
        with suppress(OSError, AttributeError):
            ctypes.CDLL("libportaudio.so.2").PaAlsa_SetNumPeriods(round(latency / BLOCK_SECONDS) + 1)
    try:
        stream = (sounddevice.InputStream if is_input else sounddevice.OutputStream)(
            device=info["index"],
            samplerate=rate_hz,
            channels=1 if is_input else min(2, info["max_output_channels"]),
            dtype="float32",
            blocksize=round(rate_hz * BLOCK_SECONDS),
            latency=latency,
        )
        stream.start()
    except sounddevice.PortAudioError as error:
        if DEVICE_UNAVAILABLE in error.args:
            raise Problem(f"Another program is using the {device.value}. Close that program.") from error
        cause = str(error.args[0]).rpartition(": ")[2].lower()
        raise Problem(
            f"Can't open the {device.value} ({cause}). Plug it in again, or choose another."
        ) from error
    return stream


def describe_devices() -> list[str]:
    lines = []
    for is_input, title in ((True, "Microphones:"), (False, "Speakers and headphones:")):
        found = [f"  {info['index']}: {info['name']}" for info in _catalogue(is_input).listed()]
        served = pulse.devices("source" if is_input else "sink")
        found += [f"  {name} ({about})" for name, about in served.items() if not name.endswith(".monitor")]
        lines += [title, *(found or ["  none"])]
    return lines


def _find(request: Open) -> tuple[Info | str, Opened]:
    """Returns PortAudio's description of the device, or the sound server's name for it."""
    choice, is_input = request.choice, request.device is Device.MICROPHONE
    kind: pulse.Kind = "source" if is_input else "sink"
    catalogue = _catalogue(is_input)
    devices = catalogue.devices
    if choice is None or choice.isdecimal():
        index = choice or str(_library().default.device[0 if is_input else 1])
        info = next((info for info in devices if str(info["index"]) == index), None)
    else:
        served = pulse.devices(kind)
        # The server first: while it holds a card, opening that card directly fails.
        labels = [(name, label) for name, about in served.items() for label in (name, about)]
        name = best_match(choice, labels + [(info["name"], info["name"]) for info in devices])
        if name is not None and name in served:
            return name, Opened(name, name)
        info = next((info for info in devices if info["name"] == name), None)
    if info is None:
        called = "" if choice is None else f' called "{choice}"'
        # ALSA leaves a card that is in use out of its list.
        advice = "Check the plug, and that no other program holds it"
        raise Problem(f"Can't find any {request.device.value}{called}. {advice}.")
    if request.device is Device.HEADPHONES and info["name"] in ALSA_DEFAULTS:
        if behind := pulse.default_device(kind):
            return behind, Opened(behind, behind)
        if catalogue.has_sound_server:
            raise Problem(
                f"The sound server won't say where {info['name']} leads, so a clue might not be private. "
                "Install pipewire-pulse and libpulse0, and name the headphones themselves."
            )
    behind = pulse.default_device(kind) if info["name"] in ("default", *ALSA_SERVERS) else None
    real = catalogue.real(info)
    opened = Opened(choice and info["name"], behind or catalogue.identity(real))
    return real if request.device is Device.HEADPHONES else info, opened


def best_match(choice: str, labelled: list[tuple[str, str]]) -> str | None:
    """Returns the name whose label is `choice`, or else the first whose label holds all its words."""
    wanted = _without_card_number(choice)
    matches = [name for name, label in labelled if label == choice]
    matches += [name for name, label in labelled if _without_card_number(label) == wanted]
    matches += [
        name
        for name, label in labelled
        if wanted.split() and all(word in label.casefold() for word in wanted.split())
        # A monitor is a speaker's own sound: only its full name asks for it.
        if not name.endswith(".monitor")
    ]
    return matches[0] if matches else None


def _without_card_number(label: str) -> str:
    """Drops the number at the end of an ALSA name, which changes when the card is plugged in again."""
    return label.casefold().partition(" (hw:")[0]


def _catalogue(is_input: bool) -> Catalogue:
    return Catalogue(_library().query_devices(), _library().query_hostapis(), is_input)


def _library() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise Problem("PortAudio is not installed. Run: sudo apt-get install libportaudio2") from error
    except Exception as error:  # Its own error class can't be imported when importing is what failed.
        raise Problem(f"The sound system won't start ({error}). Restart it, or log in again.") from error
    return sounddevice
