"""Line-by-line output: for screen readers, logs and scripts."""

import json
import sys
import unicodedata
from typing import TextIO

from assistant.dialogue.views.view import Card, PublicView

CLEAR_SCREEN_AND_HISTORY = "\x1b[2J\x1b[3J\x1b[H"


def printable(text: str) -> str:
    """Replaces control characters, so that nothing in a name or a file's name can steer the terminal."""
    return "".join("?" if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in text)


def note(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def clue_text(clue: Card) -> str:
    return printable(f"{clue.heading}: {', '.join(clue.lines)}")


class Screen:
    def __init__(self) -> None:
        self._clue: Card | None = None

    @property
    def _stream(self) -> TextIO:
        return sys.stdout

    def say(self, text: str, view: PublicView) -> None:
        print(printable(text), file=self._stream, flush=True)

    def heard(self, text: str, accepted: bool) -> None:
        if accepted:
            print(f"> {printable(text)}", file=self._stream, flush=True)

    def aside(self, text: str) -> None:
        print(f"    ({printable(text)})", file=self._stream, flush=True)

    def note(self, text: str) -> None:
        note(text)

    def show(self, view: PublicView) -> None:
        """Does nothing, since everything that changes has been said."""

    def show_clue(self, clue: Card | None) -> None:
        if clue == self._clue:
            return
        if self._clue and self._stream.isatty():
            print(CLEAR_SCREEN_AND_HISTORY, end="", file=self._stream, flush=True)
        if clue:
            print(clue_text(clue), file=self._stream, flush=True)
        self._clue = clue


class JsonScreen(Screen):
    """Standard output holds the host's lines as JSON, and nothing else."""

    @property
    def _stream(self) -> TextIO:
        return sys.stderr

    def say(self, text: str, view: PublicView) -> None:
        state = {"phase": view.phase, "round": view.round, "scores": view.scores, "winner": view.winner}
        print(json.dumps({"say": text, **state, **view.extras}), flush=True)
