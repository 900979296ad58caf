"""This program and an earlier commit of it, for benchmarks that run the two side by side."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from fixtures.hosted import HostedGame
from models.cache import cache_folder

ROOT = Path(__file__).parents[1]


@dataclass(frozen=True)
class Checkout:
    name: str
    environment: dict[str, str]
    settings: dict[str, object]

    def host(self, rig, home, *arguments, **settings):
        return HostedGame(rig, home, *arguments, environment=self.environment, **self.settings, **settings)


def add_options(parser):
    parser.add_argument("--peer", metavar="COMMIT", help="an earlier commit, or its folder, to measure too")
    parser.add_argument("--engine", default="whisper")
    parser.add_argument("--voice", help="for this checkout; the peer speaks in its default voice")


def checkouts(options, folder, **own_settings):
    """Each is set up, and has said nothing yet: no sentence is ready on its disk."""
    voice = {"voice": options.voice} if options.voice else {}
    sources = {"this": (ROOT, voice | own_settings)}
    if options.peer:
        sources[options.peer] = _source_of(options.peer, folder / "peer"), {}
    for number, (name, (source, settings)) in enumerate(sources.items()):
        environment = {"PYTHONPATH": str(source)}
        setup = ["setup", "--engine", options.engine, *(["--voice", options.voice] * ("voice" in settings))]
        for command in (
            ["compileall", "-q", "assistant", "intents", "vision", "models"],
            ["assistant", *setup],
        ):
            subprocess.run(
                [sys.executable, "-P", "-m", *command],
                cwd=source,
                env=os.environ | environment | {"SKETCHHOST_HOME": str(folder / f"setup-{number}")},
                stdout=subprocess.DEVNULL,
                check=True,
            )
        (cache := folder / f"cache-{number}").mkdir()
        for model in cache_folder().iterdir():
            if model.name != "spoken":
                (cache / model.name).symlink_to(model)
        yield Checkout(
            name, environment | {"SKETCHHOST_CACHE": str(cache)}, settings | {"engine": options.engine}
        )


def _source_of(peer, folder):
    if Path(peer, "assistant").is_dir():
        return Path(peer).resolve()
    folder.mkdir()
    archive = subprocess.run(["git", "archive", peer], cwd=ROOT, stdout=subprocess.PIPE)
    if archive.returncode:
        raise SystemExit(f"{peer} is neither a commit nor a checkout.")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder
