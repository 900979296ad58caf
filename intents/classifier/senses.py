"""What the classifier can tell apart. A sense is a thing people say, which may ask for different commands."""

from dataclasses import dataclass
from enum import StrEnum

# A pseudo-topic: the words are too common at a table to count without the wake word.
WOKEN = "woken"
AFTER_THE_MOMENT = ":"
SHARING = "+"
# The role of a word that fills no slot.
NO_ROLE = "_"
# The slots that take names which the table does not know yet.
LIST_SLOTS = ("names", "others")
NAME_SLOTS = ("name", *LIST_SLOTS)


class Kind(StrEnum):
    """What an open slot is filled from."""

    PLAYER = "player"
    TEAM = "team"
    NUMBER = "number"
    SECONDS = "seconds"
    TEXT = "text"


@dataclass(frozen=True, order=True)
class Option:
    intent: str
    slots: tuple[tuple[str, str], ...] = ()
    # It counts only while one of these is live.
    topics: tuple[str, ...] = ()
    # It has the open slots of the sense's first option.
    shares_slots: bool = False

    def __str__(self) -> str:
        gate = [f"@{','.join(self.topics)}"] if self.topics else []
        slots = [f"{slot}={value}" for slot, value in self.slots]
        return " ".join([self.intent, *slots, *gate, *[SHARING] * self.shares_slots])


# The first option that is live is the one meant. The open slots are those of the very first.
Sense = tuple[Option, ...]
TALK: Sense = (Option("talk"),)
# Open slots that go together.
Shape = tuple[tuple[str, Kind], ...]


def parse_sense(text: str) -> Sense:
    """Reads a sense such as "give_up | nobody_got_it" or "pick_token token=plus @pick_token"."""
    options = []
    for intent, *parts in map(str.split, text.split("|")):
        slots = [(slot, value) for slot, _, value in (part.partition("=") for part in parts) if value]
        topics = [topic for part in parts if part.startswith("@") for topic in part[1:].split(",")]
        options.append(Option(intent, tuple(sorted(slots)), tuple(sorted(topics)), SHARING in parts))
    return tuple(options)


def sense_text(sense: Sense) -> str:
    return " | ".join(map(str, sense))
