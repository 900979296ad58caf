"""What `doctor` asks of sound. Each device is opened as a game would open it, and nothing is played."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial

import numpy as np

from assistant.audio.child import Child, ChildError
from assistant.audio.devices import files, pulse
from assistant.audio.devices.dead_input import ONLY_SILENCE, is_flat
from assistant.audio.devices.supervisor import FROZEN_SECONDS, OPEN_SECONDS, explain, start_process
from assistant.audio.messages import BLOCK_SECONDS, Open
from assistant.audio.reports import Device
from assistant.audio.speech.engine import SYSTEM_VOICE
from assistant.audio.speech.line_queue import SHARED_OUTPUT
from assistant.audio.speech.voice import PROBE, full_name, is_installed, synthesiser_for
from assistant.audio.system import SoundSettings
from models import piper
from models.errors import Problem
from models.integrity import Condition

LISTEN_SECONDS = 1.5
CLIPPED_SHARE = 0.02


@dataclass(frozen=True)
class Check:
    name: str
    ok: bool
    # What was found or, after a failure, its cause and its fix.
    detail: str


def check_sound(settings: SoundSettings) -> Iterator[Check]:
    if settings.listen:
        yield _check(Device.MICROPHONE, lambda: _hear(settings.mic))
    names: list[str] = []
    for request in settings.outputs():
        yield _check(request.device, partial(_open_output, request, names))
    yield _check(Device.VOICE, lambda: _speak(settings.voice))


def list_devices() -> list[str]:
    try:
        with closing(Child("assistant.audio.devices.list_process")) as child:
            return list(child.receive(OPEN_SECONDS))
    except Problem as problem:
        return [str(problem)]
    except ChildError as error:
        return [f"The sound system {error}. Restart it, or log in again."]


def _check(device: Device, attempt: Callable[[], str]) -> Check:
    try:
        return Check(device.value, True, attempt())
    except (Problem, ChildError) as error:
        return Check(device.value, False, explain(device, error))


def _hear(choice: str | None) -> str:
    if files.is_recording(choice):
        files.check(choice, [])
        return f"the recording {choice}"
    with closing(start_process(Open(Device.MICROPHONE, choice))) as child:
        name = child.receive(OPEN_SECONDS).name
        blocks = [child.receive(FROZEN_SECONDS).samples for _ in range(round(LISTEN_SECONDS / BLOCK_SECONDS))]
    samples = np.concatenate(blocks)
    if is_flat(samples):
        raise Problem(ONLY_SILENCE)
    if np.mean(np.abs(samples) > 0.98) > CLIPPED_SHARE:
        raise Problem(
            "The microphone is overloaded. Turn its input level down in the system's sound settings."
        )
    return f"{name}, hearing the room at {20 * np.log10(samples.std()):.0f} dB"


def _open_output(request: Open, names_in_use: list[str]) -> str:
    if files.is_wav(request.choice):
        files.check(None, [request.choice])
        return f"the file {request.choice}"
    with closing(start_process(request)) as child:
        name: str = child.receive(OPEN_SECONDS).name
    if name in names_in_use:
        raise Problem(SHARED_OUTPUT)
    if pulse.is_silenced(name):
        raise Problem(f"{name} is muted or at zero. Turn it up in the system's sound settings.")
    names_in_use.append(name)
    return name


def _speak(voice: str | None) -> str:
    name = full_name(voice)
    is_damaged = name != SYSTEM_VOICE and piper.voice_model(name).condition() is Condition.DAMAGED
    if voice is None and not is_installed(voice) and not is_damaged:
        return f"{_speak(SYSTEM_VOICE)}. `sketchhost setup` fetches a more natural one"
    with closing(synthesiser_for(voice)) as synthesiser:
        synthesiser.render(PROBE)
        return synthesiser.voice
