"""Piper's natural voices: pinned files from the hub. The library is GPL, so it stays an optional extra."""

import json
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from models.cache import cache_folder
from models.download import HubFile, fetch
from models.errors import Problem

if TYPE_CHECKING:
    from piper import PiperVoice

REPOSITORY = "rhasspy/piper-voices"
REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
DEFAULT_VOICE = "en_US-ljspeech-medium"


@dataclass(frozen=True)
class PinnedVoice:
    model_sha256: str
    model_bytes: int
    config_sha256: str
    config_bytes: int
    # Piper has no rate setting, only a stretch of each voice's own pace.
    natural_wpm: int


VOICES = {
    "en_US-ljspeech-medium": PinnedVoice(
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        63_531_379,
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
        4_972,
        natural_wpm=180,
    ),
    "en_US-john-medium": PinnedVoice(
        "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
        63_531_379,
        "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
        4_965,
        natural_wpm=160,
    ),
    "en_GB-cori-high": PinnedVoice(
        "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903",
        114_219_352,
        "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec",
        4_963,
        natural_wpm=180,
    ),
}


def is_installed(name: str = DEFAULT_VOICE) -> bool:
    return find_spec("piper") is not None and all(path.is_file() for path in _files(name))


def install(name: str = DEFAULT_VOICE) -> None:
    if name not in VOICES:
        raise Problem(f"There is no Piper voice called {name}. Choose from: {', '.join(VOICES)}.")
    if find_spec("piper") is None:
        raise Problem(
            "Piper is not installed. Run `script/run setup --voice piper` in the checkout, "
            "or `pip install piper-tts`."
        )
    voice, (model, config) = VOICES[name], _files(name)
    locale, speaker, quality = name.split("-")
    folder = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}"
    for path, sha256, size_bytes in (
        (config, voice.config_sha256, voice.config_bytes),
        (model, voice.model_sha256, voice.model_bytes),
    ):
        fetch(HubFile(REPOSITORY, REVISION, f"{folder}/{path.name}", sha256, size_bytes), path)


def load(name: str = DEFAULT_VOICE, threads: int = 1) -> "PiperVoice":
    # First, since Piper imports onnxruntime too. And PiperVoice.load's own session would spin while idle.
    from models.runtime import open_session  # isort: skip
    from piper import PiperConfig, PiperVoice

    model, config = _files(name)
    settings = PiperConfig.from_dict(json.loads(config.read_text(encoding="utf-8")))
    return PiperVoice(session=open_session(model, threads), config=settings)


def _files(name: str) -> tuple[Path, Path]:
    folder = cache_folder() / "piper"
    return folder / f"{name}.onnx", folder / f"{name}.onnx.json"
