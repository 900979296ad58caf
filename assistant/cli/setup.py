from contextlib import suppress
from pathlib import Path

import click

from assistant.audio.speech.engine import SYSTEM_VOICE
from assistant.audio.speech.voice import VOICE_NAMES, full_name, install_voice
from assistant.cli import options
from assistant.cli.seeing import embed_new_words
from assistant.storage.home import cause_of, home_folder
from assistant.storage.settings import store_settings
from assistant.storage.taught import TaughtWords
from assistant.terminal.screens import note, printable
from intents.engines import prepare_engine
from models import vosk
from models.download import patiently
from models.errors import Problem
from models.integrity import Condition, recheck_all
from models.siglip.files import Tower, prepare, tower_model


@click.command("setup")
@options.engine
@click.option("--model", metavar="FOLDER", help="With --engine vosk: a model that you already have.")
@click.option("--voice", type=click.Choice(VOICE_NAMES), help="The host's voice.")
@click.option("--light/--no-light", default=None, help="Leave out the second look at drawings (370 MB).")
@click.option("--new-words", is_flag=True, help="Also fetch the model for rare words in own lists (1.1 GB).")
def command(
    engine: str | None, model: str | None, voice: str | None, light: bool | None, new_words: bool
) -> None:
    """Download the models ahead of time, and repair damaged ones. What is chosen is used from then on."""
    if model and engine != "vosk":
        raise click.UsageError("--model is the folder of a Vosk model, so it needs --engine vosk.")
    voice = voice or (SYSTEM_VOICE if light else None)
    chosen = {"engine": engine, "voice": voice, "light": light}
    settings = options.settings_with(**chosen)
    if new_words and settings.light:
        raise click.UsageError("--new-words needs the second look, so add --no-light.")
    recheck_all()
    if model:
        vosk.install(Path(model))
    with patiently():
        prepare_engine(options.engine_name(settings))
        ready_voice = _install_voice(settings.voice)
        if not settings.light:
            _install_siglip(new_words)
    if chosen := {key: value for key, value in chosen.items() if value is not None}:
        try:
            store_settings(home_folder(), chosen)
        except OSError as error:
            raise Problem(f"Can't save the choice in {home_folder()}: {cause_of(error)}.") from error
    print(
        printable(f"Ready to play offline, with {options.engine_name(settings)} and the {ready_voice} voice.")
    )


def _install_siglip(new_words: bool) -> None:
    try:
        prepare(Tower.PICTURES)
    except Problem as problem:
        raise Problem(f"{problem} To play without it, run `sketchhost setup --light`.") from problem
    if new_words:
        prepare(Tower.WORDS)
    elif (words := tower_model(Tower.WORDS)).condition() is Condition.DAMAGED:
        note(f"The model for {words.title} is damaged. `sketchhost setup --new-words` fetches it again.")
    # A game never stops to work out a remembered clue's meaning, so this is when that is done.
    with suppress(Problem):
        embed_new_words(each.word for each in TaughtWords(home_folder()).load() if each.is_clue)


def _install_voice(chosen: str | None) -> str:
    try:
        install_voice(chosen)
    except Problem as problem:
        if chosen:
            raise
        note(f"{problem} Until then, the system's voice speaks.")
        return SYSTEM_VOICE
    return full_name(chosen)
