from pathlib import Path

import click

from assistant.audio.speech import SYSTEM_VOICE
from assistant.audio.voice import VOICE_NAMES, full_name, install_voice
from assistant.cli import options
from assistant.storage.home import cause_of, home_folder
from assistant.storage.settings import store_settings
from assistant.terminal.screens import note, printable
from intents.engine import prepare_engine
from models import vosk
from models.errors import Problem


@click.command("setup")
@options.engine
@click.option("--model", metavar="FOLDER", help="With --engine vosk: a model that you already have.")
@click.option("--voice", type=click.Choice(VOICE_NAMES), help="The host's voice.")
def command(engine: str | None, model: str | None, voice: str | None) -> None:
    """Download the models ahead of time. A chosen engine or voice is used from then on."""
    if model and engine != "vosk":
        raise click.UsageError("--model is the folder of a Vosk model, so it needs --engine vosk.")
    settings = options.settings_with(engine=engine, voice=voice)
    if model:
        vosk.install(Path(model))
    prepare_engine(options.engine_name(settings))
    ready_voice = _install_voice(settings.voice)
    if chosen := {key: value for key, value in {"engine": engine, "voice": voice}.items() if value}:
        try:
            store_settings(home_folder(), chosen)
        except OSError as error:
            raise Problem(f"Can't save the choice in {home_folder()}: {cause_of(error)}.") from error
    print(
        printable(f"Ready to play offline, with {options.engine_name(settings)} and the {ready_voice} voice.")
    )


def _install_voice(chosen: str | None) -> str:
    try:
        install_voice(chosen)
    except Problem as problem:
        if chosen:
            raise
        note(f"{problem} Until then, the system's voice speaks.")
        return SYSTEM_VOICE
    return full_name(chosen)
