from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.game.boards import Discard, Judge, Result, Scan, Sighting, StartDrawing, StopDrawing
from assistant.game.challenges import SPECIAL, Challenge, pick_challenge
from assistant.game.outcome import Phase, Refusal
from assistant.game.scoring import PlaceToken, Token
from assistant.game.versus import Setup, apply, begin
from assistant.game.versus.state import CallUp, Declare, Finish, Join, KeepScore, Leave, Shift

GOT, MISSED, VOID = Result
SEEN = Sighting((("cat", 0.9),))
WORKED_TOKENS = {"Ana": ("Ben", "Cy"), "Ben": ("Ana", "Cy"), "Cy": ("Ana", "Ben")}


def play(game, *moves):
    for move in moves:
        outcome = apply(game, move)
        assert not isinstance(outcome, Refusal), (move, outcome)
        game = outcome.game
    return game


def three(spaces=18):
    return begin(Setup(("Ana", "Ben", "Cy"), spaces))


def with_tokens(game, tokens):
    placings = [
        PlaceToken(by, token, on) for by, ons in tokens.items() for token, on in zip(Token, ons, strict=True)
    ]
    return play(game, StartDrawing(), StopDrawing(), *placings)


def judged(game, results):
    for name, result in results.items():
        game = play(game, Scan(name, SEEN), Judge(name, result))
    return game


def test_the_worked_example():
    game = judged(with_tokens(three(), WORKED_TOKENS), {"Ana": GOT, "Ben": MISSED, "Cy": GOT})
    assert game.positions == {"Ana": 1, "Ben": 1, "Cy": 4}
    assert (game.phase, game.round.number) == (Phase.READY, 2)


def test_a_void_board_scores_for_nobody():
    game = judged(with_tokens(three(), WORKED_TOKENS), {"Ana": VOID, "Ben": VOID, "Cy": MISSED})
    assert game.positions == {"Ana": 1, "Ben": 1, "Cy": 0}


def test_no_token_goes_on_ones_own_drawing():
    refusal = apply(play(three(), StopDrawing()), PlaceToken("Ana", Token.MINUS, "Ana"))
    assert refusal == Refusal("own_drawing", {"others": ["Ben", "Cy"]})


def test_a_token_moves_until_the_last_is_down():
    game = play(
        three(), StopDrawing(), PlaceToken("Ana", Token.PLUS, "Ben"), PlaceToken("Ana", Token.PLUS, "Cy")
    )
    assert game.round.tokens == (PlaceToken("Ana", Token.PLUS, "Cy"),)
    assert isinstance(
        apply(with_tokens(three(), WORKED_TOKENS), PlaceToken("Ana", Token.PLUS, "Cy")), Refusal
    )


def test_who_is_asked_first_changes_each_round():
    game, asked = three(), []
    for _ in range(4):
        asked.append(game.missing_tokens[0][0])
        game = judged(with_tokens(game, WORKED_TOKENS), dict.fromkeys(WORKED_TOKENS, VOID))
    assert asked == ["Ana", "Ben", "Cy", "Ana"]


def test_all_who_finish_together_race_and_the_first_board_got_wins():
    game = judged(with_tokens(three(1), WORKED_TOKENS), {"Ana": GOT, "Ben": MISSED, "Cy": GOT})
    assert (game.round.tiebreak, game.positions) == (True, {"Ana": 1, "Ben": 1, "Cy": 1})
    game = play(game, StartDrawing(), Finish("Cy", 9), Finish("Ben", 4), StopDrawing())
    assert game.round.scan_order == ["Ben", "Cy", "Ana"]
    assert apply(game, Scan("Cy", SEEN)) == Refusal("race_order", {"name": "Ben"})
    assert judged(game, {"Ben": MISSED, "Cy": GOT}).winner == "Cy"
    again = judged(game, dict.fromkeys(["Ben", "Cy", "Ana"], MISSED))
    assert (again.round.tiebreak, again.phase, again.winner) == (True, Phase.READY, None)


def test_a_latecomer_is_level_with_last_place_and_waits_for_the_next_round():
    game = play(three(), Shift("Ana", 5), Shift("Ben", 2), Shift("Cy", 3), StartDrawing(), Join("Dee"))
    assert game.positions["Dee"] == 2
    assert "Dee" not in game.round.players


def test_tokens_on_a_player_who_leaves_are_placed_again():
    game = play(three(), Join("Dee"), StopDrawing(), PlaceToken("Ana", Token.PLUS, "Dee"), Leave("Dee"))
    assert ("Ana", Token.PLUS) in game.missing_tokens


@given(st.data(), st.integers(3, 8))
def test_a_round_moves_each_player_by_what_the_rules_count(data, count):
    names = tuple("ABCDEFGH"[:count])
    others = {name: st.sampled_from([other for other in names if other != name]) for name in names}
    tokens = {name: (data.draw(others[name]), data.draw(others[name])) for name in names}
    results = {name: data.draw(st.sampled_from(Result)) for name in names}
    game = judged(with_tokens(begin(Setup(names)), tokens), results)
    for name, (plus, minus) in tokens.items():
        doubters = sum(other_minus == name for _, other_minus in tokens.values())
        own = (results[name] is GOT) * (1 + (doubters == count - 1))
        assert game.positions[name] == own + (results[plus] is GOT) + (results[minus] is MISSED)


@pytest.mark.parametrize("seed", range(40))
def test_any_moves_at_all_keep_the_game_sound_and_it_can_end(seed):
    chance, game = Random(seed), three(6)

    def who():
        return chance.choice(["Ana", "Ben", "Cy", "Dee"])

    rare = [
        lambda: Join(who()), lambda: Leave(who()), lambda: Shift(who(), chance.choice([-2, 1, 6])),
        lambda: KeepScore(chance.random() < 0.7), lambda: Declare((who(), who())), lambda: Discard(who()),
    ]  # fmt: skip
    usual = [
        StartDrawing, lambda: StopDrawing(chance.random() < 0.5), lambda: Finish(who(), chance.random()),
        lambda: PlaceToken(who(), chance.choice(list(Token)), who()), lambda: CallUp(who()),
        lambda: Scan(who(), SEEN), lambda: Judge(who(), chance.choice([GOT, GOT, MISSED, VOID])),
    ]  # fmt: skip
    for _ in range(20_000):
        outcome = apply(game, chance.choice(rare if chance.random() < 0.02 else usual)())
        game = game if isinstance(outcome, Refusal) else outcome.game
        assert all(0 <= space <= 6 for space in game.positions.values())
        assert all(token.by != token.on for token in game.round.tokens)
        assert set(game.round.players) <= set(game.positions)
        if game.winner:
            break
    assert game.positions[game.winner] == 6


@given(st.integers(), st.sets(st.sampled_from(SPECIAL), max_size=3))
def test_challenges_do_not_repeat_until_all_are_seen(seed, left_out):
    chance, seen = Random(seed), []
    assert pick_challenge(1, seen, left_out, chance) is Challenge.NONE
    for number in range(2, 302):
        if (challenge := pick_challenge(number, seen, left_out, chance)) is not Challenge.NONE:
            seen.append(challenge)
    allowed = len(SPECIAL) - len(left_out)
    assert 60 < len(seen) < 140
    for start in range(0, len(seen) - allowed, allowed):
        assert set(seen[start : start + allowed]) == set(SPECIAL) - left_out
