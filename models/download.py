"""A file appears at its destination only whole and with the pinned checksum; then no network is used."""

import hashlib
import os
import ssl
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import certifi
from filelock import FileLock, Timeout
from rich.console import Console
from rich.filesize import decimal
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn

from models.errors import Problem

CHUNK_BYTES = 1 << 18
# Counted in a row and only where no new byte came, so a flaky line still finishes a large file.
FRUITLESS_TRIES = 3
RETRY_PAUSE_SECONDS = 0.5
STALL_SECONDS = 60.0


@dataclass(frozen=True)
class Remote:
    url: str
    sha256: str
    size_bytes: int


def hub_url(repository: str, path: str, revision: str = "main") -> str:
    hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    return f"{hub.rstrip('/')}/{repository}/resolve/{revision}/{path}"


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
        raise _unwritable(path, error) from error
    try:
        yield
    finally:
        lock.release()


def fetch(remote: Remote, destination: Path) -> Path:
    if _size_of(destination) == remote.size_bytes:
        return destination
    with exclusive(destination):
        if _size_of(destination) != remote.size_bytes:
            try:
                _download_checked(remote, destination)
            except OSError as error:
                raise _unwritable(destination, error) from error
    return destination


def _download_checked(remote: Remote, destination: Path) -> None:
    partial = destination.with_name(destination.name + ".part")
    resumed = _size_of(partial) > 0
    _download(remote, partial)
    if sha256_of(partial) == remote.sha256:
        partial.replace(destination)
        return
    partial.unlink()
    if not resumed:
        raise _failed(remote, "it is not the expected file (wrong checksum). Try again on another network")
    # What an earlier run left may be the damaged part.
    _download_checked(remote, destination)


class _InterruptedError(Exception):
    """The network failed, as opposed to the disk, in a way that another try may mend."""


def _download(remote: Remote, partial: Path) -> None:
    console = Console(stderr=True)
    if not console.is_terminal:
        print(f"Downloading {partial.stem} ({decimal(remote.size_bytes)}).", file=sys.stderr)
    columns = TextColumn(partial.stem, markup=False), BarColumn(), DownloadColumn(), TimeRemainingColumn()
    furthest_bytes, fruitless = _size_of(partial), 0
    with Progress(*columns, console=console, disable=not console.is_terminal, redirect_stdout=False) as bar:
        task = bar.add_task("", total=remote.size_bytes)
        while _size_of(partial) < remote.size_bytes:
            try:
                with partial.open("ab") as file:
                    for offset, chunk in _chunks(remote, file.tell()):
                        file.truncate(offset)
                        file.write(chunk)
                        bar.update(task, completed=offset + len(chunk))
                    file.flush()
                    os.fsync(file.fileno())
            except _InterruptedError as cause:
                fruitless = 0 if _size_of(partial) > furthest_bytes else fruitless + 1
                furthest_bytes = max(furthest_bytes, _size_of(partial))
                if fruitless == FRUITLESS_TRIES:
                    advice = "Check the connection and start again: it carries on where it stopped"
                    raise _failed(remote, f"{cause}. {advice}") from cause
                time.sleep(RETRY_PAUSE_SECONDS * fruitless)


def _chunks(remote: Remote, offset: int) -> Iterator[tuple[int, bytes]]:
    """The rest of the file, each piece with its place: a server may ignore the range and start over."""
    headers = {"User-Agent": "sketchhost"} | ({"Range": f"bytes={offset}-"} if offset else {})
    trust = ssl.create_default_context()
    # Python for macOS comes with no certificates of its own.
    trust.load_verify_locations(certifi.where())
    try:
        with urlopen(Request(remote.url, headers=headers), timeout=STALL_SECONDS, context=trust) as response:
            if response.status != HTTPStatus.PARTIAL_CONTENT:
                offset = 0
            while offset < remote.size_bytes:
                chunk = response.read1(min(CHUNK_BYTES, remote.size_bytes - offset))
                if not chunk:
                    raise _InterruptedError("the file ended early")
                yield offset, chunk
                offset += len(chunk)
    except HTTPError as error:
        answer = f"the server answered {error.code} {error.reason}"
        if error.code >= HTTPStatus.INTERNAL_SERVER_ERROR or error.code == HTTPStatus.TOO_MANY_REQUESTS:
            raise _InterruptedError(answer) from error
        raise _failed(remote, answer) from error
    except (OSError, HTTPException) as error:
        cause = error.reason if isinstance(error, URLError) else error
        raise _InterruptedError(" ".join(str(getattr(cause, "strerror", None) or cause).split())) from error


def _size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _failed(remote: Remote, why: str) -> Problem:
    address = urlsplit(remote.url)
    return Problem(f"Can't download {address.path.rpartition('/')[2]} from {address.hostname}: {why}.")


def _unwritable(path: Path, error: OSError) -> Problem:
    advice = "Make room, or set SKETCHHOST_CACHE to another folder"
    return Problem(f"Can't write to {path.parent}: {error.strerror}. {advice}.")
