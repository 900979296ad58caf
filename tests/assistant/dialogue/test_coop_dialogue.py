import pytest

from assistant.coop.recipes import recipes, spoken_steps
from assistant.dialogue.state.preferences import Route
from tests.assistant.dialogue.tabletop import Tabletop

PAIR = ("Ana", "Ben")


def play_cards(table, cards):
    said = ""
    for face_up in cards:
        table.type("start timer", "done")
        table.show()
        said = table.type("yes" if face_up else "no")
    return said


@pytest.mark.parametrize(("face_up", "winner"), [(10, "players"), (6, "players"), (5, "AI"), (2, "AI")])
def test_all_ten_rounds_are_played_and_a_draw_is_no_win(face_up, winner):
    table = Tabletop("coop", PAIR)
    cards = [True] * face_up + [False] * (10 - face_up)
    play_cards(table, cards[:9])
    assert table.view.winner is None
    play_cards(table, cards[9:])
    assert (table.view.winner, table.view.scores) == (winner, {"faceup": face_up, "facedown": 10 - face_up})


def test_roles_swap_and_the_stakes_are_told():
    table = Tabletop("coop", PAIR)
    assert "Ana gives the clues, and Ben draws" in table.opening
    said = play_cards(table, [True] * 5)
    assert "One more and you've won!" in said
    assert [side.role for side in table.view.sides] == ["draws", "gives clues"]


def test_a_pairs_best_score_is_remembered():
    table = Tabletop("coop", PAIR)
    play_cards(table, [True] * 3 + [False] * 7)
    assert "best so far is 3" in table.type("play again")
    assert "beats your old best of 3" in play_cards(table, [True] * 10)


def test_a_board_in_the_holder_ends_the_round_early():
    table = Tabletop("coop", PAIR)
    table.type("start timer")
    table.show()
    assert (table.view.phase, table.view.clock) == ("verdict", None)


def test_a_clue_that_the_ai_never_learnt_costs_no_card():
    table = Tabletop("coop", PAIR)
    table.type("start timer", "done")
    table.show()
    table.type("it was a gondola lift", "yes")
    assert table.view.phase == "ready"
    assert (table.view.round, table.view.scores) == (1, {"faceup": 0, "facedown": 0})


def test_the_referee_warns_without_repeating_and_changes_nothing():
    table = Tabletop("coop", PAIR)
    table.type("start timer")
    assert table.speak("draw two circles, and stop when you are done") == ""
    assert table.type("what did she say") == "I heard: draw two circles, and stop when you are done"
    warning = table.speak("now add the wheels")
    assert warning
    assert "wheel" not in warning + table.type("what did she say")
    table.type("referee off")
    assert table.speak("now add the wheels") == ""
    assert table.view.phase == "drawing"


def test_a_hint_goes_to_the_givers_phone_alone():
    table = Tabletop("coop", PAIR, route=Route.PHONE, phones=PAIR)
    step = spoken_steps(recipes()[table.game.clue])[0]
    assert step not in table.type("hint", seat="Ana")
    assert step in table.seat("Ana").whisper
    table.type("hint", seat="Ben")
    assert "only for a clue that I dealt you" in table.seat("Ben").whisper


def test_alone_the_host_dictates_then_reveals_and_judges():
    table = Tabletop("coop", ("Ana",))
    word = table.game.clue
    steps = spoken_steps(recipes()[word])
    assert steps[0] in table.type("start")
    assert steps[1] in table.type("next")
    assert steps[1] in table.type("repeat")
    assert steps[0] in table.type("back")
    assert steps[0] in table.type("next", "start over")
    table.type(*["next"] * len(steps))
    assert table.view.phase == "scanning"
    assert word not in " ".join(table.room)
    table.show(word)
    assert table.view.scores == {"faceup": 1, "facedown": 0}


def test_a_whole_table_draws_one_mystery_and_half_must_be_got():
    table = Tabletop("coop")
    word = table.game.clue
    table.type("start", "done")
    assert word not in table.show("zigzag") + table.show("zigzag")
    table.show(word)
    assert table.view.scores == {"faceup": 0, "facedown": 1}
