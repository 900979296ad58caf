"""Getting SigLIP onto this machine. Its two towers are published as one file, and are fetched apart."""

from enum import StrEnum
from pathlib import Path

from models.converted import ConvertedModel
from models.download import HubFile

REPOSITORY = "google/siglip2-base-patch16-224"
REVISION = "75de2d55ec2d0b4efc50b3e9ad70dba96a7b2fa2"
# The side of the pictures that it was published for.
PAGE_PIXELS = 224
ADAPTER = Path(__file__).with_name("adapter.npz")


class Tower(StrEnum):
    PICTURES = "pictures"
    WORDS = "words"


# Part of each folder's name, so that a change to a graph or the adapter builds that tower anew.
FORMATS = {Tower.PICTURES: 3, Tower.WORDS: 2}


def _stretch(start: int, size_bytes: int, sha256: str) -> HubFile:
    return HubFile(REPOSITORY, REVISION, "model.safetensors", sha256, size_bytes, start)


_INDEX = _stretch(8, 49_016, "c131f2c0f44415b5469e9c9415c7d47cff3d45ee1330ed4f1eb650983ac13eb8")
_WEIGHTS = {
    Tower.WORDS: _stretch(
        49_032, 1_129_214_976, "3603bc231e76de98d0788015815ef63dc1e893dea80c742c1b8e5e7565a5ff5a"
    ),
    Tower.PICTURES: _stretch(
        1_129_264_008, 371_536_896, "18961e504f32bb65c0c1bb0ae3d0b23b7b2d587c733644d3df1be655b4a52fb5"
    ),
}
_SPELLING = HubFile(
    REPOSITORY,
    REVISION,
    "tokenizer.model",
    "61a7b147390c64585d6c3543dd6fc636906c9af3865a5548f27f31aee1d4c8e2",
    4_241_003,
)


def tower_model(tower: Tower) -> ConvertedModel:
    remotes = {"index": _INDEX, "weights": _WEIGHTS[tower]}
    remotes |= {"spelling": _SPELLING} if tower is Tower.WORDS else {}
    return ConvertedModel(
        "the second look" if tower is Tower.PICTURES else "new words",
        f"siglip-{tower}-int8-v{FORMATS[tower]}",
        {f"siglip-{tower}-{name}": remote for name, remote in remotes.items()},
        "models.siglip.build",
    )


def tower_folder(tower: Tower) -> Path:
    return tower_model(tower).folder


def is_prepared(tower: Tower) -> bool:
    return tower_model(tower).is_ready()


def prepare(tower: Tower) -> Path:
    return tower_model(tower).prepare()
