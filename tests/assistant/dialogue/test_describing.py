import pytest

from assistant.dialogue import events
from assistant.dialogue.effects import AimTone, Do, Explain, TellShapes
from assistant.dialogue.state.preferences import Detail
from tests.assistant.dialogue.tabletop import TOKENS, Tabletop, at_scanning, at_tokens, sighting
from vision.results import Hint, Remark, Want

GLANCE = "a square with a triangle on top"


def at_betting():
    table = at_tokens(accessible=True)
    for word, confidence in (("giraffe", 0.6), ("octopus", 0.95), ("penguin", 0.2)):
        table.show(word, confidence)
    return table


def asked_of(table, kind):
    return [effect for effect in table.effects if isinstance(effect, kind)]


def test_drawings_are_compared_by_clarity_and_no_guess_is_named():
    table = at_betting()
    assert table.speak("which is the clearest") == (
        "Ben's is the clearest: easy to make out. Then Ana's: fairly clear. Then Cy's: hard to make out."
    )
    assert table.speak("is Cy's any good") == "Cy's drawing is hard to make out."
    assert not {"giraffe", "octopus", "penguin"} & set(" ".join(table.room).replace(".", "").split())


def test_more_detail_is_about_the_drawing_just_described_and_otherwise_about_the_host():
    table = at_betting()
    table.type("describe Ben's", "more detail")
    assert asked_of(table, TellShapes) == [TellShapes("picture", "Ben")]
    assert table.talk.preferences.detail is not Detail.FULL
    table.type("describe Ben's", "less detail")
    assert table.talk.preferences.detail is Detail.BRIEF
    fresh = Tabletop(accessible=True)
    fresh.type("more detail")
    assert fresh.talk.preferences.detail is Detail.FULL


def test_after_the_reveal_a_description_tells_what_it_was_and_what_went_wrong():
    table = at_betting()
    table.type(*TOKENS)
    assert "giraffe" not in table.type("describe Ana's") and "octopus" not in table.type("describe Ben's")
    table.type("no it was a camel", "yes", "no")
    assert table.view.round == 2
    assert (
        table.type("describe Ana's") == f"Ana's drawing: {GLANCE}. It was a camel. I took it for a giraffe."
    )
    assert asked_of(table, Explain) == [Explain("picture", "giraffe")]
    assert table.type("describe Ben's").endswith("It was an octopus. I got it.")


def test_an_unseen_board_is_asked_for_and_showing_it_is_no_move():
    table = at_tokens(devices=["camera"])
    saved = len(table.saved)
    assert table.type("describe Ben's") == "Hold Ben's board up to the camera."
    assert table.host.watching() is Want.HELD_BOARD
    assert table.show("giraffe") == f"Ben's drawing: {GLANCE}."
    assert table.type("is Ben's any good") == "Ben's drawing is easy to make out."
    assert (len(table.saved), table.host.watching()) == (saved, Want.NOTHING)


def test_comparing_asks_for_each_board_in_turn():
    table = at_tokens()
    assert "Ana's board" in table.type("which is the clearest")
    assert "Ben's board" in table.show("cat", 0.3)
    assert "Cy's board" in table.show("cat", 0.4)
    assert table.show("cat", 0.95).startswith("Cy's is the clearest")


def test_a_board_that_never_came_does_not_take_the_place_of_the_games():
    table = at_tokens()
    table.type("describe Cy's", *TOKENS)
    assert "giraffe" in table.show("giraffe") and table.view.phase == "verdict"


def test_the_board_that_the_game_wants_is_described_and_then_guessed():
    table = at_scanning()
    table.type("describe Ana's")
    said = table.show("giraffe")
    assert said.index(GLANCE) < said.index("giraffe") and table.view.phase == "verdict"


def test_last_rounds_look_is_not_this_rounds_drawing():
    table = at_tokens()
    table.type("describe Ben's")
    table.show()
    table.type(*TOKENS)
    for _ in table.talk.players:
        table.show()
        table.type("no")
    table.type("start timer")
    table.wait(30)
    assert "Give me a picture of Ben's board" in table.type("describe Ben's")


