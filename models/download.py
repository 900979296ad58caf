"""Downloads pinned files. One appears only whole and with its checksum, and a broken download resumes."""

import errno
import hashlib
import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import urlsplit

from models.cache import disk_advice, exclusive
from models.errors import Problem

# Read when the hub's library is imported. It would otherwise report on the machine that it runs on.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

DISK_FAULTS = (errno.ENOSPC, errno.EROFS, errno.EFBIG)
# The most that is lost when a connection drops.
CHUNK_BYTES = 1 << 16
# In all, on a server that asks for a wait, while people are waiting to play.
BRIEF_WAIT_SECONDS = 12
# The hub's library waits about this long when the server names no time.
UNSTATED_WAIT_SECONDS = 4

_is_patient = ContextVar("is_patient", default=False)


@dataclass(frozen=True)
class HubFile:
    """A file on the Hugging Face hub, or on the mirror that HF_ENDPOINT names."""

    repository: str
    # A whole commit hash: a branch would move on from the checksum.
    revision: str
    path: str
    sha256: str
    size_bytes: int
    # Where the wanted bytes begin, if they are only a part of the file.
    start: int | None = None

    @property
    def source(self) -> str:
        return self.repository

    def locate(self) -> str:
        from huggingface_hub import hf_hub_url

        return hf_hub_url(self.repository, self.path, revision=self.revision)


@dataclass(frozen=True)
class WebFile:
    url: str
    sha256: str
    size_bytes: int

    @property
    def source(self) -> str:
        return urlsplit(self.url).netloc

    def locate(self) -> str:
        return self.url


@dataclass(frozen=True)
class Wheel:
    """A package's wheel on the Python package index, or on the mirror that PIP_INDEX_URL names."""

    requirement: str
    sha256: str
    size_bytes: int
    source = "the package index"

    def locate(self) -> str:
        from unearth import PackageFinder

        mirror = os.environ.get("PIP_INDEX_URL")
        finder = PackageFinder(index_urls=[mirror] if mirror else [], only_binary=[":all:"])
        if not (package := finder.find_best_match(self.requirement).best):
            raise ConnectionError
        return package.link.url_without_fragment


Remote = HubFile | WebFile | Wheel


class _Refused(Exception):
    """The server's answer is of no use. The message gives the cause and the fix."""


def fetch(remote: Remote, destination: Path) -> Path:
    """Downloads the file, unless `destination` holds it already. Raises Problem."""
    if not has_checksum(destination, remote.sha256):
        with exclusive(destination):
            if not has_checksum(destination, remote.sha256):
                _download(remote, destination)
    return destination


@contextmanager
def patiently() -> Iterator[None]:
    """Lets downloads wait as long as a server's rate limit asks, which may be minutes."""
    token = _is_patient.set(True)
    try:
        yield
    finally:
        _is_patient.reset(token)


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def has_checksum(path: Path, sha256: str) -> bool:
    try:
        return sha256_of(path) == sha256
    except OSError:
        return False


def size_in_words(size_bytes: int) -> str:
    return f"{size_bytes / 1e9:.1f} GB" if size_bytes >= 1e9 else f"{max(size_bytes / 1e6, 1):.0f} MB"


def _download(remote: Remote, destination: Path) -> None:
    failure = f"Can't download {destination.name} from {remote.source}"
    partial = destination.with_name(destination.name + ".partial")
    try:
        with partial.open("ab") as file:
            rest = "the rest of " if file.tell() else ""
            size = size_in_words(remote.size_bytes - file.tell())
            print(f"Downloading {rest}{destination.name} ({size}).", file=sys.stderr)
            if file.tell() < remote.size_bytes:
                _append(remote, file)
        if has_checksum(partial, remote.sha256):
            partial.replace(destination)
            return
        partial.unlink()
    # The libraries let through the errors of whichever HTTP client each of their versions uses.
    except Exception as error:
        raise Problem(f"{failure}: {_advice(error)}.") from error
    raise Problem(f"{failure}: it is not the expected file (wrong checksum). Try on another network.")


def _append(remote: Remote, file: BinaryIO) -> None:
    """Adds the bytes that `file` still lacks. The hub's library waits out rate limits, and reconnects."""
    from huggingface_hub import constants, get_session
    from huggingface_hub.file_download import http_get

    for library in ("huggingface_hub", "unearth"):
        logging.getLogger(library).setLevel(logging.ERROR)
    constants.DOWNLOAD_CHUNK_SIZE = CHUNK_BYTES
    start = remote.start if isinstance(remote, HubFile) else None
    headers = {} if start is None else {"Range": f"bytes={start}-{start + remote.size_bytes - 1}"}
    waited_seconds = 0

    def inspect(response: Any) -> None:
        nonlocal waited_seconds
        if response.status_code == HTTPStatus.OK and not _could_be(remote, response.headers):
            raise _Refused("the server sent something else, such as a sign-in page. Try on another network")
        if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
            waited_seconds += (seconds := _asked_wait_seconds(response.headers))
            if waited_seconds > BRIEF_WAIT_SECONDS and not _is_patient.get():
                response.raise_for_status()
            print(f"The server is busy. Trying again in about {seconds} s.", file=sys.stderr)

    hooks = get_session().event_hooks["response"]
    hooks.append(inspect)
    try:
        # With no retries at first, a machine that is offline is told at once. Any data earns five more.
        http_get(
            remote.locate(),
            file,
            resume_size=file.tell(),
            headers=headers,
            expected_size=remote.size_bytes,
            _nb_retries=0,
        )
    finally:
        hooks.remove(inspect)


def _could_be(remote: Remote, headers: Any) -> bool:
    """Whether a whole answer looks like the file. Anything else would spoil what has come so far."""
    length = None if "Content-Encoding" in headers else headers.get("Content-Length")
    return length in (None, str(remote.size_bytes)) and "html" not in headers.get("Content-Type", "")


def _asked_wait_seconds(headers: Any) -> int:
    stated = re.search(r"\bt=(\d+)", headers.get("RateLimit", "")) or re.fullmatch(
        r"(\d+)", headers.get("Retry-After", "")
    )
    return int(stated[1]) if stated else UNSTATED_WAIT_SECONDS


def _advice(error: Exception) -> str:
    if isinstance(error, _Refused):
        return str(error)
    if isinstance(error, OSError) and (error.filename or error.errno in DISK_FAULTS):
        return disk_advice(error)
    match getattr(getattr(error, "response", None), "status_code", None):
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
