"""The one loop: an event goes to the dialogue, its moves go to the disk, and only then is anything said."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from assistant.app.host import Host, Typed
from assistant.app.past_games import kept, recalled
from assistant.app.rescans import Asked, answers
from assistant.app.scans import Scans
from assistant.dialogue import events
from assistant.dialogue.effects import (
    AskForCode,
    Do,
    Effect,
    Recall,
    Say,
)
from assistant.dialogue.shared import dealer
from assistant.storage.keeper import Keeper
from assistant.terminal.screens import Screen
from intents.understanding import MAX_CHARACTERS
from models.errors import Problem

# No timer is longer, so nothing more can happen after it.
MAX_WAIT_SECONDS = 40_000


class Loop:
    """Runs a game with no devices: speech takes no time, and time passes only when told to."""

    def __init__(self, host: Host, keeper: Keeper, scans: Scans, screen: Screen) -> None:
        self.host = host
        self.finished = False
        self._keeper = keeper
        self._scans = scans
        self._screen = screen
        self._follow_ups: deque[events.Event | Typed] = deque()

    def begin(self, opening: events.Begun | events.Resumed | None = None) -> None:
        self.handle(opening or events.Begun())

    def handle(self, event: events.Event | Typed) -> None:
        self._follow_ups.append(event)
        self._drain()

    def type(self, text: str) -> None:
        command, _, argument = text.strip().partition(" ")
        if len(text.strip()) > MAX_CHARACTERS:
            self._complain(f"That line is too long. The limit is {MAX_CHARACTERS:,} characters.")
        elif command == "/show":
            self._show(argument.strip())
        elif command == "/wait":
            self._wait(argument)
        elif command.startswith("/"):
            self._slash(command)
        elif command:
            self.handle(Typed(text.strip()))

    def _show(self, name: str) -> None:
        # A file dragged into a terminal arrives in quotes.
        if len(name) > 1 and name[0] == name[-1] and name[0] in "'\"":
            name = name[1:-1]
        if not name or "\0" in name:
            self._complain("/show needs the path of a picture.")
            return
        path, talk = Path.home() / name[2:] if name.startswith("~/") else Path(name), self.host.talk
        self._before_next_line(
            lambda: self._scans.shown(self._scans.scan(path), talk, events.Source.KEYBOARD)
        )

    def _before_next_line(self, job: Callable[[], events.Event]) -> None:
        """Handles the event of a slow job that the next typed line may depend on."""
        self.handle(job())

    def _wait(self, text: str) -> None:
        try:
            seconds = float(text)
        except ValueError:
            seconds = math.nan
        if not seconds >= 0:
            self._complain("/wait needs a number of seconds, as in /wait 30.")
            return
        seconds = min(seconds, MAX_WAIT_SECONDS)
        while seconds > 0:
            self.handle(events.Elapsed(min(seconds, 1.0)))
            seconds -= 1

    def _slash(self, command: str) -> None:
        self._complain("I know /show PATH and /wait SECONDS. Anything else is typed as you would say it.")

    def _complain(self, fault: str) -> None:
        self.handle(events.Notice("device.problem", {"fault": fault}))

    def _drain(self) -> None:
        while self._follow_ups:
            event = self._follow_ups.popleft()
            if isinstance(event, events.Resumed) and event.match:
                self._before_resuming(event)
            if self.host.talk.vocabulary is not self._scans.guesser.vocabulary:
                self.host.talk = self.host.talk.but(vocabulary=self._scans.guesser.vocabulary)
            self._perform(self.host.handle(event))
        self._screen.show_clue(dealer.on_screen(self.host.talk))

    def _before_resuming(self, resumed: events.Resumed) -> None:
        """Brings back what a saved game needs from outside the dialogue."""
        if resumed.match and resumed.match.opening.mode != "classic":
            self._scans.guesser.include(resumed.match.options.words)

    def _perform(self, effects: Sequence[Effect]) -> None:
        self._follow_ups += self._keeper.keep(effects)
        view = self.host.view() if any(isinstance(effect, Say) for effect in effects) else None
        for effect in effects:
            if view and isinstance(effect, Say) and effect.text and not effect.private:
                self._screen.say(effect.text, view)
            self._carry_out(effect)

    def _carry_out(self, effect: Effect) -> None:
        match effect:
            case Say(line_id, private=private):
                self._follow_ups.append(events.LineEnded(line_id, played=not private, failed=private))
            case Do.OPEN_TO_PHONES | AskForCode():
                fault = "No port is opened while commands come from a script."
                self._follow_ups.append(events.Notice("phones.unavailable", {"fault": fault}))
            case Do.INVITE_CAMERA_PHONE | Do.USE_WEBCAM:
                fault = "No camera is opened while commands come from a script."
                self._follow_ups.append(events.Notice("device.problem", {"fault": fault}))
            case _ if isinstance(effect, Asked):
                self._in_good_time(partial(answers, self._scans, effect, self.host.talk))
            case Recall():
                self._in_good_time(partial(recalled, self._keeper.home, effect))
            case Do.SAVE_KEEPSAKE:
                folder = self._keeper.home / "keepsakes"
                self._screen.note(f"Keepsakes go in {folder}")
                self._in_good_time(partial(kept, folder, self.host.talk, self._keeper.picture))
            case Do.RESUME:
                self._resume()
            case Do.QUIT:
                self.finished = True

    def _in_good_time(self, job: Callable[[], Sequence[events.Event]]) -> None:
        """Handles the answers of a job that may be slow."""
        self._follow_ups += job()

    def _resume(self) -> None:
        try:
            self._follow_ups.append(events.Resumed(self._keeper.journal.resume()))
        except Problem as problem:
            self._follow_ups.append(events.Resumed(None))
            self._follow_ups.appendleft(events.Notice("device.problem", {"fault": str(problem)}))
