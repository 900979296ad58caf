"""Devices behind PulseAudio or PipeWire. PortAudio shows them all as one, so the server itself is asked."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar

Kind = Literal["sink", "source"]
Answer = TypeVar("Answer")


def devices(kind: Kind) -> dict[str, str]:
    """Returns each device's name, with the description that the desktop's sound settings show."""
    listed = _ask(lambda server: getattr(server, f"{kind}_list")()) or ()
    return {device.name: device.description for device in listed}


def default_device(kind: Kind) -> str | None:
    return _ask(lambda server: getattr(server.server_info(), f"default_{kind}_name")) or None


def is_silenced(sink: str) -> bool:
    found = _ask(lambda server: server.get_sink_by_name(sink))
    return found is not None and bool(found.mute or not any(found.volume.values))


def _ask(question: Callable[[Any], Answer]) -> Answer | None:
    """Returns None where there is no such server. A frozen one hangs the caller, as PortAudio does."""
    try:
        import pulsectl
    except (ImportError, OSError):
        return None
    try:
        with pulsectl.Pulse("sketchhost", connect=False) as server:
            # Given a timeout, the library always waits for all of it.
            server.connect(autospawn=False)
            return question(server)
    except (pulsectl.PulseError, pulsectl.PulseDisconnected):
        return None
