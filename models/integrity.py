"""Tells whether a model's folder is still as it was built, by the checksums that are kept inside it.

Each checksum has a stamp of the file's size and times. A start reads only the files whose stamp has changed.
"""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from pathlib import Path

from models.cache import cache_folder
from models.download import has_checksum, sha256_of
from models.errors import Problem

CHECKSUMS = "checksums.json"

# By the file's path in the folder: its SHA-256, and its stamp when it last had that.
Checksums = dict[str, tuple[str, str | None]]


class Condition(Enum):
    MISSING = "isn't downloaded yet"
    DAMAGED = "is damaged"
    READY = "is ready"

    def require(self, title: str) -> None:
        """Raises Problem, with the fix, unless the model of that title is ready."""
        if self is not Condition.READY:
            raise Problem(f"The model for {title} {self.value}. Run `sketchhost setup` while you are online.")


def record_checksums(folder: Path) -> None:
    files = [file for file in folder.rglob("*") if file.is_file() and not file.name.startswith(CHECKSUMS)]
    _write(folder, {file.relative_to(folder).as_posix(): (sha256_of(file), _stamp(file)) for file in files})


def condition_of(folder: Path, loads: Callable[[Path], bool]) -> Condition:
    """Whether a folder that exists is ready. One built with no checksums gets them if it `loads`."""
    if checksums := _read(folder):
        return Condition.READY if _matches(folder, checksums, trust_stamps=True) else Condition.DAMAGED
    if not loads(folder):
        return Condition.DAMAGED
    with suppress(OSError):
        record_checksums(folder)
    return Condition.READY


def recheck_all() -> None:
    """Reads every model in full, so that `condition_of` also knows of damage that left no stamp changed."""
    for pattern in (f"*/{CHECKSUMS}", f"*/*/{CHECKSUMS}"):
        for file in cache_folder().glob(pattern):
            _matches(file.parent, _read(file.parent), trust_stamps=False)


def _matches(folder: Path, checksums: Checksums, trust_stamps: bool) -> bool:
    found: Checksums = {}
    for name, (sha256, known_stamp) in checksums.items():
        stamp = _stamp(folder / name)
        is_whole = (trust_stamps and stamp == known_stamp) or has_checksum(folder / name, sha256)
        found[name] = sha256, stamp if is_whole else None
    if found != checksums:
        with suppress(OSError):
            _write(folder, found)
    return all(stamp for _, stamp in found.values())


def _stamp(file: Path) -> str | None:
    with suppress(OSError):
        status = file.stat()
        return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
    return None


def _read(folder: Path) -> Checksums:
    try:
        stored = json.loads((folder / CHECKSUMS).read_bytes())
        return {name: (sha256, stamp) for name, (sha256, stamp) in stored.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def _write(folder: Path, checksums: Checksums) -> None:
    partial = folder / f"{CHECKSUMS}.{os.getpid()}"
    partial.write_text(json.dumps(checksums), encoding="utf-8")
    partial.replace(folder / CHECKSUMS)
