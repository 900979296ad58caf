from collections.abc import Mapping
from typing import Any

from assistant.dialogue.modes.base import Mode
from assistant.dialogue.modes.classic import Classic
from assistant.dialogue.modes.coop import Coop
from assistant.dialogue.modes.practice import Practice
from assistant.dialogue.modes.versus import FreePlay, Versus

MODES: Mapping[str, type[Mode[Any]]] = {
    mode.name: mode for mode in (Versus, FreePlay, Coop, Practice, Classic)
}
