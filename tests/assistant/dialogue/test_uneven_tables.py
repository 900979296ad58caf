"""Ending early, sitting out, helpers and fouls."""

import pytest

from assistant.dialogue.state.preferences import Route
from assistant.game.boards import Result
from assistant.storage.journal_format import replay
from tests.assistant.dialogue.tabletop import TOKENS, Tabletop, at_scanning, at_tokens, journal_of, judge

PAIR = ("Ana", "Ben")
FOUR = (*PAIR, "Cy", "Dee")


def play_round(table, verdicts=("yes", "no", "yes")):
    table.type("start timer")
    table.wait(30)
    table.type("Ana places plus on Ben", "Ana places minus on Cy", *TOKENS[2:])
    return judge(table, *verdicts)


def play_card(table, verdict="yes"):
    table.type("start timer", "we're done")
    return judge(table, verdict)


def replays(table):
    return replay(journal_of(table)).match.game == table.game


def test_the_leader_wins_after_the_last_round():
    table = Tabletop()
    play_round(table)
    assert "Round 2 is the last" in table.type("make this the last round")
    play_round(table)
    assert (table.view.winner, table.view.round, table.view.scores) == (
        "Cy",
        2,
        {"Ana": 2, "Ben": 2, "Cy": 8},
    )
    assert replays(table)


def test_leaders_who_are_level_after_the_last_round_race():
    table = Tabletop()
    table.type("make this the last round")
    play_round(table, ("no", "no", "no"))
    assert table.view.tiebreak
    assert "a draw between Ana, Ben and Cy" in table.type("end the game now")
    table.type("start timer", "Ben is done", "Ana is done", "Cy is done")
    judge(table, "yes")
    assert table.view.winner == "Ben"


def test_stopping_now_leaves_the_round_in_hand_out_and_can_be_undone():
    table = Tabletop()
    play_round(table)
    table.type("start timer")
    assert "Cy, on 4" in table.type("stop now and tell us who won")
    assert (table.view.winner, table.view.round, table.talk.timer) == ("Cy", 1, None)
    assert replays(table)
    table.type("undo")
    assert (table.view.phase, table.view.round) == ("drawing", 2)


def test_stopping_is_confirmed_when_it_is_overheard():
    table = Tabletop()
    play_round(table)
    assert "Stop the game here" in table.speak("stop now and tell us who won")
    assert table.view.winner is None


@pytest.mark.parametrize(("mode", "count"), [("versus", 3), ("coop", 2), ("practice", 1)])
def test_a_game_with_no_score_has_no_winner(mode, count):
    table = Tabletop(mode, FOUR[:count])
    assert "no winner" in table.type("end the game now")
    assert table.view.phase == "ready"


def test_co_op_ends_early_on_the_cards_played():
    table = Tabletop("coop", PAIR)
    play_card(table)
    assert "You win" in table.type("end the game now")
    table.type("undo", "make this the last round")
    assert "All square" in play_card(table, "no")
    assert table.view.winner == "AI"


def test_practice_ends_early():
    table = Tabletop("practice", PAIR[:1])
    table.type("next word", "make this the last word")
    assert "0 of 2" in table.type("next word")
    table.type("undo")
    assert "0 of 1" in table.type("end the game now")


@pytest.mark.parametrize(
    "ending", [["end the game now"], ["make this the last round", "start timer", "nobody got it"]]
)
def test_the_team_ahead_wins_classic_early(ending):
    table = Tabletop("classic", FOUR)
    ahead = table.game.turn.name
    table.type("start timer", f"{ahead} got it")
    assert "from home" not in table.type(*ending)
    assert table.view.winner == ahead
    assert replays(table)


def test_level_teams_play_on_until_one_is_ahead():
    table = Tabletop("classic", FOUR)
    assert "You're level" in table.type("end the game now")
    table.type("start timer", "nobody got it", "start timer")
    team = table.game.turn.name
    table.type(f"{team} got it")
    assert table.view.winner == team


def test_a_player_sits_one_round_out_and_keeps_their_place():
    table = Tabletop()
    play_round(table)
    assert "stays on 4" in table.type("Cy sits this round out")
    table.type("start timer")
    table.wait(30)
    table.type("both on Ana", "both on Ben")
    judge(table, "no", "no")
    assert (table.view.scores["Cy"], table.game.round.players) == (4, ("Ana", "Ben", "Cy"))
    assert replays(table)


def test_sitting_out_after_the_tokens_is_for_the_next_round():
    table = at_scanning()
    table.type("Cy will sit this one out")
    judge(table, "yes", "no", "yes")
    assert (table.view.scores["Cy"], table.game.round.players) == (4, PAIR)
    assert "needs two players" in table.type("Ben sits this round out")
    table.command("join", name="Dee")
    assert "Cy" not in table.game.round.players
    assert "back in" in table.command("join", name="Cy")
    assert table.game.round.players == FOUR


def test_a_player_who_is_back_in_time_is_offered_the_round():
    table = Tabletop()
    table.type("Ben sits this round out", "we're back", "yes")
    assert table.game.round.players == FOUR[:3]


def test_a_picturist_who_sits_out_passes_the_pen():
    table = Tabletop("classic", FOUR)
    name = table.game.turn.picturist
    table.type(f"{name} sits this one out")
    assert table.game.turn.picturist != name
    assert name in table.game.turn.team.players


