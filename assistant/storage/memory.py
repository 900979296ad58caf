"""memory.json: best scores, and the words that have been dealt."""

import json
from pathlib import Path

import msgspec

from assistant.dialogue.state.preferences import Memory
from assistant.storage.home import cause_of, write_whole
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
    # A file that can't be read is never written over.
    load_memory(home)
    write_whole(
        home / FILE_NAME, json.dumps({"format": FORMAT, **msgspec.to_builtins(memory)}, indent=1).encode()
    )
