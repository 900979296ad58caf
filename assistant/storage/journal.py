"""Keeps the current game on disk. What can't be written is held, and written as soon as it can be."""

import os
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from assistant.dialogue.state.match import Entry, Match, Opening, Rewound
from assistant.game.outcome import Phase
from assistant.storage.home import cause_of, write_whole
from assistant.storage.journal_format import NewerFormatError, Replay, encode, replay
from models.errors import Problem

# A long game is 100 kB.
MAX_JOURNAL_BYTES = 50_000_000
PICTURE_NAME = re.compile(r"[0-9a-f]{16}")


class Journal:
    def __init__(self, home: Path) -> None:
        self._folder = home / "games"
        self._path: Path | None = None
        self._lock: FileLock | None = None
        self._written_bytes = self._checksum = 0
        self._unwritten = b""
        self._last_added: Opening | Entry | None = None
        # A correction takes moves back and makes them again, so half of it would lose them.
        self._all_or_nothing = False
        self._unwritten_pictures: dict[str, bytes] = {}
        # A game is read to find it, and again under its lock. It is replayed again only if it changed.
        self._replay = lru_cache(replay)

    @property
    def name(self) -> str | None:
        """The stem of the current game's file, such as "game-0003", or None until it has one."""
        return self._path.stem if self._path else None

    def add(self, what: Opening | Entry) -> None:
        if isinstance(what, Opening):
            self.close()
            self._path, self._written_bytes, self._checksum = None, 0, 0
            self._unwritten, self._unwritten_pictures = b"", {}
        text, self._checksum = encode(what, self._checksum)
        self._all_or_nothing |= bool(self._unwritten) and isinstance(self._last_added, Rewound)
        self._unwritten, self._last_added = self._unwritten + text, what

    def add_picture(self, name: str, png: bytes) -> None:
        self._unwritten_pictures[name] = png

    def picture(self, name: str) -> bytes | None:
        if self._path and PICTURE_NAME.fullmatch(name):
            with suppress(OSError):
                return self._picture_path(self._path, name).read_bytes()
        return self._unwritten_pictures.get(name)

    def flush(self) -> str | None:
        """Returns once everything is on the disk, or with the reason why it isn't."""
        try:
            if self._unwritten:
                self._write()
            while self._path and self._unwritten_pictures:
                name = next(iter(self._unwritten_pictures))
                write_whole(self._picture_path(self._path, name), self._unwritten_pictures[name])
                del self._unwritten_pictures[name]
        except OSError as error:
            return cause_of(error)
        return None

    def peek(self) -> Match[Any] | None:
        """Returns the latest game, if there is one and no other host is playing it."""
        if not (path := self._latest()):
            return None
        try:
            with self._lock_for(path):
                found = self._read(path)
        except OSError:
            return None
        if found.damaged_line:
            raise Problem(
                f"The last saved game, {path}, is damaged at line {found.damaged_line}. It is kept."
            )
        return found.match

    def resume(self) -> Match[Any]:
        if not (path := self._latest()):
            raise Problem(f"There is no saved game to resume in {self._folder}. Start one without --resume.")
        try:
            self._hold(path)
            found = self._read(path)
            if found.damaged_line or not found.match:
                raise Problem(self._salvage(path, found))
        except Timeout as error:
            raise Problem(f"Another sketchhost is playing {path}. Close it, or start a new game.") from error
        except OSError as error:
            raise Problem(f"Can't open the saved game {path}: {cause_of(error)}.") from error
        self._path, self._written_bytes, self._checksum = path, found.good_bytes, found.checksum
        self._unwritten = b""
        return found.match

    def close(self) -> None:
        self.flush()
        if self._lock:
            self._lock.release()

    def _write(self) -> None:
        if self._path is None:
            self._path = self._create(self._unwritten)
            self._written_bytes = len(self._unwritten)
        elif self._all_or_nothing:
            written = self._path.read_bytes()[: self._written_bytes].removesuffix(b"\n") + b"\n"
            write_whole(self._path, written + self._unwritten)
            self._written_bytes = len(written + self._unwritten)
        else:
            # Opened each time, so that a file that was removed or unmounted is noticed.
            with self._path.open("r+b", buffering=0) as file:
                file.truncate(self._written_bytes)
                file.seek(self._written_bytes - 1)
                text = self._unwritten if file.read(1) == b"\n" else b"\n" + self._unwritten
                remaining = memoryview(text)
                while remaining:
                    remaining = remaining[file.write(remaining) :]
                os.fsync(file.fileno())
            self._written_bytes += len(text)
        self._unwritten, self._all_or_nothing = b"", False

    def _create(self, content: bytes) -> Path:
        """Writes a new game's file, and holds it.

        It is numbered and not dated, since a small box with no battery forgets the time.
        """
        self._folder.mkdir(parents=True, exist_ok=True)
        number = max(self._numbered(), default=0)
        while True:
            number += 1
            path = self._folder / f"game-{number:04}.jsonl"
            with suppress(Timeout):
                self._hold(path)
                if not path.exists():
                    write_whole(path, content)
                    return path

    def _salvage(self, path: Path, found: Replay) -> str:
        report = f"The saved game {path} is damaged at line {found.damaged_line}. The file is kept."
        if not found.match:
            return report
        copy = self._create(path.read_bytes()[: found.good_bytes])
        return f"{report} The moves before that line are now in {copy.name}: use --resume again to play on."

    def _read(self, path: Path) -> Replay:
        if path.stat().st_size > MAX_JOURNAL_BYTES:
            raise Problem(
                f"{path} is too large to be a saved game: the limit is {MAX_JOURNAL_BYTES // 10**6} MB."
            )
        try:
            return self._replay(path.read_bytes())
        except NewerFormatError as error:
            raise Problem(f"{path} was saved by a newer sketchhost. Upgrade to open it.") from error

    def _hold(self, path: Path) -> None:
        if self._lock:
            self._lock.release()
        self._lock = self._lock_for(path)
        self._lock.acquire()

    def _lock_for(self, path: Path) -> FileLock:
        return FileLock(path.with_suffix(".lock"), timeout=0)

    def _picture_path(self, path: Path, name: str) -> Path:
        return path.parent / "drawings" / f"{name}.png"

    def _numbered(self) -> dict[int, Path]:
        names = ((re.fullmatch(r"game-(\d+)", path.stem), path) for path in self._folder.glob("game-*.jsonl"))
        return {int(name[1]): path for name, path in names if name}

    def _latest(self) -> Path | None:
        """Returns the file of the game to resume.

        Starting the host again after a crash, and making no move, must not bury the game that crashed.
        """
        self._replay.cache_clear()
        newest_first = [path for _, path in sorted(self._numbered().items(), reverse=True)]
        for path in newest_first:
            try:
                found = self._read(path)
            except (OSError, Problem):
                break
            if found.damaged_line or not found.match:
                break
            if found.match.last_step():
                return newest_first[0] if found.match.game.phase is Phase.OVER else path
        return next(iter(newest_first), None)