def test_the_host_takes_over_the_clues_when_half_of_a_pair_leaves():
    table = Tabletop("coop", PAIR)
    play_card(table)
    table.type("start timer")
    assert "I'll give the clues" in table.type("Ben has to go")
    assert (table.game.players, table.game.cards, table.game.host_gives) == (("Ana",), (True,), True)
    assert "nobody" in table.type("Ana has to go")
    assert replays(table)


def test_the_pair_choose_who_gives_first_and_a_clue_that_was_seen_is_put_away():
    table = Tabletop("coop", PAIR, route=Route.SCREEN)
    seen = table.game.clue
    table.type("Ben gives first")
    assert table.game.giver == "Ben"
    assert table.game.clue not in (None, seen)
    table.type("got it", "start timer", "we're done")
    table.show()
    assert table.game.giver == "Ana"


def test_a_near_miss_can_be_made_to_count():
    table = at_scanning()
    table.show("sailboat")
    table.type("no, it was a canoe", "that should count")
    assert (table.game.boards["Ana"].result, table.game.boards["Ana"].clue) == (Result.GOT, "canoe")
    table.show()
    table.type("that should count")
    assert table.game.boards["Ben"].result is Result.GOT


def test_a_board_with_the_word_on_it_scores_for_nobody():
    table = Tabletop()
    play_round(table)
    assert "Cy's drawing" in table.type("he wrote the word")
    assert table.view.scores["Cy"] == 4
    table.type("yes")
    assert table.view.scores == {"Ana": 1, "Ben": 1, "Cy": 2}
    assert replays(table)


@pytest.mark.parametrize("command", ["start timer", "pause the timer", "new clue"])
def test_a_command_for_a_round_is_told_that_the_game_is_over(command):
    table = Tabletop()
    play_round(table)
    table.type("stop now and tell us who won")
    assert "now that the game is over" in table.type(command)


def test_a_foul_can_be_called_before_the_bets():
    table = at_tokens()
    table.type("Ben wrote the word", "yes", *TOKENS)
    judge(table, "yes", "yes")
    assert table.view.scores == {"Ana": 1, "Ben": 1, "Cy": 3}


def test_a_foul_in_classic_loses_the_word():
    table = Tabletop("classic", FOUR)
    team = table.game.turn.name
    table.type("start timer", "that's a foul", "yes")
    assert table.game.turn.name != team


@pytest.mark.parametrize(
    ("agreed", "seconds", "cards"), [("nothing", 60, ()), ("time", 50, ()), ("the card", None, (False,))]
)
def test_a_co_op_foul_costs_what_was_agreed_and_can_be_undone(agreed, seconds, cards):
    table = Tabletop("coop", PAIR)
    table.type(f"fouls cost {agreed}", "start timer", "draw a thin stick")
    assert (table.talk.timer.seconds_left, table.game.cards) == (60, ())
    table.type("draw two wheels and handlebars")
    assert (table.talk.timer and table.talk.timer.seconds_left, table.game.cards) == (seconds, cards)
    assert "that was no foul" in table.type("undo")
    assert (table.talk.timer.seconds_left, table.game.cards) == (60, ())


def test_each_undo_takes_back_one_warning_and_the_clock_runs_on():
    table = Tabletop("coop", PAIR)
    table.type("start timer")
    for _ in range(2):
        table.wait(10)
        table.type("the dog wants to go out")
    table.wait(5)
    for _ in range(2):
        assert table.type("undo") == "Undone: that was no foul."
        assert (table.talk.timer.seconds_left, table.talk.timer.stopped) == (35, False)
    assert "hasn't started" in table.type("undo")


def test_a_round_that_is_announced_again_does_not_swap_the_roles():
    table = Tabletop("coop", PAIR)
    for _ in range(8):
        table.type("start timer")
        said = table.type("undo")
        assert "Round 1" in said
        assert "swap" not in said.lower()


def test_the_table_can_call_a_co_op_foul_after_the_card_is_won():
    table = Tabletop("coop", PAIR)
    play_card(table)
    table.type("that's a foul", "yes")
    assert table.game.cards == (False,)
    assert replays(table)


def test_a_helper_does_not_bet_on_the_board_and_is_not_needed_for_the_odds():
    table = Tabletop()
    table.type("Ana helps Cy", "start timer")
    table.wait(30)
    assert "helped with" in table.type("plus on Cy")
    assert not table.game.round.tokens
    table.type("no", "both on Ben", *TOKENS[2:])
    judge(table, "no", "no", "yes")
    assert table.view.scores["Cy"] == 3
    table.type("end the game now", "play again")
    assert table.game.helpers == (("Cy", "Ana"),)


def test_a_helper_with_nobody_left_to_bet_on_is_not_asked():
    table = Tabletop()
    table.type("Ana helps Cy", "Ben sits this round out", "start timer")
    table.wait(30)
    table.type("both on Ana")
    assert table.view.phase == "scanning"


def test_the_helper_is_asked_for_and_called_to_the_screen():
    table = Tabletop(route=Route.SCREEN)
    assert "Which player is helping Ana" in table.command("set_helper", player="Ana")
    assert "Ben, for Ana" in table.type("Ben")


def test_a_child_who_cannot_read_is_offered_a_helper():
    assert "“Ana helps Cy”" in Tabletop().type("Cy can't read yet")


def test_a_point_and_a_head_start():
    table = Tabletop()
    table.type("give Cy a head start", "give him a point", "Ben")
    assert table.view.scores == {"Ana": 0, "Ben": 1, "Cy": 3}
