"""A file appears at its destination only whole and with the pinned checksum; then no network is used."""

import errno
import hashlib
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from models.errors import Problem

# Read when the hub's library is imported. It would otherwise report on the machine that it runs on.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

DISK_FAULTS = (errno.ENOSPC, errno.EROFS, errno.EFBIG)


@dataclass(frozen=True)
class HubFile:
    """On the Hugging Face hub, or on the mirror that HF_ENDPOINT names."""

    repository: str
    # A whole commit hash: a branch would move on from the checksum.
    revision: str
    path: str
    sha256: str
    size_bytes: int

    @property
    def source(self) -> str:
        return self.repository

    def download_to(self, folder: Path) -> Path:
        from huggingface_hub import hf_hub_download

        return Path(hf_hub_download(self.repository, self.path, revision=self.revision, local_dir=folder))


@dataclass(frozen=True)
class WebFile:
    url: str
    sha256: str
    size_bytes: int

    @property
    def source(self) -> str:
        return urlsplit(self.url).netloc

    def download_to(self, folder: Path) -> Path:
        import pooch

        pooch.HTTPDownloader(progressbar=sys.stderr.isatty())(self.url, folder / "file", None)
        return folder / "file"


def is_fetched(remote: HubFile | WebFile, destination: Path) -> bool:
    return destination.is_file() and destination.stat().st_size == remote.size_bytes


def fetch(remote: HubFile | WebFile, destination: Path) -> Path:
    if not is_fetched(remote, destination):
        with exclusive(destination):
            if not is_fetched(remote, destination):
                _download(remote, destination)
    return destination


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Keep other processes from making `path`. The system frees the lock if its holder dies."""
    lock = FileLock(path.with_name(path.name + ".lock"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(timeout=1)
        except Timeout:
            print(f"Waiting for another sketchhost, which is preparing {path.name}.", file=sys.stderr)
            lock.acquire()
    except OSError as error:
        raise Problem(f"Can't write to {path.parent}: {_disk_advice(error)}.") from error
    try:
        yield
    finally:
        lock.release()


def _download(remote: HubFile | WebFile, destination: Path) -> None:
    print(f"Downloading {destination.name} ({max(remote.size_bytes / 1e6, 0.1):.1f} MB).", file=sys.stderr)
    failure = f"Can't download {destination.name} from {remote.source}"
    staging = destination.with_name(destination.name + ".download")
    try:
        staging.mkdir(exist_ok=True)
        downloaded = remote.download_to(staging)
        is_expected = sha256_of(downloaded) == remote.sha256
        if is_expected:
            downloaded.replace(destination)
    # The libraries let through the errors of whichever HTTP client each of their versions uses.
    except Exception as error:
        raise Problem(f"{failure}: {_advice(error)}.") from error
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    if not is_expected:
        raise Problem(f"{failure}: it is not the expected file (wrong checksum). Try on another network.")


def _advice(error: BaseException) -> str:
    if isinstance(error, OSError) and (error.filename or error.errno in DISK_FAULTS):
        return _disk_advice(error)
    match getattr(getattr(error, "response", None), "status_code", None):
        case None if isinstance(error, FileNotFoundError) and error.__cause__:
            # The hub's library says that the file isn't in its cache, and keeps the reason behind that.
            return _advice(error.__cause__)
        case None if isinstance(error, OSError) or type(error).__module__.startswith("http"):
            return "the connection failed. Check that you are online, and start again"
        case None:
            return " ".join(f"{type(error).__name__}: {error}".split())
        case HTTPStatus.TOO_MANY_REQUESTS:
            return "the server has had too many requests from this network. Start again in five minutes"
        case status if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return f"the server is out of order (error {status}). Start again later"
        case status:
            return f"the server refused (error {status}). Try on another network, or a newer sketchhost"


def _disk_advice(error: OSError) -> str:
    return f"{error.strerror}. Make room, or set SKETCHHOST_CACHE to another folder"
