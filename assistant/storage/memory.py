"""memory.json: best scores, and the words that have been dealt."""

import json
from pathlib import Path

import msgspec

from assistant.dialogue.state.preferences import Memory
from assistant.storage.home import cause_of, changing, write_whole
from models.errors import Problem

FILE_NAME = "memory.json"
FORMAT = 1


def load_memory(home: Path) -> Memory:
    path = home / FILE_NAME
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            raise Problem(f"{path} was saved by a newer sketchhost, so best scores are not kept for now.")
        return msgspec.convert(stored, Memory)
    except (FileNotFoundError, NotADirectoryError):
        return Memory()
    except OSError as error:
        raise Problem(f"Can't read {path}: {cause_of(error)}.") from error
    except (ValueError, TypeError, LookupError, RecursionError, msgspec.ValidationError) as error:
        raise Problem(
            f"{path} is damaged, so best scores are not kept until it is mended or removed."
        ) from error


def store_memory(home: Path, memory: Memory) -> None:
    """Adds to what is stored, which another host may have added to. An unreadable file is left alone."""
    with changing(home):
        stored = load_memory(home)
        best = {key: max(score, stored.best_scores.get(key, 0)) for key, score in memory.best_scores.items()}
        both = Memory({**stored.best_scores, **best}, {**stored.used_words, **memory.used_words})
        text = json.dumps({"format": FORMAT, **msgspec.to_builtins(both)}, indent=1)
        write_whole(home / FILE_NAME, text.encode())
