"""Vosk's model: the official small English one, or a copy of a folder that the user names."""

import ctypes
import shutil
import sys
import zipfile
from pathlib import Path

from models.cache import cache_folder
from models.download import WebFile, exclusive, fetch
from models.errors import Problem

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


def is_installed() -> bool:
    return not _missing_from(model_folder())


def name_for_kaldi(folder: Path, platform: str = sys.platform) -> str:
    """On Windows, Vosk can open a folder only by a name in ASCII, which its old short name usually is."""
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
    """The model appears whole or not at all. A named folder replaces the model that is there."""
    if folder is None and is_installed():
        return
    if folder is not None:
        _check(folder)
    target = model_folder()
    staged = target.with_name("unpacking")
    with exclusive(target):
        if folder is None and is_installed():
            return
        try:
            shutil.rmtree(staged, ignore_errors=True)
            model = shutil.copytree(folder, staged) if folder else _unpack(remote, staged)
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


def _missing_from(folder: Path) -> list[str]:
    return [name for name in NEEDED_FILES if not (folder / name).is_file()]


def _short_name(name: str) -> str:
    short = ctypes.create_unicode_buffer(32_768)
    if sys.platform == "win32":
        ctypes.windll.kernel32.GetShortPathNameW(name, short, len(short))
    return short.value or name
