from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.decks import Category, Entry
from assistant.game.classic import Setup, apply, begin
from assistant.game.classic.state import (
    Agree,
    CallTime,
    ChooseCategory,
    DealCard,
    GoFirst,
    GotIt,
    JoinTeam,
    Land,
    LeaveTeam,
    Miss,
    Opened,
    Roll,
    SetPicturist,
    StartWord,
    Team,
    TurnState,
)
from assistant.game.classic.track import Square, standard_track
from assistant.game.outcome import Refusal

TEAMS = (Team("Owls", ("Ana", "Ben")), Team("Foxes", ("Cy", "Dee", "Eli")))
YELLOW, BLUE_ALL_PLAY, WILD = Square(Category.OBJECT), Square(Category.PERSON, True), Square(None)
TRACK = (YELLOW, Square(Category.ACTION), BLUE_ALL_PLAY, WILD, Square(Category.POP_CULTURE, True))
MISS = (StartWord(), CallTime(), Miss())


def got(team, *pips):
    return (StartWord(), GotIt(team), *map(Roll, pips))


def play(*moves, track=TRACK, **options):
    game = begin(Setup(TEAMS, track, **options))
    for move in (Roll(5), Roll(2), *moves):
        outcome = apply(game, move)
        assert not isinstance(outcome, Refusal), (move, outcome)
        game = outcome.game
    return game


def positions(game):
    return [standing.position for standing in game.standings]


def test_the_higher_roll_starts_on_yellow_and_a_tie_rolls_again():
    game = begin(Setup(TEAMS))
    tied = apply(apply(game, Roll(3)).game, Roll(3))
    assert tied.facts == (Opened((3, 3), None),)
    game = apply(apply(tied.game, Roll(1)).game, Roll(2)).game
    assert (game.turn.name, game.turn.picturist, game.category) == ("Foxes", "Cy", Category.OBJECT)
    assert apply(game, Roll(4)) == Refusal("no_roll_due")


def test_a_right_guess_rolls_and_goes_on_with_the_next_picturist():
    game = play(*got("Owls", 1))
    assert (positions(game), game.turn.picturist, game.category) == ([1, 0], "Ben", Category.ACTION)


def test_a_miss_passes_without_a_roll():
    game = play(*MISS)
    assert (positions(game), game.turn.picturist, game.turn_state) == ([0, 0], "Cy", TurnState.READY)


def test_only_the_team_on_turn_can_guess_an_ordinary_word():
    assert apply(play(StartWord()), GotIt("Foxes")).reason == "not_their_word"


def test_an_all_play_goes_to_whoever_guesses_and_changes_both_picturists():
    game = play(*got("Owls", 2), *got("Foxes", 1))
    assert (positions(game), game.turn.picturist, game.others[0].picturist) == ([2, 1], "Dee", "Ana")


def test_an_all_play_that_nobody_gets_passes_and_can_be_all_play_again():
    game = play(*got("Owls", 2), *got("Foxes", 2), *MISS)
    assert (positions(game), game.turn.name, game.all_play) == ([2, 2], "Owls", True)


def test_wild_takes_the_word_of_the_category_chosen():
    card = tuple(Entry(f"{category} word", category) for category in Category)
    game = play(*got("Owls", 3), DealCard(card))
    assert (game.category, apply(game, StartWord()).reason) == (None, "category_first")
    assert apply(game, ChooseCategory(Category.ACTION)).game.word.word == "action word"
    assert apply(play(), ChooseCategory(Category.ACTION)).reason == "not_wild"


def test_finish_needs_no_exact_roll_and_one_more_word():
    game = play(*got("Owls", 6))
    assert (positions(game), game.all_play, game.winner) == ([4, 0], True, None)
    assert play(*got("Owls", 6), *got("Owls")).winner == "Owls"


def test_an_all_play_won_at_finish_on_the_other_teams_turn_gains_only_the_die():
    moves = (*got("Owls", 6), *got("Foxes", 2), *got("Owls"))
    game = play(*moves)
    assert (game.winner, game.turn.name, game.turn_state, game.all_play) == (
        None,
        "Owls",
        TurnState.READY,
        True,
    )
    assert play(*moves, *got("Owls")).winner == "Owls"


