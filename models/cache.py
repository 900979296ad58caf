"""Where downloaded models live: apart from saved games, so that a new home downloads nothing."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path

from models.errors import Problem


def cache_folder() -> Path:
    chosen = os.environ.get("SKETCHHOST_CACHE")
    return Path(chosen).expanduser() if chosen else user_cache_path("sketchhost", appauthor=False)


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Keeps other processes from making `path`. The system frees the lock if its holder dies."""
    from filelock import FileLock, Timeout

    lock = FileLock(path.with_name(path.name + ".lock"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(timeout=1)
        except Timeout:
            print(f"Waiting for another sketchhost, which is preparing {path.name}.", file=sys.stderr)
            lock.acquire()
    except OSError as error:
        raise Problem(f"Can't write to {path.parent}: {disk_advice(error)}.") from error
    try:
        yield
    finally:
        lock.release()


def disk_advice(error: OSError) -> str:
    return f"{error.strerror}. Make room, or set SKETCHHOST_CACHE to another folder"
