"""Getting SigLIP onto this machine. Its two towers are published as one file, and are fetched apart."""

import sys
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from models.cache import cache_folder
from models.converted import converted, is_converted
from models.download import HubFile, fetch

REPOSITORY = "google/siglip-base-patch16-224"
REVISION = "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed"
# Part of each folder's name, so that a change to the graphs builds them anew.
FORMAT = 1


class Tower(StrEnum):
    PICTURES = "pictures"
    WORDS = "words"


@dataclass(frozen=True)
class _Stretch(HubFile):
    """`size_bytes` of the file, from `start`."""

    start: int

    def download_to(self, folder: Path) -> Path:
        import pooch
        from huggingface_hub import hf_hub_url

        wanted = {"Range": f"bytes={self.start}-{self.start + self.size_bytes - 1}"}
        download = pooch.HTTPDownloader(progressbar=sys.stderr.isatty(), chunk_size=1 << 20, headers=wanted)
        download(hf_hub_url(self.repository, self.path, revision=self.revision), folder / "file", None)
        return folder / "file"


def _stretch(start: int, size_bytes: int, sha256: str) -> _Stretch:
    return _Stretch(REPOSITORY, REVISION, "model.safetensors", sha256, size_bytes, start)


_INDEX = _stretch(8, 48_432, "ea2755042697e0167383a7bf57112dd9ee82ea6ddba1796b6e63d959960439b5")
_WEIGHTS = {
    Tower.WORDS: _stretch(
        48_448, 441_086_976, "9b4c6dbb7c7c8ab334bcfef5512c41fa61e9a02b088a650d848d15a432094244"
    ),
    Tower.PICTURES: _stretch(
        441_135_424, 371_536_896, "89850951e5b57d1446b847d41cc1bbb5290aa0cf75d58d6df26b9ad3245cb632"
    ),
}
_SPELLING = HubFile(
    REPOSITORY,
    REVISION,
    "spiece.model",
    "1e5036bed065526c3c212dfbe288752391797c4bb1a284aa18c9a0b23fcaf8ec",
    798_330,
)


def tower_folder(tower: Tower) -> Path:
    return cache_folder() / f"siglip-{tower}-int8-v{FORMAT}"


def is_prepared(tower: Tower) -> bool:
    return is_converted(tower_folder(tower))


def prepare(tower: Tower) -> Path:
    def fetch_published() -> list[Path]:
        remotes = {"index": _INDEX, "weights": _WEIGHTS[tower]}
        spelling = {"spelling": _SPELLING} if tower is Tower.WORDS else {}
        return [
            fetch(remote, cache_folder() / f"siglip-{tower}-{name}")
            for name, remote in (remotes | spelling).items()
        ]

    return converted(tower_folder(tower), f"SigLIP for {tower}", fetch_published, "models.siglip.build")
