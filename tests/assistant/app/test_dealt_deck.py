"""The recognizer is told the deck that is being dealt, and never the clue."""

import pytest

from assistant.app.guesser import card_odds
from assistant.app.scans import Scans
from assistant.decks import printed_deck
from assistant.decks.easy import easy_words
from assistant.dialogue.effects import LookAgain
from assistant.dialogue.events import Source
from assistant.dialogue.shared.dealt import deck_for_next_board
from assistant.dialogue.state.preferences import Route
from tests.assistant.dialogue.tabletop import PLAYERS, TOKENS, Tabletop, at_scanning
from vision.pictures import png


def dealt(**chosen):
    table = Tabletop(route=Route.SCREEN, **chosen)
    for _ in PLAYERS:
        table.type("show my clue", "got it")
    table.type("start timer")
    table.wait(30)
    table.type(*TOKENS)
    assert table.talk.phase == "scanning"
    return table


def guessed(table, picture, seat=None):
    scans = Scans(None, lambda name, png: None)
    shown = scans.shown(scans.scan(png(picture)), table.talk, Source.KEYBOARD, seat)
    return [word for word, _ in shown.sighting.guesses]


def test_each_player_s_board_is_guessed_among_their_own_deck(on_white):
    table, square = dealt(player_easy={"Ben": True}), on_white("square")
    assert guessed(at_scanning(), square)[0] == "square"
    assert set(guessed(table, square)) <= set(printed_deck())
    assert set(guessed(table, square, seat="Ben")) <= set(easy_words())
    table.show()
    assert deck_for_next_board(table.talk, None) == easy_words()


def test_the_guesses_are_the_same_whichever_clues_were_dealt(on_white):
    tables = [dealt(seed=seed) for seed in range(3)]
    assert len({table.game.clue_drawn_by("Ana") for table in tables}) == 3
    assert len({tuple(guessed(table, on_white("square"))) for table in tables}) == 1


@pytest.mark.parametrize(("easy", "deck"), [(False, printed_deck()), (True, easy_words())])
def test_practice_is_among_its_deck(easy, deck):
    assert deck_for_next_board(Tabletop("practice", ["Ana"], easy=easy).talk, None) == deck


def test_a_card_may_hold_any_word_even_for_a_player_with_easy_words():
    assert deck_for_next_board(at_scanning(easy=True).talk, None) is None
    odds = card_odds()
    assert odds["scissors"] > odds["mosquito"] > odds["camouflage"]


@pytest.mark.parametrize("seed", range(6))
def test_a_clue_can_still_be_guessed_after_a_change_of_deck(seed):
    table = dealt(seed=seed)
    table.type("easy words for everyone")
    assert table.talk.options.easy
    deck = deck_for_next_board(table.talk, None)
    assert deck is None or table.game.clue_drawn_by("Ana") in deck


@pytest.mark.parametrize("easy", [{}, {"Ana": True}])
def test_a_board_that_was_taken_for_another_s_is_guessed_again_only_if_their_decks_differ(easy):
    table = dealt(player_easy=easy)
    table.show("camouflage")
    table.type("that's Ben's board")
    assert (LookAgain("picture", (0,)) in table.effects) == bool(easy)
    assert ("Ben" in table.game.boards) != bool(easy)
    assert not easy or deck_for_next_board(table.talk, None) == printed_deck()
