"""What the commands that look at drawings share: the second look, and the words that may be guessed."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from assistant.app.scans import Scans
from assistant.decks import cards, read_deck
from assistant.storage.home import home_folder
from assistant.storage.keeper import Keeper
from assistant.storage.settings import load_settings
from assistant.storage.taught import TaughtWords
from assistant.terminal.screens import note
from models.errors import Problem
from models.siglip.files import Tower, is_prepared, prepare
from models.sketch.vocabulary import Vocabulary, known_word

# More than this would bury the rest of the line.
UNKNOWN_WORDS_LISTED = 200


def fetch_second_look() -> None:
    """Unless the set-up is light. No game waits on it: without it, the sketch network guesses alone."""
    try:
        if not _is_light():
            prepare(Tower.PICTURES)
    except Problem as problem:
        note(f"{problem} Until then, the AI guesses without its second look.")


def has_second_look() -> bool:
    return not _is_light() and is_prepared(Tower.PICTURES)


def _is_light() -> bool:
    with suppress(Problem):
        return load_settings(home_folder()).light
    return False


def looking_for(words: Sequence[str] | None, keeper: Keeper) -> Scans:
    pictures = keeper.hold_picture, keeper.picture
    try:
        return Scans(words, *pictures, TaughtWords(home_folder()), has_second_look())
    except Problem as problem:
        note(str(problem))
        return Scans(words, *pictures, None, has_second_look())


def chosen_words(choice: str) -> list[str] | None:
    """None stands for `--words all`."""
    fetch_second_look()
    if choice == "all":
        return None
    if choice == "deck":
        return [word for card in cards() for word in (card.red, card.blue)]
    return known_words_in(Path(choice))


def known_words_in(path: Path) -> list[str]:
    deck = read_deck(path, categories=False)
    unknown = _beyond_guessing([word for word in deck.words if not known_word(word)])
    remedy = " It can guess any word after `sketchhost setup --no-light`." if _is_light() else ""
    if len(unknown) == len(deck.words):
        raise Problem(f"{path}: the AI knows none of these words: {_listed(unknown)}.{remedy}")
    for remark in deck.notes:
        note(f"{path}: {remark}.")
    if unknown:
        note(f"{path}: the AI doesn't know these words, so they are left out: {_listed(unknown)}.{remedy}")
    return list(Vocabulary(()).joined_by(word for word in deck.words if word not in unknown).named)


def _beyond_guessing(unlearnt: list[str]) -> list[str]:
    if not unlearnt or not has_second_look():
        return unlearnt
    from models.siglip.words import meaning_of, work_out

    try:
        work_out(unlearnt)
    except Problem as problem:
        note(str(problem))
    return [word for word in unlearnt if meaning_of(word) is None]


def _listed(unknown: Sequence[str]) -> str:
    more = len(unknown) - UNKNOWN_WORDS_LISTED
    return ", ".join(unknown[:UNKNOWN_WORDS_LISTED]) + (f" and {more} more" if more > 0 else "")
