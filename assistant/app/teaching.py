"""Words taught at the table, and revealed clues that the AI didn't know, each with its drawings."""

import io
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

from models.errors import Problem
from models.sketch.vocabulary import Vocabulary
from vision.results import Taught

if TYPE_CHECKING:
    from models.sketch.normalise import Image
    from vision.guessing.scanner import Scanner

# More add little, and the newest are the most like the next.
_MOST_PICTURES = 10
_MOST_CLUES = 100


class Shelf(Protocol):
    def load(self) -> tuple[Taught, ...]: ...
    def store(self, words: Sequence[Taught], files: Mapping[str, bytes]) -> None: ...
    def file(self, name: str) -> bytes | None: ...


class Teaching:
    """With no shelf, what is taught lasts for one run. A change that can't be saved is not made."""

    def __init__(self, shelf: Shelf | None, picture: Callable[[str], bytes | None]) -> None:
        self._shelf, self._picture = shelf, picture
        self._files: dict[str, bytes] = {}
        self.words = shelf.load() if shelf else ()

    def find(self, text: str) -> Taught | None:
        word = Vocabulary((), taught=tuple(each.word for each in self.words)).known(text)
        return next((each for each in self.words if each.word == word), None)

    def add(self, word: str, pictures: Sequence[str], is_clue: bool) -> str:
        """The word as it is kept: as first spelt, if it was taught before."""
        pngs = {f"{name}.png": png for name in pictures if (png := self._picture(name))}
        if not any(map(str.isalnum, word)) or not pngs:
            raise Problem("To learn a word I need its name and a drawing of it.")
        before = self.find(word) or Taught(" ".join(word.split()), (), is_clue)
        names = dict.fromkeys([*before.pictures, *(name.removesuffix(".png") for name in pngs)])
        now = Taught(before.word, tuple(names)[-_MOST_PICTURES:], is_clue and before.is_clue)
        words = [*(each for each in self.words if each != before), now]
        oldest_clues = [each for each in words if each.is_clue][:-_MOST_CLUES]
        self._keep([each for each in words if each not in oldest_clues], pngs)
        self._files |= pngs
        return now.word

    def remove(self, text: str) -> str | None:
        if found := self.find(text):
            self._keep([each for each in self.words if each != found], {})
        return found.word if found else None

    def examples(self, scanner: "Scanner") -> dict[str, "Image"]:
        """Each word's fingerprints. A word whose drawings are lost has none."""
        import numpy as np

        found = {
            each.word: [self._fingerprint(name, scanner) for name in each.pictures] for each in self.words
        }
        kept = {word: [each for each in prints if each is not None] for word, prints in found.items()}
        return {word: np.concatenate(prints) for word, prints in kept.items() if prints}

    def _keep(self, words: Sequence[Taught], files: Mapping[str, bytes]) -> None:
        if self._shelf:
            self._shelf.store(words, files)
        self.words = tuple(words)

    def _file(self, name: str) -> bytes | None:
        return self._files.get(name) or (self._shelf.file(name) if self._shelf else None)

    def _fingerprint(self, picture: str, scanner: "Scanner") -> "Image | None":
        import numpy as np

        from vision.guessing import taught
        from vision.ink.extraction import read_stored
        from vision.pictures import load_picture

        # Kept beside its picture, so that a start doesn't look at every drawing again.
        kept_as = f"{picture}.looks{1 + scanner.second_look}v{taught.FORMAT}.npy"
        with suppress(ValueError, EOFError):
            return np.asarray(np.load(io.BytesIO(self._file(kept_as) or b"")))
        with suppress(Problem):
            if not (reading := read_stored(load_picture(self._file(f"{picture}.png") or b""))).problem:
                prints, saved = (
                    taught.fingerprints(scanner.impression(reading.subject), taught.fitted()),
                    io.BytesIO(),
                )
                np.save(saved, prints)
                self._files[kept_as] = saved.getvalue()
                with suppress(Problem):
                    self._keep(self.words, {kept_as: saved.getvalue()})
                return prints
        return None
