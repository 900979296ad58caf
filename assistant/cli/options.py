"""Options that several commands share, and their checks."""

from dataclasses import replace
from typing import Any

import click

from assistant.dialogue.lines import Line, plain
from assistant.dialogue.state.roster import check_names, tidy
from assistant.game.outcome import Refusal
from assistant.storage.home import home_folder
from assistant.storage.settings import Settings, fault_in, load_settings
from intents.engines import DEFAULT_ENGINE, ENGINE_NAMES

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON lines, and nothing else.")
engine = click.option("--engine", type=click.Choice(ENGINE_NAMES), help="The hearing engine.")
wake = click.option("--wake", "wake_word", metavar="WORD", help="The wake word.")
words = click.option(
    "--words", default="all", metavar="all|deck|FILE", help="The words that the AI may guess."
)
mic = click.option("--mic", metavar="DEVICE", help="A microphone's name or number, a recording, or none.")
speaker = click.option(
    "--speaker", metavar="DEVICE", help="A speaker's name or number, a .wav to write, or none."
)
headphones = click.option("--headphones", metavar="DEVICE", help="A second output, for private clues.")
camera = click.option(
    "--camera", metavar="DEVICE", help="A camera's name or number, a video, phone, or none."
)


def settings_with(**flags: Any) -> Settings:
    settings = replace(
        load_settings(home_folder()), **{key: flag for key, flag in flags.items() if flag is not None}
    )
    if fault := fault_in(settings):
        raise click.UsageError(fault)
    return settings


def engine_name(settings: Settings) -> str:
    return settings.engine or DEFAULT_ENGINE


def refuse(refusal: Refusal | None) -> None:
    if refusal:
        why = plain(Line(f"refused.{refusal.reason}", refusal.details))
        offer = refusal.details.get("offer")
        raise click.UsageError(f"{why} Try --mode {offer}." if offer else why)


def names_in(text: str) -> tuple[str, ...]:
    names = tuple(tidy(name) for name in text.split(","))
    refuse(check_names(names))
    return names
