import os
from pathlib import Path

from platformdirs import user_data_path


def home_folder() -> Path:
    chosen = os.environ.get("SKETCHHOST_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("sketchhost", appauthor=False)


def write_whole(path: Path, content: bytes) -> None:
    """After a power cut the file is either as it was or complete."""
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
