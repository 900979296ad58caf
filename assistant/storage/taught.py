"""taught/words.json, and beside it the drawings of the words that were taught at the table."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import msgspec

from assistant.storage.home import cause_of, changing, write_whole
from models.errors import Problem
from vision.results import Taught

FOLDER_NAME, FILE_NAME = "taught", "words.json"
FORMAT = 1
_PICTURE_FILE = re.compile(r"([0-9a-f]{16})\.[\w.]+")


class TaughtWords:
    def __init__(self, home: Path) -> None:
        self._folder = home / FOLDER_NAME

    def load(self) -> tuple[Taught, ...]:
        path = self._folder / FILE_NAME
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] > FORMAT:
                raise Problem(
                    f"{path} was saved by a newer sketchhost, so taught words are left out for now."
                )
            return msgspec.convert(stored["words"], tuple[Taught, ...])
        except (FileNotFoundError, NotADirectoryError):
            return ()
        except OSError as error:
            raise Problem(f"Can't read {path}: {cause_of(error)}.") from error
        except (ValueError, TypeError, LookupError, RecursionError, msgspec.ValidationError) as error:
            raise Problem(
                f"{path} is damaged, so taught words are left out until it is mended or removed."
            ) from error

    def update(
        self, change: Callable[[Sequence[Taught]], Sequence[Taught]], files: Mapping[str, bytes]
    ) -> tuple[Taught, ...]:
        """Changes the list as it is on the disk now, where another host may have added to it, and returns it.

        Each of `files` is named for a picture, and is deleted with the last word that has that picture.
        """
        try:
            with changing(self._folder.parent):
                before = self.load()
                words = tuple(change(before))
                listing = json.dumps({"format": FORMAT, "words": msgspec.to_builtins(words)}, indent=1)
                for name, content in {**files, FILE_NAME: listing.encode()}.items():
                    write_whole(self._folder / name, content)
                dropped = _pictures(before) - _pictures(words)
                for path in list(self._folder.iterdir()):
                    if (named := _PICTURE_FILE.fullmatch(path.name)) and named[1] in dropped:
                        path.unlink()
        except OSError as error:
            raise Problem(f"Can't save taught words in {self._folder}: {cause_of(error)}.") from error
        return words

    def file(self, name: str) -> bytes | None:
        try:
            return (self._folder / name).read_bytes() if _PICTURE_FILE.fullmatch(name) else None
        except OSError:
            return None


def _pictures(words: Sequence[Taught]) -> set[str]:
    return {name for word in words for name in word.pictures}
