"""Getting a Piper voice onto this machine: pinned files from the hub, remade once to be light."""

from dataclasses import dataclass

from models.converted import ConvertedModel
from models.download import HubFile
from models.errors import Problem
from models.piper import phonemes

# Part of the folder's name, so that a change to the graphs builds them anew.
FORMAT = 1
FRAMES, WAVE, CONFIG = "frames.onnx", "wave.onnx", "config.json"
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


def voice_model(name: str) -> ConvertedModel:
    voice, (locale, speaker, quality) = VOICES[name], name.split("-")
    folder = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}"
    pins = {
        f"{name}.onnx": (voice.model_sha256, voice.model_bytes),
        f"{name}.onnx.json": (voice.config_sha256, voice.config_bytes),
    }
    published = {
        f"piper/{file}": HubFile(REPOSITORY, REVISION, f"{folder}/{file}", *pin) for file, pin in pins.items()
    }
    return ConvertedModel(f"the voice {name}", f"piper/{name}-v{FORMAT}", published, "models.piper.build")


def is_installed(name: str = DEFAULT_VOICE) -> bool:
    return phonemes.is_available() and voice_model(name).is_ready()


def install(name: str = DEFAULT_VOICE) -> None:
    if not phonemes.is_available():
        raise Problem(phonemes.MISSING)
    voice_model(name).prepare()
