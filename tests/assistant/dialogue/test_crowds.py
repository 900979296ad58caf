"""More people than seats: a class in teams with no roll call, and two who play as one."""

from random import Random

import pytest

from assistant.decks import Category
from assistant.dialogue.state.draft import Draft
from assistant.game.classic.state import Roll
from assistant.game.outcome import Phase
from tests.assistant.dialogue.tabletop import Tabletop, at_tokens, placed

TEAMS = ("Lions", "Tigers", "Bears", "Pandas")


def a_class(*set_up, seed=1):
    table = Tabletop(None, (), seed=seed)
    table.type("the teams are Lions, Tigers, Bears and Pandas", *set_up, "no")
    return table


def start(table):
    if table.game.category is None:
        table.type("category action")
    table.type("show my word", "got it", "start timer")
    assert table.talk.phase is Phase.DRAWING


@pytest.mark.parametrize("seed", range(3))
def test_a_class_plays_to_the_end_with_no_names_and_never_gets_a_category_that_it_left_out(seed):
    table, chance = a_class("leave out pop culture", "leave out difficult", seed=seed), Random(seed)
    while not table.game.winner:
        start(table)
        game = table.game
        assert {game.category, game.word.category}.isdisjoint({Category.POP_CULTURE, Category.DIFFICULT})
        assert len(game.sketching) == (4 if game.all_play else 1)
        if chance.random() < 0.75:
            table.type(f"{chance.choice(game.sketching).name} got it")
        else:
            table.type("we give up")
            assert table.game.turn.name == TEAMS[(TEAMS.index(game.turn.name) + 1) % 4]
    assert tuple(table.view.scores) == TEAMS
    assert not {"red", "green"} & {square.colour for square in table.view.track}
    table.type("play again")
    assert (table.game.players, len(table.game.left_out)) == (TEAMS, 2)


def test_the_guessers_of_a_team_with_no_roll_call_are_told_to_look_away():
    assert "Everyone but the picturist, look away" in a_class().room[-1]


def test_a_crowd_that_only_gives_its_number_is_put_into_teams():
    table = Tabletop(None, ())
    assert "Classic, in teams" in table.type("there are 28 of us")
    assert len(table.talk.players) == 4


def test_named_players_are_shared_out_among_the_teams():
    table = Tabletop(None, ())
    table.type("classic", "Ana, Ben, Cy, Dee, Eve and Flo", "yes", "three teams", "no")
    assert [side.members for side in table.view.sides] == [("Ana", "Dee"), ("Ben", "Eve"), ("Cy", "Flo")]


def test_five_teams_are_refused_and_spoken_names_are_read_back():
    table = Tabletop(None, ())
    assert "two to four teams" in table.type("five teams")
    assert "Is that right?" in table.speak("Picasso, the teams are Lions, Tigers and Bears")
    assert table.talk.players == ()
    table.speak("yes")
    assert table.talk.players == TEAMS[:3]


def test_the_highest_of_all_the_rolls_starts_and_a_tie_for_it_is_rolled_again():
    teams = {team: (team,) for team in TEAMS}
    talk = Tabletop(draft=Draft("classic", TEAMS, teams, extras={"own_die": True}, complete=True)).talk
    for pips in (5, 2, 5, 1, 2, 2, 6, 3):
        assert talk.game.roll_is_due
        talk = talk.play(Roll(pips))
    assert (talk.game.turn.name, talk.game.has_word) == ("Bears", True)


def test_leaving_out_the_category_in_hand_deals_another_word_and_one_category_always_stays():
    table = a_class()
    table.type("leave out objects")
    assert table.game.word.category is Category.PERSON
    table.type(*(f"leave out {name}" for name in ("person", "action", "difficult", "pop culture")))
    assert "no category at all" in table.type("leave out catch all")
    table.type("bring back objects")
    assert table.game.word.category is Category.OBJECT


def test_a_shared_seat_answers_to_either_name():
    table = at_tokens(players=("Ana & Mateo", "Ben", "Cy"))
    table.type("Mateo places plus on Ben", "Ben places minus on Ana", "Cy places plus on Mateo")
    seat = "Ana & Mateo"
    assert placed(table) == {(seat, "plus", "Ben"), ("Ben", "minus", seat), ("Cy", "plus", seat)}


def test_two_players_who_join_forces_keep_the_better_space_and_undo_parts_them():
    table = Tabletop(players=("Ana", "Ben", "Cy", "Mateo"))
    table.type("give Ana a head start", "Mateo and Ana share a seat", "Gran shares a seat with Cy")
    assert table.view.scores == {"Ana with Mateo": 3, "Ben": 0, "Cy with Gran": 0}
    table.type("undo", "undo")
    assert table.view.scores == {"Ana": 3, "Ben": 0, "Cy": 0, "Mateo": 0}


def test_the_turn_is_not_passed_on_when_the_last_word_is_missed():
    table = a_class()
    table.type("give Bears a head start", "make this the last round")
    start(table)
    following = table.game.others[0].name
    before, _, after = table.type("we give up").partition("Bears win")
    assert after
    assert following not in before
