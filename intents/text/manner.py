"""How a command was put, beyond what it asks for."""

import re
from enum import Enum, auto

from intents.english.phrases import MANNER_SIGNS
from intents.text.words import plain_words


class Manner(Enum):
    # "I'm done", against "we're done".
    FOR_ONE = auto()
    FOR_ALL = auto()
    # "No, it was a cat."
    DENYING = auto()
    # "Wait, plus on Cy."
    SECOND_THOUGHT = auto()
    # "And her minus is on Ben."
    GOING_ON = auto()
    # "That was Ben's board."
    PAST = auto()
    # "What's my clue again?"
    AGAIN = auto()


def manner_of(text: str) -> frozenset[Manner]:
    words = " ".join(plain_words(text))
    return frozenset(manner for manner in Manner if re.search(MANNER_SIGNS[manner.name], words))