@pytest.mark.parametrize("mode", ["versus", "coop"])
@pytest.mark.parametrize("asking", ["describe it", "is Ana's any good", "how does mine look"])
def test_a_drawing_that_can_still_change_gets_only_its_shapes(mode, asking):
    table = Tabletop(mode, ("Ana", "Ben", "Cy")[: 2 if mode == "coop" else 3])
    table.type("start timer", asking)
    said = table.show("giraffe")
    assert GLANCE not in said and "make out" not in said
    assert asked_of(table, TellShapes) and table.view.phase == "drawing"


@pytest.mark.parametrize("mode", ["versus", "free", "coop", "practice", "classic"])
def test_describe_works_in_every_mode(mode):
    table = Tabletop(
        mode, {"practice": ["Ana"], "coop": ["Ana", "Ben"]}.get(mode, ["Ana", "Ben", "Cy", "Dee"])
    )
    assert "Give me a picture" in table.type("describe")
    assert GLANCE in table.show() or asked_of(table, TellShapes)


def test_a_player_on_her_own_finds_the_camera_with_a_blank_board():
    table = Tabletop("practice", ["Ana"], devices=["camera"])
    assert "above the middle of the screen" in table.speak("where's the camera")
    assert table.host.watching() is Want.HELD_BOARD
    assert table.handle(events.Aim(0.4, Hint.UP)) == "Board a bit higher." and AimTone(0.4) in table.effects
    assert table.handle(events.Aim(0.9, Hint.BLANK)).startswith("That's the spot.")
    assert table.host.watching() is Want.NOTHING


def test_in_practice_a_look_at_her_drawing_is_no_guess():
    table = Tabletop("practice", ["Ana"], devices=["camera"])
    table.type("start timer", "how does mine look")
    assert GLANCE in table.show(table.game.word) and table.game.score == 0
    table.speak("am I holding it right")
    assert (
        table.handle(events.BoardShown(sighting(), remarks=(Remark.SIDEWAYS,))) == "The board is on its side."
    )
    assert table.host.watching() is Want.GLIMPSES


def test_a_board_that_is_already_in_view_is_scanned_and_none_at_all_is_given_up_on():
    table = Tabletop("practice", ["Ana"], devices=["camera"])
    table.type("am I holding it right")
    table.wait(3)
    assert table.effects.count(Do.SCAN_NOW) == 1
    assert "I'll guide you" in table.handle(events.BoardShown(problem=Hint.NO_BOARD))
    assert table.wait(25) == "I didn't see that board. Ask again when you're ready."
    assert (table.effects.count(Do.SCAN_NOW), table.host.watching()) == (1, Want.NOTHING)


def test_a_phone_cannot_take_the_board_that_the_room_is_being_asked_for():
    table = at_scanning(phones=["Cy"])
    table.type("describe Ben's", seat="Cy")
    assert "giraffe" in table.show("giraffe") and table.view.phase == "verdict"


@pytest.mark.parametrize("asking", ["am I holding it right", "is my board clean"])
def test_a_dark_room_is_scanned_once_and_not_over_and_over(asking):
    table = Tabletop(devices=["camera"])
    table.type(asking)
    table.wait(2)
    assert "too dark" in table.handle(events.BoardShown(problem=Hint.TOO_DARK))
    table.wait(30)
    assert (table.effects.count(Do.SCAN_NOW), table.host.watching()) == (1, Want.NOTHING)


def test_a_board_that_is_badly_placed_is_guided_and_never_passed():
    table = Tabletop("practice", ["Ana"], devices=["camera"])
    table.type("am I holding it right")
    assert table.handle(events.Aim(0.9, Hint.CLOSER)) == "A bit closer."
    table.wait(10)
    assert Do.SCAN_NOW not in table.effects
