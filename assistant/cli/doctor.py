import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from assistant.app.devices import NONE, PHONE, sound_settings
from assistant.audio.checks import Check, check_sound, list_devices
from assistant.cli import options
from assistant.cli.seeing import has_siglip
from assistant.storage.home import cause_of, home_folder, write_whole
from assistant.storage.journal import Journal
from assistant.storage.settings import FILE_NAME, Settings
from assistant.terminal.screens import printable
from intents.classifier.model import Classifier
from intents.engines import WHISPER_SIZES, open_engine
from models import vad, vosk
from models.encoder import files as encoder
from models.errors import Problem
from models.integrity import Condition, recheck_all
from models.siglip.files import Tower, tower_model
from models.sketch.vocabulary import general_words, words
from models.whisper.files import whisper_model
from vision.camera.capture import snapshot
from vision.guessing.scanner import PROBLEM_TEXT, Scanner
from vision.pictures import load_picture, png
from vision.preview import side_by_side


@click.command("doctor")
@options.mic
@options.speaker
@options.headphones
@options.camera
@options.engine
@click.option("--picture", metavar="IMAGE", help="Look at this picture in place of the camera.")
@click.option("--out", metavar="FILE", help="Save what the camera and the network see, as a PNG.")
def command(picture: str | None, out: str | None, **flags: Any) -> int:
    """Check devices and models, with the fix for each fault."""
    faults = 0
    for check in _checks(flags, picture, out):
        faults += not check.ok
        print(printable(f"{'ok   ' if check.ok else 'FAULT'} {check.name}: {check.detail}"), flush=True)
    print("\nSound devices:", *(f"  {printable(device)}" for device in list_devices()), sep="\n")
    print("\nA missing device takes away one way in, never the game." if faults else "\nAll is well.")
    return int(faults > 0)


def _checks(flags: dict[str, Any], picture: str | None, out: str | None) -> Iterator[Check]:
    try:
        settings = options.settings_with(**flags)
        yield Check("settings", True, str(home_folder() / FILE_NAME))
    except Problem as problem:
        settings = Settings(**{key: flag for key, flag in flags.items() if flag is not None})
        yield Check("settings", False, str(problem))
    yield _attempt("saved games", _saving)
    recheck_all()
    yield _attempt("understanding", _understanding)
    yield _attempt("hearing", lambda: _hearing(options.engine_name(settings)))
    switched_off = {"microphone": settings.mic == NONE, "speaker": settings.speaker == NONE}
    yield from (check for check in check_sound(sound_settings(settings)) if not switched_off.get(check.name))
    yield _attempt("sketch network", _network)
    if not settings.light:
        yield _attempt("second look", _siglip)
    if picture or settings.camera not in (NONE, PHONE):
        yield _attempt("camera", lambda: _seeing(settings, picture, out))


def _attempt(name: str, act: Callable[[], str]) -> Check:
    try:
        return Check(name, True, act())
    except Problem as problem:
        return Check(name, False, str(problem))


def _saving() -> str:
    home = home_folder()
    try:
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home) as folder:
            write_whole(Path(folder, "probe"), b"probe")
    except OSError as error:
        raise Problem(
            f"Can't write in {home}: {cause_of(error)}. Make room, or set SKETCHHOST_HOME."
        ) from error
    Journal(home).peek()
    return str(home)


def _understanding() -> str:
    encoder.MODEL.require()
    return f"the sentence encoder loads, and tells {len(Classifier().senses)} kinds of request apart"


def _hearing(name: str) -> str:
    vad.condition().require(vad.TITLE)
    encoder.MODEL.require()
    if name == "vosk":
        vosk.condition().require(vosk.TITLE)
    else:
        whisper_model(WHISPER_SIZES[name]).require()
    open_engine(name)
    return f"{name} loads"


def _network() -> str:
    Scanner()
    return f"loads, and knows {len(words())} words"


def _siglip() -> str:
    tower_model(Tower.PICTURES).require()
    if (word_tower := tower_model(Tower.WORDS)).condition() is Condition.DAMAGED:
        raise Problem(f"The model for {word_tower.title} is damaged. Run `sketchhost setup --new-words`.")
    Scanner(has_siglip=True).warm_up()
    return f"loads, and knows {len(general_words())} more words"


def _seeing(settings: Settings, picture: str | None, out: str | None) -> str:
    frame = load_picture(Path(picture)) if picture else snapshot(settings.camera, settings.mirror)
    scanner = Scanner(has_siglip=has_siglip())
    scan = scanner.scan(frame)
    seen = PROBLEM_TEXT[scan.problem] if scan.problem else f"its guess is {scan.guesses[0].word}"
    found = f"{frame.shape[1]} by {frame.shape[0]} pixels; {seen}."
    if out is None:
        return f"{found} Add --out FILE.png to see what it sees."
    try:
        write_whole(Path(out), png(side_by_side(frame, scanner)))
    except OSError as error:
        raise Problem(f"Can't write {out}: {cause_of(error)}.") from error
    return f"{found} What it and the network see is in {out}."