def test_a_second_roll_corrects_the_first_until_the_timer_starts():
    game = play(*got("Owls", 6, 1))
    assert positions(game) == [1, 0]
    assert isinstance(apply(apply(game, StartWord()).game, Roll(2)), Refusal)


@pytest.mark.parametrize("pips", [0, 7])
def test_a_die_has_six_faces(pips):
    assert apply(play(*got("Owls")), Roll(pips)).reason == "no_such_roll"


def test_on_their_own_board_only_the_table_can_say_finish():
    game = play(*got("Owls", 6), own_board=True)
    assert (game.turn_state, game.for_the_game) == (TurnState.LANDING, False)
    game = apply(game, Land(BLUE_ALL_PLAY)).game
    assert (game.category, game.all_play, game.for_the_game) == (Category.PERSON, True, False)
    assert play(*got("Owls"), Land(None, finish=True), *got("Owls"), own_board=True).winner == "Owls"


def test_whoever_saw_the_word_takes_it_with_them():
    dealt = DealCard((Entry("cat"),))
    for move in (SetPicturist("Ben"), JoinTeam("Ana", "Foxes"), LeaveTeam("Ana"), GoFirst("Foxes")):
        assert play(dealt, move).card == ()
    assert play(dealt, JoinTeam("Flo", "Owls")).word == Entry("cat")


def test_the_standard_track_has_every_kind_of_square():
    track = standard_track()
    assert (len(track), track[0]) == (41, YELLOW)
    assert {square.category for square in track[:-1] if square.all_play} == set(Category)
    assert WILD in track


SQUARES = st.builds(Square, st.none() | st.sampled_from(Category), st.booleans())
TRACKS = st.integers(1, 60).map(standard_track) | st.lists(SQUARES, max_size=12).map(
    lambda middle: (YELLOW, *middle, BLUE_ALL_PLAY)
)
SIZES = st.tuples(st.integers(1, 4), st.integers(1, 4))
ANY_MOVE = [
    *map(Roll, range(8)),
    *[GotIt("A"), GotIt("B"), GotIt("nobody"), StartWord()] * 3,
    CallTime(),
    Miss(),
    ChooseCategory(Category.ACTION),
    DealCard((Entry("cat"),)),
    DealCard((Entry("cat"),) * 6),
    Agree(own_die=True),
    GoFirst("B"),
]


def steps(track, sizes, seed):
    """Each accepted move of a table that says anything at any time, with the game before and after it."""
    teams = tuple(
        Team(name, tuple(f"{name}{n}" for n in range(size))) for name, size in zip("AB", sizes, strict=True)
    )
    game, random = begin(Setup(teams, track)), Random(seed)
    for _ in range(20_000):
        move = random.choice(ANY_MOVE)
        if not isinstance(outcome := apply(game, move), Refusal):
            yield game, move, outcome.game
            game = outcome.game
        if game.winner:
            return


@given(TRACKS, SIZES, st.integers())
def test_every_game_ends_and_nobody_wins_on_the_other_teams_turn(track, sizes, seed):
    *_, (before, move, after) = steps(track, sizes, seed)
    assert after.winner == before.turn.name == move.team
    assert (before.turn.position, before.all_play) == (len(track) - 1, True)
    assert all(isinstance(apply(after, move), Refusal) for move in ANY_MOVE)


@given(TRACKS, SIZES, st.integers())
def test_nobody_moves_except_by_one_roll_after_a_right_guess(track, sizes, seed):
    earned = {}
    for before, move, after in steps(track, sizes, seed):
        if isinstance(move, GotIt):
            earned = {move.team: before.standing(move.team).position}
        elif isinstance(move, StartWord):
            earned = {}
        for was, now in zip(before.standings, after.standings, strict=True):
            if was.position != now.position:
                assert now.position == min(earned[now.name] + move.pips, len(track) - 1)


@given(TRACKS, SIZES, st.integers())
def test_no_picturist_draws_twice_running(track, sizes, seed):
    drew = {"A": [], "B": []}
    for before, move, _ in steps(track, sizes, seed):
        if isinstance(move, StartWord):
            for standing in before.sketching:
                drew[standing.name].append(standing.picturist)
    for names, size in zip(drew.values(), sizes, strict=True):
        assert size < 2 or all(one != following for one, following in pairwise(names))
