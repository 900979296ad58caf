"""Lines from standard input, however it is encoded and however long they are."""

import os
import sys
from collections.abc import Callable, Iterator

# Past what the loop accepts, so that a longer line is still refused with its reason.
KEPT_BYTES = 32_768


def read_lines() -> Iterator[str]:
    """Unbuffered, since a thread that is blocked in a buffered read keeps Python from exiting."""
    pending = b""
    while sys.stdin and (chunk := _read()):
        *lines, pending = (pending + chunk).split(b"\n")
        pending = pending[:KEPT_BYTES]
        yield from map(_decoded, lines)
    if pending:
        yield _decoded(pending)


def forward_lines(typed: Callable[[str], None]) -> None:
    for text in read_lines():
        typed(text)


def _read() -> bytes:
    try:
        return os.read(sys.stdin.fileno(), KEPT_BYTES)
    except OSError:
        return b""


def _decoded(line: bytes) -> str:
    try:
        return line.decode("utf-8-sig")
    except UnicodeDecodeError:
        return line.decode(sys.stdin.encoding, "replace")
