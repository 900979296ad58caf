"""Work that would otherwise hold up the first command to need it, done behind the start of a game."""

import gc
from pathlib import Path

from assistant.decks import Strictness, accepted_phrases
from assistant.storage.history import past_games
from intents.templates.library import Sentences


def warm_up(home: Path) -> None:
    Sentences.builtin().check()
    # What is loaded by now stays, and each full collection would stop the game to look through it.
    gc.freeze()
    past_games(home)


def warm_up_mode(mode: str) -> None:
    """Loads the forms of English words for Classic. They take 50 MB, and no other game needs them."""
    if mode == "classic":
        accepted_phrases("walk", Strictness.FORMS)
        gc.freeze()
