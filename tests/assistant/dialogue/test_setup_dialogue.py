import pytest

from assistant.dialogue import events
from assistant.dialogue.effects import Do, Say
from assistant.dialogue.state.draft import Draft
from tests.assistant.dialogue.tabletop import Tabletop
from vision.results import Want


def fresh(**chosen):
    return Tabletop(None, (), **chosen)


def test_a_game_is_set_up_by_answering_questions():
    table = fresh()
    table.type("versus")
    assert "Siobhán in red, Mary Jane in blue and José in green" in table.type("Siobhán, Mary Jane and José")
    assert "red clue" in table.type("yes", "yes", "yes")
    table.type("blue")
    assert table.talk.options.clue_colour == "blue"
    assert table.view.scores == {"Siobhán": 0, "Mary Jane": 0, "José": 0}
    assert table.talk.options.challenges


def test_names_can_be_corrected_spelt_added_and_undone():
    table = fresh()
    table.type(
        "free play", "Hannah, Ben and Kai", "change Hannah to Ana", "Kai is spelt C Y", "add Dee", "add Eve"
    )
    table.type("undo", "Dee is red")
    assert [(side.name, side.colour) for side in table.view.sides] == [
        ("Ana", "yellow"), ("Ben", "blue"), ("Cy", "green"), ("Dee", "red"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    "answer", ["Tom and Grace", "It's just me, Tom, and my wife Grace.", "no, it's Tom and Grace"]
)
def test_names_replace_the_colours_that_are_read_back(answer):
    table = fresh()
    assert "Red and Blue" in table.type("co-op", "there are two of us")
    assert "I have Tom and Grace" in table.type(answer)


def test_a_name_does_not_replace_the_names_that_are_read_back():
    table = fresh()
    assert "yes or no question" not in table.type("co-op", "Ana and Ben", "we're Tom and Grace")
    assert table.talk.players == ("Ana", "Ben")


def test_a_name_is_spoken_as_its_owner_wishes_and_written_as_before():
    table = fresh()
    table.type("versus", "Xiuying, Ben and Cy", "Xiuying is pronounced Shoe Ying")
    said = [effect for effect in table.effects if isinstance(effect, Say)][-1]
    assert "Xiuying" in said.text
    assert "Shoe Ying" in said.spoken


def test_names_that_sound_alike_are_offered_colours():
    table = fresh()
    assert "sound alike" in table.type("versus", "Sean, Shaun and Cy", "yes")
    table.type("yes")
    assert [side.name for side in table.view.sides] == ["Red", "Blue", "Cy"]


def test_the_same_name_twice_is_refused():
    assert "two players called Ana" in fresh().type("versus", "Ana, Ben and Ana")


def test_too_few_players_are_offered_a_game_that_fits():
    for names, mode in (("Ana and Ben", "coop"), ("Ana", "practice")):
        table = fresh()
        table.type("versus", names, "yes", "yes")
        assert table.view.mode == mode


def test_a_table_with_no_cards_is_dealt_clues_on_the_screen():
    table = fresh()
    assert "look away" in table.type("versus", "three of us", "yes", "no", "no", "the screen")
    assert table.view.shown_clue.heading == "Red's clue"


def test_phones_need_a_confirmation_even_with_the_wake_word():
    table = Tabletop()
    assert "home network" in table.speak("Picasso, use phones")
    assert Do.OPEN_TO_PHONES not in table.effects
    table.speak("yes")
    assert Do.OPEN_TO_PHONES in table.effects


def test_it_learns_where_the_holder_is_and_then_looks_only_there():
    table = fresh(devices=["camera"])
    table.type("free play", "Ana, Ben and Cy", "yes", "yes", "this is the holder")
    assert table.host.watching() is Want.HOLDER
    table.handle(events.HolderFound())
    table.type("we'll keep score", "done")
    assert table.host.watching() is Want.BOARD
    table.type("forget the holder")
    assert table.host.watching() is Want.HELD_BOARD


def test_a_new_game_offers_the_same_players():
    table = fresh()
    table.type("free play", "Ana, Ben and Cy", "yes", "yes", "red", "new game", "yes")
    assert "Ana in red, Ben in blue and Cy in green" in table.type("versus")


def test_introductions_are_not_names():
    assert "I have Ana." in fresh().type("practice", "my name is Ana")
    assert "I have Ana, Ben and Cy." in fresh().type("co-op", "I'm Ana, this is Ben, and that's Cy")
    assert "a name for “me”" in fresh().type("versus", "Mum, Dad and me")


@pytest.mark.parametrize(
    ("said", "is_seated"),
    [
        ("Ana, Picasso and Ben", True),
        ("Ana, Ben and Picasso", True),
        ("Picasso, Ana and Ben", False),
        ("Okay Picasso, Ana and Ben", False),
        ("Hey Picasso, Ana and Ben", False),
    ],
)
def test_the_wake_word_among_the_names_is_a_player_unless_it_opens_them(said, is_seated):
    answer = Tabletop(draft=Draft("versus")).speak(said)
    assert all(f"{name} in" in answer for name in ("Ana", "Ben"))
    assert ("Picasso in" in answer) == is_seated
