"""Turns pictures, and what the camera sees, into the dialogue's events. The clue never goes in."""

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.app.guesser import Guesser
from assistant.app.teaching import Shelf, Teaching
from assistant.dialogue import events
from assistant.dialogue.shared.dealt import deck_for_next_board
from assistant.dialogue.talk import Talk
from assistant.game.boards import Sighting
from models.errors import Problem
from vision import results

if TYPE_CHECKING:
    from vision.guessing.scanner import Scanner
    from vision.ink.extraction import Extraction


class Scans:
    """Each drawing is stored under a name, by `hold_picture`. `Guesser` explains `words`."""

    def __init__(
        self,
        words: Sequence[str] | None,
        hold_picture: Callable[[str, bytes], None],
        picture: Callable[[str], bytes | None] = lambda name: None,
        shelf: Shelf | None = None,
        has_siglip: bool = False,
    ) -> None:
        self._hold_picture, self._picture = hold_picture, picture
        self.guesser = Guesser(words, Teaching(shelf, picture), has_siglip)

    @property
    def scanner(self) -> "Scanner":
        return self.guesser.scanner

    def explain(self, picture_name: str, word: str) -> results.Explanation | None:
        """Says what counted most for a word. None if the picture is gone, or the word forgotten."""
        from vision.guessing.reasons import explain

        extraction = self._stored(picture_name)
        if isinstance(extraction, Problem) or extraction.problem or word not in self.scanner.candidates.words:
            return None
        return explain(extraction.subject, word, self.scanner)

    def shapes(self, picture_name: str) -> str:
        """Returns the geometry of a stored picture. Raises Problem if that is gone."""
        from vision.describe import describe

        extraction = self._stored(picture_name)
        if isinstance(extraction, Problem):
            raise extraction
        return describe(extraction.found.mask if extraction.problem else extraction.subject.lines)

    def turned(self, picture_name: str, quarter_turns: int, talk: Talk) -> events.Event:
        """Scans a stored picture again, turned anticlockwise."""
        extraction = self._stored(picture_name, quarter_turns)
        recognition = extraction if isinstance(extraction, Problem) else self.scanner.guess(extraction)
        return self.shown(recognition, talk, events.Source.KEYBOARD)

    def scan(self, picture: Path | bytes) -> results.Recognition | Problem:
        from vision.pictures import load_picture

        try:
            return self.scanner.scan(load_picture(picture))
        except Problem as problem:
            return problem

    def shown(
        self,
        recognition: results.Recognition | Problem,
        talk: Talk,
        source: events.Source,
        seat: str | None = None,
    ) -> events.Event:
        if isinstance(recognition, Problem):
            return events.Notice("device.problem", {"fault": str(recognition)})
        look = talk.notes.look
        return events.BoardShown(
            self._sighting(recognition, talk, seat or (look.player if look else None)),
            recognition.problem,
            recognition.remarks,
            source,
            seat,
        )

    def event_for(self, report: results.Report, talk: Talk) -> events.Event | None:
        match report:
            case results.Scanned(recognition):
                return self.shown(recognition, talk, events.Source.CAMERA)
            case results.Glimpsed(recognition) if recognition.guesses:
                return events.Glimpse(self._sighting(recognition, talk, None))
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

    def _sighting(self, recognition: results.Recognition, talk: Talk, drawer: str | None) -> Sighting:
        """Stores the drawing, and guesses again among the deck that its clue was dealt from."""
        from vision.describe.glance import glance_at
        from vision.pictures import png

        if recognition.subject is None or recognition.outputs is None:
            return Sighting()
        picture = png(recognition.subject.picture)
        candidates = self.guesser.among(deck_for_next_board(talk, drawer))
        name = hashlib.sha256(picture).hexdigest()[:16]
        self._hold_picture(name, picture)
        guesses = tuple(
            (each.word, round(each.confidence, 4)) for each in candidates.guesses(recognition.outputs)
        )
        return Sighting(guesses, name, str(glance_at(recognition, candidates)))

    def _stored(self, picture_name: str, quarter_turns: int = 0) -> "Extraction | Problem":
        import numpy as np

        from vision.ink.extraction import read_stored
        from vision.pictures import load_picture

        try:
            picture = load_picture(self._picture(picture_name) or b"")
        except Problem:
            return Problem("I no longer have that drawing. Please show it again.")
        return read_stored(np.ascontiguousarray(np.rot90(picture, quarter_turns)))
