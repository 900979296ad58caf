"""Options that several commands share, and their checks."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from assistant.decks import cards, read_deck
from assistant.dialogue.lines import Line, plain
from assistant.dialogue.roster import check_names, tidy
from assistant.game.outcome import Refusal
from assistant.storage.home import home_folder
from assistant.storage.settings import Settings, fault_in, load_settings
from assistant.terminal.screens import note
from intents.engine import ENGINE_NAMES, default_engine
from models.errors import Problem
from models.sketch.vocabulary import known_word

# More than this would bury the rest of the line.
UNKNOWN_WORDS_LISTED = 200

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
camera = click.option("--camera", metavar="DEVICE", help="A camera's name or number, a video, or none.")


def settings_with(**flags: Any) -> Settings:
    settings = replace(
        load_settings(home_folder()), **{key: flag for key, flag in flags.items() if flag is not None}
    )
    if fault := fault_in(settings):
        raise click.UsageError(fault)
    return settings


def engine_name(settings: Settings) -> str:
    return settings.engine or default_engine()


def refuse(refusal: Refusal | None) -> None:
    if refusal:
        why = plain(Line(f"refused.{refusal.reason}", refusal.details))
        offer = refusal.details.get("offer")
        raise click.UsageError(f"{why} Try --mode {offer}." if offer else why)


def names_in(text: str) -> tuple[str, ...]:
    names = tuple(tidy(name) for name in text.split(","))
    refuse(check_names(names))
    return names


def vocabulary(choice: str) -> list[str] | None:
    """None stands for every word that the network knows."""
    if choice == "all":
        return None
    if choice == "deck":
        return [word for card in cards() for word in (card.red, card.blue)]
    return known_words_in(Path(choice))


def known_words_in(path: Path) -> list[str]:
    deck = read_deck(path, categories=False)
    unknown = [word for word in deck.words if not known_word(word)]
    if len(unknown) == len(deck.words):
        raise Problem(f"{path}: the AI knows none of these words: {_listed(unknown)}.")
    for remark in deck.notes:
        note(f"{path}: {remark}.")
    if unknown:
        note(f"{path}: the AI doesn't know these words, so they are left out: {_listed(unknown)}.")
    return list(dict.fromkeys(filter(None, map(known_word, deck.words))))


def _listed(unknown: Sequence[str]) -> str:
    more = len(unknown) - UNKNOWN_WORDS_LISTED
    return ", ".join(unknown[:UNKNOWN_WORDS_LISTED]) + (f" and {more} more" if more > 0 else "")
