"""Devices behind PulseAudio or PipeWire. PortAudio shows them all as one, so `pactl` tells them apart."""

import os
import re
import shutil
import subprocess
from typing import Literal

from assistant.audio.child import die_with_parent

Kind = Literal["sink", "source"]

# ALSA's names for the sound server.
GATEWAYS = ("pulse", "default", "pipewire")
ANSWER_SECONDS = 3


def devices(kind: Kind) -> dict[str, str]:
    """Each device's name, with the description that the desktop's sound settings show."""
    fields = [line.strip().partition(": ") for line in _ask("list", f"{kind}s").splitlines()]
    names = [value for key, _, value in fields if key == "Name"]
    descriptions = [value for key, _, value in fields if key == "Description"]
    return dict(zip(names, descriptions, strict=False))


def default_device(kind: Kind) -> str | None:
    return _ask(f"get-default-{kind}").strip() or None


def is_silenced(sink: str) -> bool:
    percentages = re.findall(r"(\d+)%", _ask("get-sink-volume", sink))
    return "yes" in _ask("get-sink-mute", sink) or set(percentages) == {"0"}


def _ask(*arguments: str) -> str:
    if not shutil.which("pactl"):
        return ""
    try:
        return subprocess.run(
            ["pactl", *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": "en"},
            timeout=ANSWER_SECONDS,
            preexec_fn=die_with_parent,
        ).stdout
    except subprocess.TimeoutExpired:
        return ""
