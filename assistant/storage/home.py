"""The home folder, and how its files are written so that nothing in them is lost."""

import os
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

# Another host holds the lock for milliseconds, unless it has hung.
LOCK_SECONDS = 5


def home_folder() -> Path:
    chosen = os.environ.get("SKETCHHOST_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("sketchhost", appauthor=False)


def changing(home: Path) -> FileLock:
    """Returns the lock to hold from reading a file to writing it back, since hosts may share a home."""
    home.mkdir(parents=True, exist_ok=True)
    return FileLock(home / ".lock", timeout=LOCK_SECONDS)


def write_whole(path: Path, content: bytes) -> None:
    """Writes a file so that, after a power cut, it is either as it was or complete."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    # Windows can't open a folder, and needs no such step.
    if os.name == "posix":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
