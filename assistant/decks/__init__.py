"""Where clues and words come from: the two decks that ship, and people's own lists."""

from assistant.decks.categories import Category
from assistant.decks.clue_cards import Card, card_code, card_from_code, cards, printed_deck
from assistant.decks.matching import Strictness, accepted_phrases, matches
from assistant.decks.own_words import Deck, Entry, read_deck

__all__ = [
    "Card",
    "Category",
    "Deck",
    "Entry",
    "Strictness",
    "accepted_phrases",
    "card_code",
    "card_from_code",
    "cards",
    "matches",
    "printed_deck",
    "read_deck",
]
