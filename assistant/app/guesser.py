"""Keeps the words that may be guessed, and a scanner that is up to date with them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from assistant.app.teaching import Teaching
from models.sketch.vocabulary import Vocabulary, general_words, known_word

if TYPE_CHECKING:
    from vision.guessing.scanner import Scanner


class Guesser:
    """`words` are all that may be guessed, beside taught ones. None stands for every word that is shipped."""

    def __init__(self, words: Sequence[str] | None, teaching: Teaching, has_siglip: bool) -> None:
        self._teaching, self._has_siglip = teaching, has_siglip
        every_word = Vocabulary(general=general_words() if has_siglip else ())
        self._listed = every_word if words is None else Vocabulary(()).joined_by(words)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """Every word that may be guessed. It is a new value after each change."""
        return replace(self._listed, taught=self.taught + self.remembered)

    @property
    def taught(self) -> tuple[str, ...]:
        return tuple(each.word for each in self._teaching.words if not each.is_clue)

    @property
    def remembered(self) -> tuple[str, ...]:
        return tuple(each.word for each in self._teaching.words if each.is_clue)

    @cached_property
    def scanner(self) -> "Scanner":
        from vision.guessing.scanner import Scanner

        return self._briefed(Scanner(Vocabulary(), self._has_siglip))

    def include(self, deck: Iterable[str]) -> None:
        """Adds those of a deck's words that can be guessed. Nothing is fetched."""
        if words := [word for word in deck if known_word(word) or self._has_embedding(word)]:
            self._listed = self._listed.joined_by(words)
            self._changed()

    def teach(self, word: str, picture_names: Sequence[str]) -> str:
        """Returns the word as it will be guessed. Raises Problem if it has no drawing or can't be saved."""
        word = self._teaching.add(word, picture_names, is_clue=False)
        self._changed()
        return word

    def remember_clue(self, word: str, picture_name: str) -> None:
        """Keeps a drawing of a clue, unless its word is listed. Raises Problem as `teach` does."""
        if self._teaching.find(word) or not self.vocabulary.known(word):
            self._teaching.add(word, [picture_name], is_clue=True)
            self._changed()

    def forget_clue(self, word: str, picture_name: str) -> None:
        """Takes back one `remember_clue`."""
        self._teaching.remove_clue(word, picture_name)
        self._changed()

    def forget(self, word: str) -> str | None:
        """Returns the word that was forgotten, or None if it was neither taught nor remembered."""
        if forgotten := self._teaching.remove(word):
            self._changed()
        return forgotten

    def _has_embedding(self, word: str) -> bool:
        from models.siglip.words import word_embedding

        return self._has_siglip and word_embedding(word) is not None

    def _changed(self) -> None:
        vars(self).pop("vocabulary", None)
        if "scanner" in vars(self):
            self._briefed(self.scanner)

    def _briefed(self, scanner: "Scanner") -> "Scanner":
        from vision.guessing.scanner import Candidates

        # A clue is the name of a thing, which says what it looks like. "Biscuit" does not.
        named = self._listed.joined_by(filter(self._has_embedding, self.remembered))
        scanner.candidates = Candidates(named, self._has_siglip, self._teaching.examples(scanner))
        return scanner
