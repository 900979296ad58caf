"""settings.toml: edited by people, and by the host when a preference is changed by voice."""

from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass, fields
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal

import msgspec
import tomlkit
from tomlkit.exceptions import TOMLKitError

from assistant.decks.text_files import read_lines
from assistant.dialogue.preferences import (
    RATE_WPM_RANGE,
    SECONDS_RANGE,
    STRETCH_RANGE,
    VOLUME_RANGE,
    Preferences,
)
from assistant.dialogue.roster import MAX_NAME_CHARACTERS
from assistant.storage.home import write_whole
from models.errors import Problem

FILE_NAME = "settings.toml"
MAX_SETTINGS_CHARACTERS = 100_000
SPACES_RANGE = (1, 200)
RANGES: Mapping[str, tuple[float, float]] = {
    "rate_wpm": RATE_WPM_RANGE,
    "volume": VOLUME_RANGE,
    "time_stretch": STRETCH_RANGE,
    "player_time_stretch": STRETCH_RANGE,
    "spaces": SPACES_RANGE,
    "port": (0, 65535),
    **{field.name: SECONDS_RANGE for field in fields(Preferences) if field.name.endswith("_seconds")},
}


@dataclass(frozen=True)
class Settings(Preferences):
    # A device is a name, a number or a file. Unset means the system's default, and "none" means none.
    mic: str | int | None = None
    speaker: str | int | None = None
    headphones: str | int | None = None
    camera: str | int = 0
    mirror: bool = False
    engine: Literal["whisper", "whisper-tiny", "vosk"] | None = None
    voice: str | None = None
    cancel_echo: bool = True
    push_to_talk: bool = False
    plain: bool = False
    port: int = 8420
    lan: bool = False
    lan_address: str | None = None


def load_settings(home: Path) -> Settings:
    path = home / FILE_NAME
    values = _document(path).unwrap()
    known = [field.name for field in fields(Settings)]
    for key in values:
        if key not in known:
            near = get_close_matches(key.lower().replace("-", "_"), known, 1)
            advice = f"Did you mean {near[0]!r}?" if near else f"The settings are {', '.join(known)}."
            raise Problem(f"{path}: there is no setting called {key!r}. {advice}")
    try:
        settings = msgspec.convert(values, Settings)
    except msgspec.ValidationError as error:
        raise Problem(f"{path}: {str(error).replace('$.', '')}.") from error
    if fault := fault_in(settings):
        raise Problem(f"{path}: {fault}")
    return settings


def fault_in(settings: Settings) -> str | None:
    for key, (least, most) in RANGES.items():
        value = getattr(settings, key)
        if not all(
            least <= each <= most for each in (value.values() if isinstance(value, Mapping) else [value])
        ):
            return f"{key} must be from {least:g} to {most:g}."
    if not any(map(str.isalpha, settings.wake_word)) or len(settings.wake_word) > MAX_NAME_CHARACTERS:
        return f"the wake word must be a word or two, of at most {MAX_NAME_CHARACTERS} characters."
    if not all(name.strip() and sound.strip() for name, sound in settings.pronunciations.items()):
        return "each of the pronunciations needs a name and a sound."
    return None


def store_settings(home: Path, changes: Mapping[str, Any]) -> None:
    """Only these keys change. Comments, order and every other value stay as they were."""
    path = home / FILE_NAME
    document = _document(path)
    for key, value in msgspec.to_builtins(changes).items():
        table = document.get(key)
        if isinstance(table, MutableMapping) and isinstance(value, dict):
            for gone in table.keys() - value.keys():
                del table[gone]
            table.update(value)
        else:
            document[key] = value
    write_whole(path, tomlkit.dumps(document).encode())


def _document(path: Path) -> tomlkit.TOMLDocument:
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return tomlkit.document()
    text = "\n".join(read_lines(path)).rstrip() + "\n"
    if len(text) > MAX_SETTINGS_CHARACTERS:
        raise Problem(
            f"{path} is too long for a settings file: the limit is {MAX_SETTINGS_CHARACTERS} characters."
        )
    try:
        return tomlkit.parse(text)
    except (TOMLKitError, RecursionError) as error:
        raise Problem(f"{path} is not valid TOML: {' '.join(str(error).split())}.") from error
