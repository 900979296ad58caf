from assistant.decks.easy import easy_words
from assistant.dialogue.state.preferences import Route
from assistant.storage.journal_format import replay
from tests.assistant.dialogue.tabletop import PLAYERS, Tabletop, journal_of


def on_phones(seed=1):
    return Tabletop(seed=seed, route=Route.PHONE, phones=PLAYERS)


def test_easy_words_go_to_one_player_and_the_others_keep_their_clues():
    for seed in range(8):
        table = on_phones(seed)
        before = dict(table.game.secret_clues)
        assert "Easy words for Cy" in table.type("easy words for Cy")
        after = table.game.secret_clues
        assert after["Cy"] in easy_words()
        assert (after["Ana"], after["Ben"]) == (before["Ana"], before["Ben"])


def test_a_kids_game_has_easy_words_for_all_and_longer_timers_and_is_saved():
    table = on_phones()
    usual = table.talk.mode.seconds_allowed(table.talk)
    table.type("kids' game")
    assert set(table.game.secret_clues.values()) <= set(easy_words())
    assert table.talk.mode.seconds_allowed(table.talk) > usual
    assert replay(journal_of(table)).match.options == table.talk.options
    table.type("kids game off")
    assert table.talk.mode.seconds_allowed(table.talk) == usual


def test_a_player_with_cards_is_offered_a_way_to_get_easy_words():
    table = Tabletop(devices=["screen"])
    assert "Shall I show them on the screen?" in table.type("easy words for Ben")
    table.type("yes")
    assert table.game.secret_clues["Ben"] in easy_words()
    assert not table.game.secret_clues["Ana"]
