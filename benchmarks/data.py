"""Where the public drawings and recordings are. They are never part of the repository."""

import os
from pathlib import Path

DATA_FOLDER = Path(os.environ.get("SKETCHHOST_DATA") or Path(__file__).parents[2] / "shared" / "data")
ABSENT = "the public drawings and recordings are absent: put them in ../shared/data or set SKETCHHOST_DATA"


def shared_data() -> Path:
    if not DATA_FOLDER.is_dir():
        raise SystemExit(ABSENT)
    return DATA_FOLDER
