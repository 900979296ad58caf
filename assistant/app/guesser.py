"""Keeps the words that may be guessed, and a scanner that is up to date with them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING

from assistant.app.teaching import Teaching
from assistant.decks import printed_deck
from assistant.decks.translations import english
from models.sketch.vocabulary import Vocabulary, general_words, known_word, unlikely_clues
from models.sketch.vocabulary import words as network_words

if TYPE_CHECKING:
    from vision.guessing.scanner import Candidates, Scanner

# A card that the host has not dealt is from the printed deck or from the box's, which overlap. These are the
# odds of the network's other words, and of those that suit no card, against a printed word's.
_OTHER_WORD_ODDS, _UNLIKELY_WORD_ODDS = 0.5, 0.1


def card_odds() -> dict[str, float]:
    """Returns how likely each of the network's words is to be on a card."""
    return (
        dict.fromkeys(network_words(), _OTHER_WORD_ODDS)
        | dict.fromkeys(unlikely_clues(), _UNLIKELY_WORD_ODDS)
        | dict.fromkeys(printed_deck(), 1.0)
    )


class Guesser:
    """`words` are all that may be guessed, beside taught ones. None stands for every word that is shipped.

    Words may be taught on one thread while another guesses, so each change replaces whole values.
    """

    def __init__(self, words: Sequence[str] | None, teaching: Teaching, has_siglip: bool) -> None:
        self._teaching, self._has_siglip = teaching, has_siglip
        every_word = Vocabulary(general=general_words() if has_siglip else ())
        self._listed = every_word if words is None else Vocabulary(()).joined_by(words)
        self._odds = card_odds() if words is None else {}
        self._among: dict[tuple[str, ...], Candidates] = {}
        self._changing = Lock()
        # Every word that may be guessed. It is a new value after each change.
        self.vocabulary = self._every_word()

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

    def among(self, deck: tuple[str, ...] | None) -> "Candidates":
        """Returns the candidates for a clue from this deck: its words, and those taught on purpose.

        With no deck, every word is one, by its odds of being on a card.
        """
        from vision.guessing.scanner import Candidates

        among = self._among
        if deck and deck not in among:
            words = set(map(self.vocabulary.known, deck))
            named = tuple(word for word in self._nameable().words if word in words)
            examples = {
                word: fingerprints
                for word, fingerprints in self.scanner.candidates.examples.items()
                if word in words or word in self.taught
            }
            among[deck] = (
                Candidates(Vocabulary(named), self._has_siglip, examples)
                if named
                else self.scanner.candidates
            )
        return among[deck] if deck else self.scanner.candidates

    def include(self, deck: Iterable[str]) -> None:
        """Adds those of a deck's words that can be guessed. Nothing is fetched."""
        if words := [word for word in map(english, deck) if known_word(word) or self._has_embedding(word)]:
            self._listed = self._listed.joined_by(words)
            self._odds |= {known_word(word) or word: 1.0 for word in words}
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

    def _every_word(self) -> Vocabulary:
        return replace(self._listed, taught=self.taught + self.remembered)

    def _changed(self) -> None:
        with self._changing:
            if "scanner" in vars(self):
                self._briefed(self.scanner)
            self.vocabulary, self._among = self._every_word(), {}

    def _briefed(self, scanner: "Scanner") -> "Scanner":
        from vision.guessing.scanner import Candidates

        examples = self._teaching.examples(scanner)
        scanner.candidates = Candidates(self._nameable(), self._has_siglip, examples, odds=self._odds)
        return scanner

    def _nameable(self) -> Vocabulary:
        """Returns the words that need no examples. A clue names its thing, as a taught "Biscuit" doesn't."""
        return self._listed.joined_by(filter(self._has_embedding, self.remembered))
