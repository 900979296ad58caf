"""The strokes of one game. They are kept as they arrive, so a reload, an undo or a restart loses none.

A sheet is a list of marks that only grows, so a page catches up from the number that it has. A mark is:

line   the start of a stroke, with its colour, width and points
more   a further piece of the last stroke, in the same form
clear  a wipe
undo   takes back the last stroke or wipe
"""

import json
import re
import secrets
import threading
from collections.abc import Container, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from assistant.dialogue.views.view import SCRATCH
from assistant.web import limits
from assistant.web.limits import Refused

Mark = dict[str, Any]

# Points run from 0 to this. static/ink.js has the same.
SIDE_PIXELS = 768
WIDEST_PIXELS = 80
ERASER = "#ffffff"
# Only the latest game is resumed, but two hosts may share a home.
GAMES_KEPT = 5


def checked(mark: object) -> Mark:
    """A mark from a page or a file, with nothing else in it. Raises Refused if it is no mark."""
    match mark:
        case {"id": str(name), "kind": "undo" | "clear" as kind} if len(name) <= limits.MARK_ID_CHARACTERS:
            return {"id": name, "kind": kind}
        case {
            "id": str(name),
            "kind": "line" | "more" as kind,
            "colour": str(colour),
            "width": int(width),
            "points": [_, _, *_] as points,
        } if (
            len(name) <= limits.MARK_ID_CHARACTERS
            and re.fullmatch("#[0-9a-f]{6}", colour)
            and type(width) is int
            and 0 < width <= WIDEST_PIXELS
            and len(points) % 2 == 0
            and all(type(each) is int and 0 <= each <= SIDE_PIXELS for each in points)
        ):
            return {"id": name, "kind": kind, "colour": colour, "width": width, "points": points}
    raise Refused("The host couldn't read that. Reload the page.")


def visible(marks: Iterable[Mark]) -> list[Mark]:
    """The pieces of strokes that are left, after every undo and wipe."""
    strokes: list[list[Mark]] = []
    for mark in marks:
        if mark["kind"] == "undo":
            del strokes[-1:]
        elif mark["kind"] == "more" and strokes:
            strokes[-1].append(mark)
        else:
            strokes.append([mark])
    pieces = [mark for stroke in strokes for mark in stroke]
    wiped = max((at for at, mark in enumerate(pieces, 1) if mark["kind"] == "clear"), default=0)
    return pieces[wiped:]


def as_png(marks: Iterable[Mark]) -> bytes:
    """The drawing as a page shows it."""
    import cv2
    import numpy as np

    picture = np.full((SIDE_PIXELS, SIDE_PIXELS, 3), 255, np.uint8)
    for piece in visible(marks):
        # The first point twice, so that a tap makes a dot.
        points = np.array([*piece["points"][:2], *piece["points"]], np.int32).reshape(-1, 2)
        blue_green_red = tuple(bytes.fromhex(piece["colour"][1:])[::-1])
        cv2.polylines(picture, [points], False, blue_green_red, piece["width"], cv2.LINE_AA)
    return cv2.imencode(".png", picture)[1].tobytes()


@dataclass
class _Sheet:
    marks: list[Mark] = field(default_factory=list)
    ids: set[str] = field(default_factory=set)
    points: int = 0
    subject: str = ""


class Ink:
    """Keeps each sheet's marks, for any thread. With no folder, they last for one run."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._file: Path | None = None
        self._sheets: dict[str, _Sheet] = {}
        self._sheet_of_picture: dict[str, str] = {}
        # Sheets are named alike in every game. This tells a page which game its own belong to.
        self.book = secrets.token_hex(4)

    def begin(self, game: str | None) -> None:
        """Starts on a new game, which has no name if it can't be saved."""
        with self._lock:
            self._turn_to(game)
            if self._file:
                with suppress(OSError):
                    self._file.unlink(missing_ok=True)
                    for old in sorted(self._file.parent.glob("game-*.jsonl"))[: 1 - GAMES_KEPT]:
                        old.unlink()

    def resume(self, game: str | None) -> None:
        """Reads a saved game's ink. A damaged line costs only its own strokes."""
        with self._lock:
            self._turn_to(game)
            lines: list[bytes] = []
            with suppress(OSError):
                lines = self._file.read_bytes().splitlines() if self._file else []
            for line in lines:
                with suppress(ValueError, RecursionError, Refused):
                    match json.loads(line):
                        case {"sheet": str(sheet), "marks": list(marks)}:
                            self._append(sheet, marks)
                        case {"sheet": str(sheet), "subject": str(subject)}:
                            self._sheets.setdefault(sheet, _Sheet()).subject = subject
                        case {"sheet": str(sheet), "picture": str(picture)}:
                            self._sheet_of_picture[picture] = sheet

    def add(self, sheet: str, marks: list[object]) -> None:
        """Keeps the marks that are new, so a page may send again all that it is unsure of."""
        with self._lock:
            if new := self._append(sheet, marks):
                self._write({"sheet": sheet, "marks": new})

    def marks(self, sheet: str, start: int = 0) -> list[Mark]:
        with self._lock:
            return self._sheets[sheet].marks[start:] if sheet in self._sheets else []

    def note_subject(self, name: str, subject: str) -> None:
        """Wipes a sheet that was of another word, as when a round is dealt again after an undo."""
        with self._lock:
            sheet = self._sheets.setdefault(name, _Sheet())
            if not subject or subject == sheet.subject:
                return
            was_of, sheet.subject = sheet.subject, subject
            self._write({"sheet": name, "subject": subject})
        if was_of and sheet.marks:
            self.add(name, [{"id": secrets.token_hex(4), "kind": "clear"}])

    def note_picture(self, sheet: str, picture: str) -> None:
        """Remembers which strokes a scanned picture was made from, so that its reveal can replay them."""
        with self._lock:
            self._sheet_of_picture[picture] = sheet
            self._write({"sheet": sheet, "picture": picture})

    def sheet_of(self, picture: str) -> str | None:
        return self._sheet_of_picture.get(picture)

    def drop_scratch(self, but: Container[str]) -> None:
        with self._lock:
            for name in [name for name in self._sheets if name.startswith(SCRATCH) and name not in but]:
                del self._sheets[name]

    def _turn_to(self, game: str | None) -> None:
        self._sheets, self._sheet_of_picture, self.book = {}, {}, game or secrets.token_hex(4)
        self._file = self._folder / f"{game}.jsonl" if self._folder and game else None

    def _append(self, name: str, marks: list[object]) -> list[Mark]:
        sheet = self._sheets.setdefault(name, _Sheet())
        new = list({mark["id"]: mark for mark in map(checked, marks) if mark["id"] not in sheet.ids}.values())
        points = sum(len(mark.get("points", "..")) // 2 for mark in new)
        if sheet.points + points > limits.POINTS_PER_SHEET:
            raise Refused("That drawing has more lines than the host can keep.")
        sheet.marks += new
        sheet.ids |= {mark["id"] for mark in new}
        sheet.points += points
        return new

    def _write(self, entry: dict[str, Any]) -> None:
        if self._file is None or entry["sheet"].startswith(SCRATCH):
            return
        # A full disk must not stop the drawing. The line break comes first, to end a line that was cut short.
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with self._file.open("a", encoding="utf-8") as file:
                file.write("\n" + json.dumps(entry, separators=(",", ":")))
