"""The speech engines by name. Each is imported only when it is wanted."""

from intents.engines.transcript import Engine
from intents.understanding import warm_up
from models.errors import Problem

WHISPER_SIZES = {"whisper": "base", "whisper-tiny": "tiny"}
ENGINE_NAMES = (*WHISPER_SIZES, "vosk")


def default_engine() -> str:
    from models import vosk

    return "vosk" if vosk.is_installed() else "whisper"


def prepare_engine(name: str) -> None:
    """Download and build whatever is missing. With nothing missing it is instant, and offline."""
    from models import vad
    from models.encoder import files as encoder

    _check_name(name)
    vad.prepare()
    encoder.prepare()
    if name == "vosk":
        from intents.engines.vosk.engine import prepare_vosk

        prepare_vosk()
    else:
        from models.whisper.files import prepare

        prepare(WHISPER_SIZES[name])


def open_engine(name: str, threads: int = 2) -> Engine:
    prepare_engine(name)
    warm_up()
    if name == "vosk":
        from intents.engines.vosk.engine import open_vosk

        return open_vosk()
    from intents.engines.whisper.engine import WhisperEngine

    return WhisperEngine(WHISPER_SIZES[name], threads)


def _check_name(name: str) -> None:
    if name not in ENGINE_NAMES:
        raise Problem(f"There is no engine called {name!r}. Choose from {', '.join(ENGINE_NAMES)}.")
