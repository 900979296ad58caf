"""The interactive terminal: the transcript scrolls above a typing line and a status panel."""

import math
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.patch_stdout import patch_stdout
from prompt_toolkit.styles import Style

from assistant.dialogue.views.view import Card, PublicView
from assistant.terminal.screens import Screen, clue_text, printable

KEYS = {"escape": "/stop", "tab": "/talk", "f2": "/mute"}
KEY_HELP = "Esc stop talking · Tab push to talk · F2 mute · Ctrl-C quit"
METER_CELLS = 12
REDRAW_SECONDS = 0.25
CLOSE_SECONDS = 10


def status_of(view: PublicView) -> str:
    parts = [view.title, view.phase]
    if view.clock:
        minutes, seconds = divmod(math.ceil(view.clock.seconds_left), 60)
        parts.append(f"{minutes}:{seconds:02}{'' if view.clock.running else ' paused'}")
    parts.append("  ".join(f"{name} {score}" for name, score in view.scores.items()))
    return printable(" │ ".join(filter(None, parts)))


class Panel(Screen):
    def __init__(self) -> None:
        super().__init__()
        self._view: PublicView | None = None
        self._heard = ""

    def open(
        self,
        closing: ExitStack,
        typed: Callable[[str], None],
        leave: Callable[[], None],
        level: Callable[[], float | None],
    ) -> None:
        keys = KeyBindings()
        for key, command in KEYS.items():
            keys.add(key, eager=True)(lambda _, command=command: typed(command))
        session: PromptSession[str] = PromptSession(
            "> ",
            key_bindings=keys,
            bottom_toolbar=lambda: self._status(level()),
            refresh_interval=REDRAW_SECONDS,
            style=Style.from_dict({"bottom-toolbar": "noreverse", "title": "reverse bold"}),
        )
        closing.enter_context(patch_stdout())
        closed = threading.Event()

        def read() -> None:
            with suppress(EOFError, KeyboardInterrupt):
                while not closed.is_set():
                    typed(session.prompt(handle_sigint=False))
            leave()

        def end_prompt() -> None:
            if session.app.is_running and not session.app.is_done:
                session.app.exit(exception=EOFError())

        def close() -> None:
            """Ends the prompt, which puts the terminal back. One may be starting, so this keeps asking."""
            closed.set()
            deadline = time.monotonic() + CLOSE_SECONDS
            while reader.is_alive() and time.monotonic() < deadline:
                if loop := session.app.loop:
                    # The loop may close in between.
                    with suppress(RuntimeError):
                        loop.call_soon_threadsafe(end_prompt)
                reader.join(timeout=0.05)

        reader = threading.Thread(target=read, daemon=True)
        reader.start()
        closing.callback(close)

    def heard(self, text: str, accepted: bool) -> None:
        super().heard(text, accepted)
        self._heard = printable(text) + ("" if accepted else " (no command)")

    def show(self, view: PublicView) -> None:
        self._view = view

    def show_clue(self, clue: Card | None) -> None:
        """Shows the clue in the panel, so that it leaves nothing to scroll back to."""
        self._clue = clue

    def _status(self, level: float | None) -> StyleAndTextTuples:
        if self._view is None:
            return []
        cells = round((level or 0) * METER_CELLS)
        meter = "off" if level is None else "█" * cells + "░" * (METER_CELLS - cells)
        middle = (
            ("class:title", f" {clue_text(self._clue)} ")
            if self._clue
            else ("", printable(self._view.prompt))
        )
        return [
            ("class:title", f" {status_of(self._view)} "),
            ("", "\n"),
            middle,
            ("", f"\nmic {meter}  {self._heard}\n{KEY_HELP}"),
        ]
