import pytest

from assistant.decks import read_deck
from assistant.decks.matching import Strictness, matches
from assistant.decks.translations import needs_translating, translation
from assistant.dialogue.state.preferences import Route
from tests.assistant.dialogue.tabletop import Tabletop


@pytest.mark.parametrize(
    ("entry", "shown", "english"),
    [
        ("gato = cat", "gato", "cat"),
        ("cat = gato", "gato", "cat"),
        ("el sol=sun", "el sol", "sun"),
        ("nadar = swim", "nadar", "swim"),
        ("E=mc2", "E=mc2", "E=mc2"),
        ("2 + 2 = 4", "2 + 2 = 4", "2 + 2 = 4"),
    ],
)
def test_an_entry_has_a_side_to_show_and_a_side_to_guess(entry, shown, english):
    assert translation(entry) == (shown, english)


def test_a_translation_is_not_taken_for_a_category(tmp_path):
    (path := tmp_path / "spanish.txt").write_text("gato = cat\nnaranja = orange\nsol = sun\n")
    assert read_deck(path).words == ("gato = cat", "naranja = orange", "sol = sun")
    path.write_text("swim = action\nlamp = object\n")
    assert read_deck(path).words == ("swim", "lamp")


def test_only_a_foreign_list_with_no_english_needs_translating():
    assert needs_translating(["gato", "sol", "casa", "piano"])
    assert not needs_translating(["gato = cat", "sol = sun", "casa = house"])
    assert not needs_translating(["cat", "gravity", "house", "Uncle Jo"])


def test_either_side_is_a_right_guess_in_classic():
    assert [matches(guess, "gato = cat", Strictness.FORMS) for guess in ("gato", "cats", "dog")] == [
        True,
        True,
        False,
    ]


def test_the_player_reads_one_language_and_wins_in_the_other():
    table = Tabletop("coop", ("Ana", "Ben"), route=Route.SCREEN, words={"sol = sun": ""})
    assert table.talk.secrets["Ana"].card.lines == ("sol",)
    table.type("got it", "start timer", "we're done")
    table.show("sun")
    assert table.game.cards == (True,)


def test_a_tie_break_is_in_the_lists_own_language_too():
    table = Tabletop(route=Route.SCREEN, words={"sol = sun": ""})
    table.type("got it", "got it", "got it", "give Ana a point", "give Ben a point")
    assert "drawing sol." in table.type("stop now and tell us who won")
    assert table.view.notice.lines == ("sol",)
