"""Getting Whisper onto this machine. Its folder appears only when everything in it is built."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from models.cache import cache_folder
from models.errors import Problem

# Part of the folder's name, so that a change to the graphs builds them anew.
FORMAT = 1
REVISIONS = {
    "base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "tiny": "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
}
# SHA-256 and bytes.
WEIGHTS = {
    "base": ("07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b", 290_403_936),
    "tiny": ("7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395", 151_061_672),
}
TOKENIZER = ("27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566", 2_480_466)
MANIFEST = "sizes.json"


def model_folder(size: str) -> Path:
    return cache_folder() / f"whisper-{size}-int8-v{FORMAT}"


def is_prepared(size: str) -> bool:
    folder = model_folder(size)
    try:
        sizes = json.loads((folder / MANIFEST).read_bytes())
        return all((folder / name).stat().st_size == size_bytes for name, size_bytes in sizes.items())
    except (OSError, ValueError):
        return False


def prepare(size: str) -> Path:
    folder = model_folder(size)
    if not is_prepared(size):
        from models.download import exclusive

        with exclusive(folder):
            if not is_prepared(size):
                _build(size, folder)
    return folder


def fetch_published(size: str) -> tuple[Path, Path]:
    """The weights and the tokenizer, as OpenAI published them."""
    from models.download import HubFile, fetch

    weights, tokenizer = (
        fetch(
            HubFile(f"openai/whisper-{size}", REVISIONS[size], name, *pin),
            cache_folder() / f"whisper-{size}-{name}",
        )
        for name, pin in (("model.safetensors", WEIGHTS[size]), ("tokenizer.json", TOKENIZER))
    )
    return weights, tokenizer


def _build(size: str, folder: Path) -> None:
    published = fetch_published(size)
    print(f"Converting whisper-{size}. This happens once.", file=sys.stderr)
    partial = folder.with_name(folder.name + ".part")
    try:
        for stale in (partial, folder):
            shutil.rmtree(stale, ignore_errors=True)
        partial.mkdir()
        command = [sys.executable, "-P", "-m", "models.whisper.build", *map(str, (*published, partial))]
        child = subprocess.run(
            command, capture_output=True, text=True, errors="replace", stdin=subprocess.DEVNULL
        )
        if child.returncode:
            cause = child.stderr.strip().rpartition("\n")[2] or "it was stopped, perhaps for lack of memory"
            raise Problem(
                f"Can't convert whisper-{size}: {cause}. It needs 1 GB of memory and 200 MB of disk."
            )
        (partial / MANIFEST).write_text(
            json.dumps({file.name: file.stat().st_size for file in partial.iterdir()})
        )
        partial.rename(folder)
        for file in published:
            file.unlink()
    except OSError as error:
        raise Problem(
            f"Can't write to {folder.parent}: {error.strerror}. Make room, and start again."
        ) from error
