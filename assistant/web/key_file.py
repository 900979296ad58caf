"""pages.json: for each recent game, what its pages need in order to come back after a restart."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from filelock import FileLock

from assistant.web.digests import digest

# Only the latest game is resumed, but two hosts may share a home.
GAMES_KEPT = 5
LOCK_WAIT_SECONDS = 1
# A file that names no game holds the keys of whichever was being played.
UNNAMED = ""


@dataclass(frozen=True)
class SavedKeys:
    """Each key is kept as its digest."""

    tables: list[str] = field(default_factory=list)
    seats: dict[str, str] = field(default_factory=dict)
    port: int = 0
    open_to_phones: bool = False


def load(file: Path, game: str) -> SavedKeys | None:
    """This game's keys. None if the file is lost or damaged, which costs only a new join."""
    games = _read(file)
    return games.get(game) or games.get(UNNAMED)


def save(file: Path, game: str, keys: SavedKeys) -> None:
    """Saves this game's keys beside the others'. It never raises, as a full disk must not stop play."""
    draft = file.with_suffix(".new")
    with suppress(OSError), FileLock(file.with_suffix(".lock"), timeout=LOCK_WAIT_SECONDS):
        others = [each for each in _read(file).items() if each[0] != game]
        games = {name: asdict(kept) for name, kept in [*others, (game, keys)][-GAMES_KEPT:]}
        draft.touch(mode=0o600)
        draft.write_text(json.dumps({"games": games}), encoding="utf-8")
        draft.replace(file)


def _read(file: Path) -> dict[str, SavedKeys]:
    with suppress(OSError, ValueError, RecursionError):
        match json.loads(file.read_bytes()):
            case {"games": dict(games)}:
                return {name: keys for name, entry in games.items() if (keys := _checked(entry))}
            case {"table": str(table), "port": port, "seats": seats} if table:
                entry = {"tables": [digest(table)], "seats": seats, "port": port}
                keys = _checked({**entry, "open_to_phones": bool(seats)})
                return {UNNAMED: keys} if keys else {}
    return {}


def _checked(entry: object) -> SavedKeys | None:
    match entry:
        case {
            "tables": list(tables),
            "seats": dict(seats),
            "port": int(port),
            "open_to_phones": bool(is_open),
        }:
            digests = [*tables, *seats.values()]
            if 0 < port < 2**16 and all(isinstance(each, str) and each.isascii() for each in digests):
                return SavedKeys(tables, seats, port, is_open)
    return None
