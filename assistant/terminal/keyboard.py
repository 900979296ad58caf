"""Lines from standard input, however it is encoded and however long they are."""

import sys
from collections.abc import Callable, Iterator
from io import BufferedReader
from typing import cast

from intents.text.encoding import text_of

# Past what the loop accepts, so that a longer line is still refused with its reason.
KEPT_BYTES = 32_768


def read_lines() -> Iterator[str]:
    """Yields standard input's lines, unbuffered: a blocked buffered read keeps Python from exiting."""
    pending = b""
    while sys.stdin and (chunk := _read()):
        *lines, pending = (pending + chunk).split(b"\n")
        pending = pending[:KEPT_BYTES]
        yield from map(text_of, lines)
    if pending:
        yield text_of(pending)


def forward_lines(typed: Callable[[str], None]) -> None:
    for text in read_lines():
        typed(text)


def _read() -> bytes:
    try:
        # Not os.read, which gets a Windows console's letters in its old code page.
        return cast(BufferedReader, sys.stdin.buffer).raw.read(KEPT_BYTES) or b""
    except OSError:
        return b""
