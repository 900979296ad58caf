"""Carries out the dialogue's requests to save and remember, and tells it when the disk fails or recovers."""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from pathlib import Path

from assistant.dialogue.effects import Effect, Remember, Save
from assistant.dialogue.events import Notice
from assistant.dialogue.state.match import Played
from assistant.dialogue.state.preferences import Memory, Preferences
from assistant.game.boards import Sighting
from assistant.storage.home import cause_of
from assistant.storage.journal import Journal
from assistant.storage.memory import store_memory
from assistant.storage.settings import store_settings
from models.errors import Problem

# More than a full table hands in at once.
RECENT_PICTURES = 32


class Keeper:
    def __init__(self, home: Path, preferences: Preferences) -> None:
        self.journal = Journal(home)
        self.home = home
        self._preferences = preferences
        self._failing = False
        # Only a picture that becomes part of a move reaches the disk.
        self._recent: OrderedDict[str, bytes] = OrderedDict()

    def hold_picture(self, name: str, png: bytes) -> None:
        self._recent[name] = png
        self._recent.move_to_end(name)
        if len(self._recent) > RECENT_PICTURES:
            self._recent.popitem(last=False)

    def picture(self, name: str) -> bytes | None:
        return self._recent.get(name) or self.journal.picture(name)

    def keep(self, effects: Sequence[Effect]) -> list[Notice]:
        notices: list[Notice] = []
        for effect in effects:
            match effect:
                case Save(what):
                    self.journal.add(what)
                    sighting = getattr(what.move, "sighting", None) if isinstance(what, Played) else None
                    if isinstance(sighting, Sighting) and (png := self._recent.get(sighting.picture)):
                        self.journal.add_picture(sighting.picture, png)
                case Remember(what):
                    notices += self._remember(what)
        fault = self.journal.flush()
        if bool(fault) != self._failing:
            notices.append(
                Notice("device.disk_full", {"fault": fault}) if fault else Notice("device.disk_back")
            )
        self._failing = bool(fault)
        return notices

    def _remember(self, what: Preferences | Memory) -> Iterator[Notice]:
        try:
            if isinstance(what, Memory):
                store_memory(self.home, what)
            else:
                known = vars(self._preferences)
                store_settings(
                    self.home, {key: value for key, value in vars(what).items() if value != known[key]}
                )
                self._preferences = what
        except OSError as error:
            if not self._failing:
                yield Notice("device.settings_unsaved", {"fault": f"{cause_of(error)}."})
        except Problem as problem:
            yield Notice("device.settings_unsaved", {"fault": str(problem)})
