"""Pictures and hints for a player who can't read, or doesn't know the word."""

import pytest

from assistant.coop.recipes import OUTLINE_SIDE, outline_of, steps_for
from assistant.decks.easy import easy_words
from assistant.dialogue.lines import with_any_article
from assistant.dialogue.state.preferences import Route
from tests.assistant.dialogue.tabletop import PLAYERS, Tabletop

ROUTES = {
    Route.SCREEN: {},
    Route.PHONE: {"phones": PLAYERS},
    Route.HEADPHONES: {"devices": ["headphones"]},
}


def holding(word, route):
    """Ana has this word by this route, and the others have cards."""
    return Tabletop(player_routes={"Ana": route}, words={word: ""}, **ROUTES[route])


def helped(table, route):
    if route is Route.HEADPHONES:
        return any(steps_for("palm tree")[0] in said for said in table.headphones)
    return bool((table.view.shown_clue or table.seat("Ana").clue).picture)


def test_every_easy_word_has_a_picture_that_fills_its_square():
    for word in easy_words():
        numbers = [number for stroke in outline_of(word) for point in stroke for number in point]
        assert (min(numbers), max(numbers)) == (0, OUTLINE_SIDE), word


def test_a_child_who_cannot_read_is_offered_pictures_and_alone_gets_them():
    table = Tabletop(route=Route.PHONE, phones=PLAYERS)
    assert "with pictures?" in table.type("Cy can't read yet")
    table.type("yes")
    assert [bool(table.seat(name).clue.picture) for name in PLAYERS] == [False, False, True]
    assert table.view.shown_clue is None


def test_at_a_table_with_cards_one_yes_puts_the_childs_picture_on_the_screen():
    table = Tabletop()
    assert "Everyone but Cy, look away" in table.type("Cy can't read yet", "yes")
    assert table.view.shown_clue.picture


def test_a_whisper_goes_to_the_headphones_or_the_host_says_how_to_get_one():
    table = holding("palm tree", Route.HEADPHONES)
    table.headphones.clear()
    assert (table.type("can you whisper it to me?"), table.headphones) == ("", ["Ana's clue: palm tree."])
    assert "uses headphones" in Tabletop().type("can you whisper it to me?")


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("question", ["give me a hint", "what's a palm tree?"])
def test_help_goes_the_way_of_the_clue_and_the_room_hears_the_same_whatever_that_is(route, question):
    tables = [holding(word, route) for word in ("palm tree", "toaster")]
    assert not helped(tables[0], route)
    assert len({table.type(question) for table in tables}) == 1
    assert [helped(table, route) for table in tables] == [True, False]


def test_with_cards_a_word_is_explained_aloud():
    assert steps_for("palm tree")[0] in Tabletop().type("what's a palm tree?")


def test_only_a_thing_gets_an_article():
    said = [with_any_article(word) for word in ("igloo", "wombat", "gravity", "gato", "socks")]
    assert said == ["an igloo", "a wombat", "gravity", "gato", "socks"]
