"""Vosk's model: the official small English one, or a copy of a folder that the user names."""

import ctypes
import shutil
import sys
import zipfile
from pathlib import Path
from typing import Any

from models.cache import cache_folder, exclusive
from models.download import WebFile, fetch
from models.errors import Problem
from models.integrity import Condition, condition_of, record_checksums

TITLE = "hearing (Vosk)"
OFFICIAL_NAME = "vosk-model-small-en-us-0.15"
OFFICIAL = WebFile(
    f"https://alphacephei.com/vosk/models/{OFFICIAL_NAME}.zip",
    "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
    41_205_931,
)
# The large models have one fixed graph in place of the last two, and silently ignore a grammar.
NEEDED_FILES = ("am/final.mdl", "conf/mfcc.conf", "graph/HCLr.fst", "graph/Gr.fst")


def model_folder() -> Path:
    return cache_folder() / "vosk" / "model"


def condition() -> Condition:
    folder = model_folder()
    return Condition.MISSING if _missing_from(folder) else condition_of(folder, _loads)


def library() -> Any:
    try:
        import vosk
    except (ImportError, OSError) as error:
        raise Problem(f"Vosk won't load here ({error}). Use --engine whisper.") from error
    vosk.SetLogLevel(-2)
    return vosk


def load(folder: Path) -> Any:
    """Returns the library's Model, or None if it can't read the folder."""
    vosk, name = library(), name_for_kaldi(folder)
    try:
        return vosk.Model(name)
    except Exception:  # The library raises nothing narrower.
        return None


def name_for_kaldi(folder: Path, platform: str = sys.platform) -> str:
    """Returns a name that Vosk can open. On Windows that must be ASCII, as the old short name usually is."""
    name = str(folder)
    if platform != "win32" or name.isascii():
        return name
    if not (short := _short_name(name)).isascii():
        raise Problem(
            f"On Windows, Vosk can't open {folder}, because of the letters in its name. Set SKETCHHOST_CACHE "
            "to a folder with only English letters in its name, or use --engine whisper."
        )
    return short


def install(folder: Path | None = None, remote: WebFile = OFFICIAL) -> None:
    """Downloads the model if it is missing or damaged, or copies `folder` in its place: whole, or not."""
    if folder is None and condition() is Condition.READY:
        return
    if folder is not None:
        _check(folder)
    target = model_folder()
    staged = target.with_name("unpacking")
    with exclusive(target):
        if folder is None and condition() is Condition.READY:
            return
        if folder is None and condition() is Condition.DAMAGED:
            print(f"The model for {TITLE} is damaged. Putting {OFFICIAL_NAME} in {target}.", file=sys.stderr)
        try:
            shutil.rmtree(staged, ignore_errors=True)
            model = shutil.copytree(folder, staged) if folder else _unpack(remote, staged)
            record_checksums(model)
            shutil.rmtree(target, ignore_errors=True)
            model.replace(target)
        except OSError as error:
            cause = error.strerror or "a file can't be copied"
            raise Problem(f"Can't put the Vosk model in {target.parent}: {cause}.") from error
        finally:
            shutil.rmtree(staged, ignore_errors=True)


def _unpack(remote: WebFile, staged: Path) -> Path:
    archive = fetch(remote, staged.with_name(f"{OFFICIAL_NAME}.zip"))
    with zipfile.ZipFile(archive) as contents:
        contents.extractall(staged)
    archive.unlink()
    _check(staged / OFFICIAL_NAME)
    return staged / OFFICIAL_NAME


def _check(folder: Path) -> None:
    if not folder.is_dir():
        raise Problem(f"{folder} is not a folder. Name the unpacked folder of a Vosk model.")
    if missing := _missing_from(folder):
        raise Problem(
            f"{folder} is not a Vosk model that takes a grammar: it has no {missing[0]}. "
            f"Use a small or an lgraph model, such as {OFFICIAL_NAME}."
        )


def _loads(folder: Path) -> bool:
    return load(folder) is not None


def _missing_from(folder: Path) -> list[str]:
    return [name for name in NEEDED_FILES if not (folder / name).is_file()]


def _short_name(name: str) -> str:
    short = ctypes.create_unicode_buffer(32_768)
    if sys.platform == "win32":
        ctypes.windll.kernel32.GetShortPathNameW(name, short, len(short))
    return short.value or name
