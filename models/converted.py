"""A model's folder, built from published weights. It appears only when everything in it is built."""

import json
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from models.errors import Problem

MANIFEST = "sizes.json"


def is_converted(folder: Path) -> bool:
    try:
        sizes = json.loads((folder / MANIFEST).read_bytes())
        return all((folder / name).stat().st_size == size_bytes for name, size_bytes in sizes.items())
    except (OSError, ValueError):
        return False


def converted(folder: Path, name: str, fetch_published: Callable[[], Sequence[Path]], builder: str) -> Path:
    """The module `builder` is given the published files, then the folder to fill.

    It runs as a child process, which gives its memory back. The published files are then deleted.
    """
    if not is_converted(folder):
        from models.download import exclusive

        with exclusive(folder):
            if not is_converted(folder):
                _convert(folder, name, fetch_published(), builder)
    return folder


def _convert(folder: Path, name: str, published: Sequence[Path], builder: str) -> None:
    print(f"Converting {name}. This happens once.", file=sys.stderr)
    partial = folder.with_name(folder.name + ".part")
    try:
        for stale in (partial, folder):
            shutil.rmtree(stale, ignore_errors=True)
        partial.mkdir()
        command = [sys.executable, "-P", "-m", builder, *map(str, (*published, partial))]
        child = subprocess.run(
            command, capture_output=True, text=True, errors="replace", stdin=subprocess.DEVNULL
        )
        if child.returncode:
            fault = child.stderr.strip().rpartition("\n")[2].rstrip(".")
            cause = fault or "it was stopped, perhaps for lack of memory"
            raise Problem(f"Can't convert {name}: {cause}. It needs 1 GB of memory and 300 MB of disk.")
        (partial / MANIFEST).write_text(
            json.dumps({file.name: file.stat().st_size for file in partial.iterdir()})
        )
        partial.rename(folder)
        for file in published:
            file.unlink()
    except OSError as error:
        raise Problem(
            f"Can't write to {folder.parent}: {error.strerror}. Make room, and start again."
        ) from error
