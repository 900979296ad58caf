"""What the commands that look at drawings share: the second look, and the words that may be guessed."""

import atexit
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import click

from assistant.app.scans import Scans
from assistant.decks import printed_deck, read_deck
from assistant.decks.text_files import quoted
from assistant.decks.translations import ADVICE, english, needs_translating
from assistant.storage.home import home_folder
from assistant.storage.keeper import Keeper
from assistant.storage.settings import load_settings
from assistant.storage.taught import TaughtWords
from assistant.terminal.screens import note, printable
from models.download import size_in_words
from models.errors import Problem
from models.integrity import Condition
from models.siglip.files import Tower, is_prepared, tower_model
from models.sketch.vocabulary import Vocabulary, known_word

# More than this would bury the rest of the line.
UNKNOWN_WORDS_LISTED = 200


def fetch_siglip() -> None:
    """Downloads the second look if it is wanted and missing. Only the first try is waited for."""
    model = tower_model(Tower.PICTURES)
    if _is_light() or (condition := model.condition()) is Condition.READY:
        return
    if model.is_unfinished:
        from assistant.audio.fetch_process import start_fetching

        atexit.register(start_fetching(model).close)
        note(
            f"The model for {model.title} {condition.value}, so the AI guesses without it this time. "
            "The download carries on meanwhile, and `sketchhost setup` finishes it."
        )
        return
    try:
        model.prepare()
    except Problem as problem:
        note(f"{problem} Until then, the AI guesses without its second look.")


def has_siglip() -> bool:
    return not _is_light() and is_prepared(Tower.PICTURES)


def _is_light() -> bool:
    with suppress(Problem):
        return load_settings(home_folder()).light
    return False


def scans_for(words: Sequence[str] | None, keeper: Keeper) -> Scans:
    pictures = keeper.hold_picture, keeper.picture
    try:
        return Scans(words, *pictures, TaughtWords(home_folder()), has_siglip())
    except Problem as problem:
        note(str(problem))
        return Scans(words, *pictures, None, has_siglip())


def chosen_words(choice: str) -> list[str] | None:
    """Returns the words that `--words` names, or None for all."""
    fetch_siglip()
    if choice == "all":
        return None
    if choice == "deck":
        return list(printed_deck())
    return known_words_in(Path(choice))


def known_words_in(path: Path) -> list[str]:
    """Returns the words of a list that the AI can guess, by its own names for them."""
    return list(Vocabulary(()).joined_by(map(english, guessable_entries_in(path))).named)


def guessable_entries_in(path: Path) -> list[str]:
    """Returns those entries as they are written, and says what is left out."""
    deck = read_deck(path, categories=False)
    if needs_translating(deck.words):
        note(f"{path}: {ADVICE}.")
    unknown = _beyond_guessing([word for word in map(english, deck.words) if not known_word(word)])
    remedy = " It can guess any word after `sketchhost setup --no-light --new-words`." if _is_light() else ""
    if len(unknown) == len(deck.words):
        raise Problem(f"{path}: the AI knows none of these words: {_listed(unknown)}.{remedy}")
    for remark in deck.notes:
        note(f"{path}: {remark}.")
    if unknown:
        note(f"{path}: the AI doesn't know these words, so they are left out: {_listed(unknown)}.{remedy}")
    return [entry for entry in deck.words if english(entry) not in unknown]


def _beyond_guessing(unlearnt: list[str]) -> list[str]:
    if not unlearnt or not has_siglip():
        return unlearnt
    return embed_new_words(unlearnt)


def embed_new_words(words: Iterable[str]) -> list[str]:
    """Works out what new words look like, and returns those that it couldn't. A download is asked about."""
    from models.siglip.words import embed_words, word_embedding

    new = [word for word in words if word_embedding(word) is None]
    try:
        if new and _may_use_word_tower(new):
            embed_words(new)
    except Problem as problem:
        note(str(problem))
    return [word for word in new if word_embedding(word) is None]


def _may_use_word_tower(new: Sequence[str]) -> bool:
    model = tower_model(Tower.WORDS)
    if (condition := model.condition()) is Condition.READY:
        return True
    others = f" and {len(new) - 1} more" if len(new) > 1 else ""
    need = (
        f"To guess {quoted(new[0])}{others} by name, the AI needs its model for {model.title}, which "
        f"{condition.value}. That is a download of {size_in_words(model.download_bytes)}."
    )
    if sys.stdin and sys.stdin.isatty() and sys.stderr.isatty():
        with suppress(click.Abort):
            return click.confirm(printable(f"{need} Download it now?"), err=True)
    note(f"{need} Going on without it. `sketchhost setup --new-words` fetches it.")
    return False


def _listed(unknown: Sequence[str]) -> str:
    more = len(unknown) - UNKNOWN_WORDS_LISTED
    return ", ".join(unknown[:UNKNOWN_WORDS_LISTED]) + (f" and {more} more" if more > 0 else "")
