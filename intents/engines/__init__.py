"""The speech engines by name. Each is imported only when it is wanted."""

from intents.engines.transcript import Engine
from intents.understanding import warm_up
from models.errors import Problem

WHISPER_SIZES = {"whisper": "base", "whisper-tiny": "tiny"}
ENGINE_NAMES = (*WHISPER_SIZES, "vosk")
DEFAULT_ENGINE = "whisper"


def prepare_engine(name: str) -> None:
    """Downloads and builds whatever is missing or damaged. With nothing to do it is instant, and offline."""
    from models import vad, vosk
    from models.encoder import files as encoder
    from models.whisper.files import prepare

    _check_name(name)
    vad.prepare()
    encoder.prepare()
    if name == "vosk":
        vosk.install()
    else:
        prepare(WHISPER_SIZES[name])


def open_engine(name: str, threads: int = 2) -> Engine:
    prepare_engine(name)
    warm_up()
    if name == "vosk":
        from intents.engines.vosk.engine import VoskEngine
        from models.vosk import model_folder

        return VoskEngine(model_folder())
    from intents.engines.whisper.engine import WhisperEngine

    return WhisperEngine(WHISPER_SIZES[name], threads)


def _check_name(name: str) -> None:
    if name not in ENGINE_NAMES:
        raise Problem(f"There is no engine called {name!r}. Choose from {', '.join(ENGINE_NAMES)}.")
