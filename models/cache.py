"""Where downloaded models live: apart from saved games, so that a new home downloads nothing."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    chosen = os.environ.get("SKETCHHOST_CACHE")
    return Path(chosen).expanduser() if chosen else user_cache_path("sketchhost", appauthor=False)
