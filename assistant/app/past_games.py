"""What the dialogue asks about saved games, answered as events. Either may take seconds."""

from pathlib import Path

from assistant.dialogue.effects import Recall
from assistant.dialogue.events import Notice
from assistant.dialogue.lines import plain
from assistant.dialogue.narration.story_lines import told
from assistant.dialogue.talk import Talk
from assistant.dialogue.views.public import public_view
from assistant.printing.keepsake import Pictures, save_keepsake
from assistant.storage.history import past_games
from assistant.storage.home import cause_of
from assistant.story import past

_QUESTIONS = {each.__name__: each for each in (past.last_winner, past.records, past.milestone)}


def recalled(home: Path, asked: Recall) -> list[Notice]:
    games = past_games(home)
    found = past.head_to_head(games, *asked.names) if asked.names else _QUESTIONS[asked.what](games)
    # As one line, so that "repeat" repeats all of it.
    return [Notice("story.recalled", {"text": " ".join(plain(told(each)) for each in found)})] * bool(found)


def kept(folder: Path, talk: Talk, pictures: Pictures) -> list[Notice]:
    try:
        save_keepsake(public_view(talk.noting(showing="gallery")), pictures, folder)
    except OSError as error:
        return [Notice("keepsake.unsaved", {"fault": cause_of(error)})]
    return [Notice("keepsake.saved")]
