"""Turns pictures, and what the camera sees, into the dialogue's events. Pixels go in, and nothing else."""

import hashlib
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.dialogue import events
from assistant.game.boards import Sighting
from models.errors import Problem
from vision import results

if TYPE_CHECKING:
    from vision.scanner import Scanner


class Looking:
    def __init__(self, words: Sequence[str] | None, hold_picture: Callable[[str, bytes], None]) -> None:
        self._words = words
        self._hold_picture = hold_picture

    @cached_property
    def scanner(self) -> "Scanner":
        from vision.scanner import Scanner

        return Scanner(self._words)

    def scan(self, picture: Path | bytes) -> results.Scan | Problem:
        from vision.pictures import load_picture

        try:
            return self.scanner.scan(load_picture(picture))
        except Problem as problem:
            return problem

    def shown(
        self,
        scan: results.Scan | Problem,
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

    def _sighting(self, scan: results.Scan, describing: bool) -> Sighting:
        from vision.describe import describe
        from vision.pictures import ink_png

        if scan.ink is None or not scan.guesses:
            return Sighting()
        png = ink_png(scan.ink)
        name = hashlib.sha256(png).hexdigest()[:16]
        self._hold_picture(name, png)
        guesses = tuple((guess.word, round(guess.confidence, 4)) for guess in scan.guesses)
        return Sighting(guesses, name, describe(scan.ink) if describing else "")
