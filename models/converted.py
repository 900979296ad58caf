"""A model's folder, built from published weights. It appears only when everything in it is built."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from models.cache import cache_folder, exclusive
from models.download import Remote, fetch
from models.errors import Problem
from models.integrity import Condition, condition_of, record_checksums

MANIFEST = "sizes.json"


@dataclass(frozen=True)
class ConvertedModel:
    # Completes "the model for …".
    title: str
    folder_name: str
    # By the path that each has in the cache until it is converted.
    published: Mapping[str, Remote]
    # A module. It is run with the published files, then the folder to fill.
    builder: str

    @property
    def folder(self) -> Path:
        return cache_folder() / self.folder_name

    @property
    def download_bytes(self) -> int:
        return sum(remote.size_bytes for remote in self.published.values())

    @property
    def is_unfinished(self) -> bool:
        """Whether a try at preparing it has failed, was stopped, or is going on."""
        return self._staging.exists()

    def condition(self) -> Condition:
        return condition_of(self.folder, _loads) if self.folder.is_dir() else Condition.MISSING

    def is_ready(self) -> bool:
        return self.condition() is Condition.READY

    def require(self) -> None:
        """Raises Problem unless it is ready. Nothing is downloaded."""
        self.condition().require(self.title)

    def prepare(self) -> Path:
        """Returns the folder, having downloaded and built it if it is missing or damaged."""
        if not self.is_ready():
            with exclusive(self.folder):
                if (condition := self.condition()) is not Condition.READY:
                    self._make(is_repair=condition is Condition.DAMAGED)
        return self.folder

    def fetch_published(self) -> list[Path]:
        return [fetch(remote, cache_folder() / name) for name, remote in self.published.items()]

    @property
    def _staging(self) -> Path:
        return self.folder.with_name(self.folder.name + ".part")

    def _make(self, is_repair: bool) -> None:
        if is_repair:
            print(f"The model for {self.title} is damaged. Repairing {self.folder}.", file=sys.stderr)
        try:
            shutil.rmtree(self._staging, ignore_errors=True)
            self._staging.mkdir()
            published = self.fetch_published()
            self._convert(published)
            sizes = {file.name: file.stat().st_size for file in self._staging.iterdir()}
            (self._staging / MANIFEST).write_text(json.dumps(sizes))
            record_checksums(self._staging)
            shutil.rmtree(self.folder, ignore_errors=True)
            self._staging.rename(self.folder)
            for file in published:
                file.unlink()
        except OSError as error:
            raise Problem(
                f"Can't write to {self.folder.parent}: {error.strerror}. Make room, and start again."
            ) from error

    def _convert(self, published: Sequence[Path]) -> None:
        """Runs the builder as a child process, which gives its memory back."""
        print(f"Converting the model for {self.title}. This happens once.", file=sys.stderr)
        command = [sys.executable, "-P", "-m", self.builder, *map(str, (*published, self._staging))]
        child = subprocess.run(
            command, capture_output=True, text=True, errors="replace", stdin=subprocess.DEVNULL
        )
        if child.returncode:
            fault = child.stderr.strip().rpartition("\n")[2].rstrip(".")
            cause = fault or "it was stopped, perhaps for lack of memory"
            needs = "It needs 1 GB of memory and 300 MB of disk"
            raise Problem(f"Can't convert the model for {self.title}: {cause}. {needs}.")


def _loads(folder: Path) -> bool:
    """Whether every file has the size that it was built with, and can be read as what it is."""
    from models.runtime import open_session

    try:
        for name, size_bytes in json.loads((folder / MANIFEST).read_bytes()).items():
            file = folder / name
            if file.stat().st_size != size_bytes:
                return False
            # Where checksums can't be kept, this would be done at every start.
            if file.suffix == ".onnx" and os.access(folder, os.W_OK):
                open_session(file)
            elif file.suffix == ".npz":
                with zipfile.ZipFile(file) as arrays:
                    if arrays.testzip():
                        return False
            elif file.suffix in (".json", ".txt") and "\0" in file.read_text(encoding="utf-8"):
                return False
    except (OSError, ValueError, AttributeError, zipfile.BadZipFile, Problem):
        return False
    return True
