"""Words taught at the table, and revealed clues that the AI didn't know, each with its drawings."""

import io
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Protocol

from assistant.decks.misspellings import word_meant
from models.errors import Problem
from models.sketch.vocabulary import Vocabulary
from vision.results import Taught

if TYPE_CHECKING:
    from models.sketch.normalise import Image
    from vision.guessing.scanner import Scanner

# More add little, and the newest are the most like the next.
_MOST_PICTURES = 10
_MOST_CLUES = 100


Change = Callable[[Sequence[Taught]], Sequence[Taught]]


class Shelf(Protocol):
    """Where the words and their files are stored."""

    def load(self) -> tuple[Taught, ...]: ...
    def update(self, change: Change, files: Mapping[str, bytes]) -> tuple[Taught, ...]: ...
    def file(self, name: str) -> bytes | None: ...


class Teaching:
    """Adds and removes words. A change that can't be saved is not made, so with no shelf none is."""

    def __init__(self, shelf: Shelf | None, picture: Callable[[str], bytes | None]) -> None:
        self._shelf, self._picture = shelf, picture
        self.words = _guessable(shelf.load()) if shelf else ()

    def find(self, text: str) -> Taught | None:
        return _find(self.words, text)

    def add(self, word: str, pictures: Sequence[str], is_clue: bool) -> str:
        """Adds drawings to a word, and returns it as it is kept: as first spelt, if it was taught before."""
        pngs = {name: png for name in pictures if (png := self._picture(name))}
        if not any(map(str.isalnum, word)) or not pngs:
            raise Problem("To learn a word I need its name and a drawing of it.")
        new = Taught(" ".join(word.split()), tuple(pngs), is_clue)
        files = {f"{name}.png": png for name, png in pngs.items()}
        return self._update(lambda words: _with(words, new), files)[-1].word

    def remove(self, text: str) -> str | None:
        """Returns the word that was removed, or None if there was none."""
        if not (found := self.find(text)):
            return None
        self._update(lambda words: [each for each in words if each.word != found.word], {})
        return found.word

    def remove_clue(self, word: str, picture: str) -> None:
        """Takes one drawing from a word, and the word too if that was its only one."""
        if (found := self.find(word)) and picture in found.pictures:
            self._update(lambda words: _without(words, found.word, picture), {})

    def examples(self, scanner: "Scanner") -> dict[str, "Image"]:
        """Returns each word's fingerprints. A word whose drawings are lost has none."""
        import numpy as np

        found = {
            each.word: [self._fingerprint(name, scanner) for name in each.pictures] for each in self.words
        }
        kept = {word: [each for each in prints if each is not None] for word, prints in found.items()}
        return {word: np.concatenate(prints) for word, prints in kept.items() if prints}

    def _update(self, change: Change, files: Mapping[str, bytes]) -> tuple[Taught, ...]:
        if not self._shelf:
            raise Problem(
                "I can't save new words, as I couldn't read taught/words.json. "
                "Mend it or remove it, then start me again."
            )
        stored = self._shelf.update(change, files)
        self.words = _guessable(stored)
        return stored

    def _file(self, name: str) -> bytes | None:
        return self._shelf.file(name) if self._shelf else None

    def _fingerprint(self, picture: str, scanner: "Scanner") -> "Image | None":
        import numpy as np

        from vision.guessing import taught
        from vision.ink.extraction import read_stored
        from vision.pictures import load_picture

        # Kept beside its picture, so that a start doesn't look at every drawing again.
        kept_as = f"{picture}.looks{1 + scanner.has_siglip}v{taught.FORMAT}.npy"
        with suppress(ValueError, EOFError):
            return np.asarray(np.load(io.BytesIO(self._file(kept_as) or b"")))
        with suppress(Problem):
            if not (reading := read_stored(load_picture(self._file(f"{picture}.png") or b""))).problem:
                prints, saved = (
                    taught.fingerprints(scanner.outputs_of(reading.subject), taught.fitted()),
                    io.BytesIO(),
                )
                np.save(saved, prints)
                with suppress(Problem):
                    self._update(tuple, {kept_as: saved.getvalue()})
                return prints
        return None


def _guessable(stored: Sequence[Taught]) -> tuple[Taught, ...]:
    """Leaves out each clue that is a slip for another word, whose drawings it would take. It stays stored."""
    on_purpose = tuple(each.word for each in stored if not each.is_clue)
    return tuple(each for each in stored if not (each.is_clue and _is_slip(each.word, on_purpose)))


@lru_cache(_MOST_CLUES)
def _is_slip(clue: str, on_purpose: tuple[str, ...]) -> bool:
    return word_meant(clue, on_purpose) is not None


def _find(words: Sequence[Taught], text: str) -> Taught | None:
    word = Vocabulary((), taught=tuple(each.word for each in words)).known(text)
    return next((each for each in words if each.word == word), None)


def _with(words: Sequence[Taught], new: Taught) -> list[Taught]:
    """Returns the words with `new` last, joined to whatever it had before, and without the oldest clues."""
    before = _find(words, new.word) or new
    pictures = tuple(dict.fromkeys((*before.pictures, *new.pictures)))[-_MOST_PICTURES:]
    joined = Taught(before.word, pictures, new.is_clue and before.is_clue)
    words = [*(each for each in words if each != before), joined]
    oldest_clues = [each for each in words if each.is_clue][:-_MOST_CLUES]
    return [each for each in words if each not in oldest_clues]


def _without(words: Sequence[Taught], word: str, picture: str) -> list[Taught]:
    others = (
        replace(each, pictures=tuple(name for name in each.pictures if (each.word, name) != (word, picture)))
        for each in words
    )
    return [each for each in others if each.pictures]
