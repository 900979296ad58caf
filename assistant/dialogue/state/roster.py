"""Players' names and colours."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from assistant.game.outcome import Refusal
from intents.expectation import Choice
from intents.text.names import sound_alike

COLOURS = ("red", "blue", "green", "yellow", "purple", "orange", "pink", "teal")
MAX_NAME_CHARACTERS = 40
# In Classic, where a larger crowd plays as named teams. Other modes have fewer.
MAX_NAMES = 20
_SHARED_SEAT = re.compile(r" (?:with|and) | ?[&+] ?", re.IGNORECASE)


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def as_name(heard: str) -> str:
    """Returns a name with capitals, since speech arrives in any case. Typed ones, as in McKay, stay."""
    name = tidy(heard)
    return " ".join(word.capitalize() for word in name.split()) if name.islower() else name


def shared_seat(name: str, partner: str) -> str:
    """Returns the name of a seat for two. "With" keeps it singular, as the host's lines need."""
    return f"{name} with {partner}"


def check_names(names: Sequence[str]) -> Refusal | None:
    """Returns why these can't be the names at one table, or None if they can."""
    if len(names) > MAX_NAMES:
        return Refusal("too_many", {"most": MAX_NAMES})
    for index, name in enumerate(names):
        if len(name) > MAX_NAME_CHARACTERS:
            return Refusal("name_too_long", {"most": MAX_NAME_CHARACTERS})
        if not any(map(str.isalnum, name)) or any(
            unicodedata.category(letter) in ("Cc", "Cs") for letter in name
        ):
            return Refusal("name_unsayable")
        if name.casefold() in map(str.casefold, names[:index]):
            return Refusal("name_taken", {"name": name})
    return None


def alike_pair(names: Sequence[str]) -> tuple[str, str] | None:
    return next((pair for pair in combinations(names, 2) if sound_alike(*pair)), None)


def with_colours(names: Sequence[str], chosen: Mapping[str, str]) -> dict[str, str]:
    """Returns each player's colour. Chosen ones stay, Blue is blue, and the rest get what is left."""
    colours = {name: chosen[name] for name in names if name in chosen}
    colours |= {name: name.lower() for name in names if name.lower() in COLOURS}
    free = [colour for colour in COLOURS if colour not in colours.values()]
    return {name: colours.get(name) or (free.pop(0) if free else "") for name in names}


def ways_to_say(
    names: Iterable[str], colours: Mapping[str, str], pronunciations: Mapping[str, str]
) -> tuple[Choice, ...]:
    """Returns what each player may be called: by name, as it is pronounced, or by colour.

    A shared seat answers to the name of each who sits in it.
    """
    names = list(names)
    choices = [Choice(name, name) for name in names]
    parts = ((part, name) for name in names for part in _SHARED_SEAT.split(name))
    choices += [Choice(part, name) for part, name in parts if part and part not in names]
    choices += [Choice(pronunciations[name], name) for name in names if name in pronunciations]
    # With a Fred at the table, "red" is too easily taken for him.
    choices += [
        Choice(colours[name], name)
        for name in names
        if colours.get(name) and not any(sound_alike(colours[name], other) for other in names)
    ]
    return tuple(choices)
