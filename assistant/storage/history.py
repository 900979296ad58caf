"""Past games, read from the saved games.

Replaying hundreds takes seconds, so games/history.json keeps each one's summary. It is only a cache.
"""

import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from assistant.storage.home import write_whole
from assistant.storage.journal import MAX_JOURNAL_BYTES
from assistant.storage.journal_format import NewerFormatError, replay
from assistant.story.past import PastGame, in_brief

FORMAT = 1
_indexing = threading.Lock()


@dataclass(frozen=True)
class _Read:
    size: int
    modified_ns: int
    # None for one that is unfinished or damaged.
    game: PastGame | None


@dataclass(frozen=True)
class _Index:
    format: int
    games: dict[str, _Read]


def past_games(home: Path) -> tuple[PastGame, ...]:
    """Returns the finished games, oldest first. A damaged, newer or unreadable file is passed over."""
    with _indexing:
        return _indexed(home / "games")


def _indexed(folder: Path) -> tuple[PastGame, ...]:
    known = _load(folder / "history.json")
    found = {}
    # A longer number is a later one.
    for path in sorted(folder.glob("game-*.jsonl"), key=lambda path: (len(path.name), path.name)):
        with suppress(OSError, NewerFormatError):
            found[path.name] = _read(path, known.get(path.name))
    if found != known:
        with suppress(OSError):
            write_whole(folder / "history.json", msgspec.json.encode(_Index(FORMAT, found)))
    return tuple(read.game for read in found.values() if read.game)


def _load(path: Path) -> dict[str, _Read]:
    try:
        index = msgspec.json.decode(path.read_bytes(), type=_Index)
    except (OSError, ValueError, msgspec.MsgspecError):
        return {}
    return index.games if index.format == FORMAT else {}


def _read(path: Path, known: _Read | None) -> _Read:
    status = path.stat()
    if known and (known.size, known.modified_ns) == (status.st_size, status.st_mtime_ns):
        return known
    game = None
    if status.st_size <= MAX_JOURNAL_BYTES:
        replayed = replay(path.read_bytes())
        if replayed.match and not replayed.damaged_line:
            game = in_brief(replayed.match.opening.mode, replayed.match.game)
    return _Read(status.st_size, status.st_mtime_ns, game)
