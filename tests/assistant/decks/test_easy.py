from collections import Counter

from assistant.coop.recipes import recipes
from assistant.decks import Category, cards
from assistant.decks.classic_cards import classic_deck
from assistant.decks.easy import easy_classic_deck, easy_words


def test_easy_words_last_a_long_game_and_each_is_in_the_deck_and_has_a_hint():
    assert len(set(easy_words())) == len(easy_words()) >= 4 * 15
    assert set(easy_words()) <= {word for card in cards() for word in (card.red, card.blue)} & set(recipes())


def test_every_classic_category_has_easy_words_of_its_own():
    deck = easy_classic_deck()
    assert len(set(deck)) == len(deck) and set(deck) <= set(classic_deck())
    assert min(Counter(entry.category for entry in deck)[category] for category in Category) >= 25
