"""settings.toml: edited by people, and by the host when a preference is changed by voice."""

from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass, fields
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal, get_type_hints

import msgspec
import tomlkit
from msgspec import inspect

from assistant.decks.text_files import quoted
from assistant.dialogue.state.preferences import (
    RATE_WPM_RANGE,
    SECONDS_RANGE,
    SPACES_RANGE,
    SPEECH_PAUSE_RANGE,
    STRETCH_RANGE,
    VOLUME_RANGE,
    Preferences,
)
from assistant.dialogue.state.roster import MAX_NAME_CHARACTERS
from assistant.storage.home import write_whole
from assistant.storage.settings_text import read_document
from models.errors import Problem

FILE_NAME = "settings.toml"
RANGES: Mapping[str, tuple[float, float]] = {
    "rate_wpm": RATE_WPM_RANGE,
    "volume": VOLUME_RANGE,
    "time_stretch": STRETCH_RANGE,
    "player_time_stretch": STRETCH_RANGE,
    "spaces": SPACES_RANGE,
    "port": (0, 65535),
    **{field.name: SECONDS_RANGE for field in fields(Preferences) if field.name.endswith("_seconds")},
    "speech_pause_seconds": SPEECH_PAUSE_RANGE,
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
    # Without the second look.
    light: bool = False
    cancel_echo: bool = True
    push_to_talk: bool = False
    plain: bool = False
    port: int = 8420
    lan: bool = False
    lan_address: str | None = None


def load_settings(home: Path) -> Settings:
    path = home / FILE_NAME
    values = read_document(path, vars(Settings())).unwrap()
    for key, value in values.items():
        if fault := _fault_in_setting(key, value):
            raise Problem(f"{path}: {fault}")
    settings = msgspec.convert(values, Settings, strict=False)
    if fault := fault_in(settings):
        raise Problem(f"{path}: {fault}")
    return settings


def _fault_in_setting(key: str, value: object) -> str | None:
    kinds = get_type_hints(Settings)
    if key not in kinds:
        near = get_close_matches(key.lower().replace("-", "_"), kinds, 1)
        advice = f"Did you mean {near[0]!r}?" if near else f"The settings are {', '.join(kinds)}."
        return f"there is no setting called {key!r}. {advice}"
    for name in value if isinstance(value, dict) else ():
        # A misspelt setting at the end of the file lands in the last table, among people's names.
        near = get_close_matches(name.lower(), [kind for kind in kinds if "_" in kind], 1, cutoff=0.85)
        if near:
            return f"there is no setting called {name!r}. Did you mean {near[0]!r}?"
    try:
        msgspec.convert(value, kinds[key], strict=False)
    except msgspec.ValidationError:
        return f"{key} can't be {quoted(str(value))}. It takes {_wanted(inspect.type_info(kinds[key]))}."
    return None


def _wanted(kind: inspect.Type) -> str:
    match kind:
        case inspect.BoolType():
            return "true or false"
        case inspect.IntType():
            return "a whole number"
        case inspect.FloatType():
            return "a number"
        case inspect.LiteralType(values=choices) | inspect.EnumType(cls=choices):
            return " or ".join(f'"{choice}"' for choice in choices)
        case inspect.UnionType(types=types):
            return " or ".join(_wanted(each) for each in types if not isinstance(each, inspect.NoneType))
        case inspect.VarTupleType(item_type=item):
            return f"a list in [square brackets], of {_wanted(item)}"
        case inspect.DictType(value_type=item):
            return f"a [heading] with a line for each name, set to {_wanted(item)}"
    return "text in quotation marks"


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
    """Saves these keys. Comments, order and every other value stay as they were."""
    path = home / FILE_NAME
    document = read_document(path, vars(Settings()))
    for key, value in msgspec.to_builtins(changes).items():
        table = document.get(key)
        if isinstance(table, MutableMapping) and isinstance(value, dict):
            for gone in table.keys() - value.keys():
                del table[gone]
            table.update(value)
        else:
            document[key] = value
    write_whole(path, tomlkit.dumps(document).encode())
