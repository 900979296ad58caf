"""The words that stand in for a user's own, when the weighing is fitted and measured."""

from assistant.decks import printed_deck
from models.sketch.vocabulary import words


def reserved_words() -> list[str]:
    """Returns the words whose embeddings the adapter never learns from. None is in the printed deck."""
    printed = printed_deck()
    return [word for word in words() if word not in printed][::3]
