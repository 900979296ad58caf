"""Turns pictures, and what the camera sees, into the dialogue's events. Pixels go in, and nothing else."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.app.teaching import Shelf, Teaching
from assistant.dialogue import events
from assistant.game.boards import Sighting
from models.errors import Problem
from models.sketch.vocabulary import Vocabulary, general_words, known_word
from vision import results

if TYPE_CHECKING:
    from vision.guessing.scanner import Scanner
    from vision.ink.extraction import Extraction


class Scans:
    """`words` are all that may be guessed, beside taught ones. None stands for every word that is shipped."""

    def __init__(
        self,
        words: Sequence[str] | None,
        hold_picture: Callable[[str, bytes], None],
        picture: Callable[[str], bytes | None] = lambda name: None,
        shelf: Shelf | None = None,
        second_look: bool = False,
    ) -> None:
        self._hold_picture, self._picture, self._second_look = hold_picture, picture, second_look
        self._teaching = Teaching(shelf, picture)
        every_word = Vocabulary(general=general_words() if second_look else ())
        self._listed = every_word if words is None else Vocabulary(()).joined_by(words)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """A new value after `include`, `teach`, `remember_clue` or `forget`."""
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

        return self._briefed(Scanner(second_look=self._second_look))

    def include(self, deck: Iterable[str]) -> None:
        """Those of a deck's words that can be guessed join the rest. Nothing is fetched."""
        if words := [word for word in deck if known_word(word) or self._has_meaning(word)]:
            self._listed = self._listed.joined_by(words)
            self._changed()

    def teach(self, word: str, picture_names: Sequence[str]) -> str:
        """Returns the word as it will be guessed. Raises Problem if it has no drawing or can't be saved."""
        word = self._teaching.add(word, picture_names, is_clue=False)
        self._changed()
        return word

    def remember_clue(self, word: str, picture_name: str) -> None:
        """Does nothing for a listed word. Raises Problem as `teach` does."""
        if self._teaching.find(word) or not self.vocabulary.known(word):
            self._teaching.add(word, [picture_name], is_clue=True)
            self._changed()

    def forget(self, word: str) -> str | None:
        """Returns the word that was forgotten, or None if it was neither taught nor remembered."""
        if forgotten := self._teaching.remove(word):
            self._changed()
        return forgotten

    def explain(self, picture_name: str, word: str) -> results.Explanation | None:
        """None if the picture is gone, or the word can no longer be guessed."""
        from vision.guessing.reasons import explain

        reading = self._stored(picture_name)
        if isinstance(reading, Problem) or reading.problem or word not in self.scanner.candidates.words:
            return None
        return explain(reading.subject, word, self.scanner)

    def turned(
        self,
        picture_name: str,
        quarter_turns: int,
        source: events.Source = events.Source.KEYBOARD,
        seat: str | None = None,
        *,
        describing: bool = False,
    ) -> events.Event:
        """The stored picture is turned anticlockwise, and scanned again."""
        reading = self._stored(picture_name, quarter_turns)
        scan = reading if isinstance(reading, Problem) else self.scanner.guess(reading)
        return self.shown(scan, source, seat, describing=describing)

    def scan(self, picture: Path | bytes) -> results.Recognition | Problem:
        from vision.pictures import load_picture

        try:
            return self.scanner.scan(load_picture(picture))
        except Problem as problem:
            return problem

    def shown(
        self,
        scan: results.Recognition | Problem,
        source: events.Source,
        seat: str | None = None,
        *,
        describing: bool,
    ) -> events.Event:
        if isinstance(scan, Problem):
            return events.Notice("device.problem", {"fault": str(scan)})
        return events.BoardShown(self._sighting(scan, describing), scan.problem, scan.remarks, source, seat)

    def event_for(self, sight: results.Sight, *, describing: bool) -> events.Event | None:
        match sight:
            case results.Scanned(scan):
                return self.shown(scan, events.Source.CAMERA, describing=describing)
            case results.Glimpsed(scan) if scan.guesses:
                return events.Glimpse(self._sighting(scan, describing=False))
            case results.Hinted(hint, centring, far):
                return events.Aim(centring, hint, far)
            case results.Aimed(centring):
                return events.Aim(centring)
            case results.CodeShown(text):
                return events.CodeShown(text)
            case results.HolderLearnt():
                return events.HolderFound()
            case results.CameraLost(reason):
                return events.DeviceChanged("camera", reason)
            case results.CameraBack():
                return events.DeviceChanged("camera", None)
        return None

    def _sighting(self, scan: results.Recognition, describing: bool) -> Sighting:
        from vision.describe import describe_scan
        from vision.pictures import png

        if scan.subject is None:
            return Sighting()
        picture = png(scan.subject.picture)
        name = hashlib.sha256(picture).hexdigest()[:16]
        self._hold_picture(name, picture)
        guesses = tuple((guess.word, round(guess.confidence, 4)) for guess in scan.guesses)
        return Sighting(guesses, name, describe_scan(scan) if describing else "")

    def _stored(self, picture_name: str, quarter_turns: int = 0) -> "Extraction | Problem":
        import numpy as np

        from vision.ink.extraction import read_stored
        from vision.pictures import load_picture

        try:
            picture = load_picture(self._picture(picture_name) or b"")
        except Problem:
            return Problem("I no longer have that drawing. Please show it again.")
        return read_stored(np.ascontiguousarray(np.rot90(picture, quarter_turns)))

    def _has_meaning(self, word: str) -> bool:
        from models.siglip.words import meaning_of

        return self._second_look and meaning_of(word) is not None

    def _changed(self) -> None:
        vars(self).pop("vocabulary", None)
        if "scanner" in vars(self):
            self._briefed(self.scanner)

    def _briefed(self, scanner: "Scanner") -> "Scanner":
        from vision.guessing.scanner import Candidates

        # A clue is the name of a thing, which says what it looks like. "Biscuit" does not.
        named = self._listed.joined_by(filter(self._has_meaning, self.remembered))
        scanner.candidates = Candidates(named, self._second_look, self._teaching.examples(scanner))
        return scanner
