from dataclasses import replace

import pytest

from assistant.dialogue.lines import fill, plain, wordings
from assistant.dialogue.narration.story_lines import award_shown, told
from assistant.game import classic as rules
from assistant.game import coop, practice
from assistant.game.boards import Board, Result, Sighting
from assistant.game.classic.state import GoFirst, GotIt, Land, Miss, Roll, StartWord
from assistant.story import classic, ending, together
from assistant.story.remark import remark
from fixtures.played import played, setup_for


def classic_game(*moves):
    games = [rules.begin(setup_for("classic"))]
    for move in (moves := (GoFirst("Owls"), *moves)):
        games.append(rules.apply(games[-1], move).game)
    return games, moves


def guessed(team, pips):
    return StartWord(), GotIt(team), Roll(pips)


def test_a_classic_team_is_told_of_its_streak_and_its_comeback():
    missed = StartWord(), Miss()
    games, moves = classic_game(*guessed("Owls", 5), *guessed("Owls", 2), *missed, *guessed("Foxes", 1) * 3)
    assert classic.after_word(games[:-1], moves[:-1]) == remark("team_streak", team="Foxes", count=3)
    assert classic.after_roll(games) is None
    games, _ = classic_game(*moves[1:], *guessed("Foxes", 5))
    assert classic.after_roll(games) == remark("team_comeback", team="Foxes", count=7)


@pytest.mark.parametrize(("last", "by"), [(GotIt("Owls"), "Owls"), (Miss(), None)])
def test_a_guess_by_a_team_on_finish_is_told_from_a_miss(last, by):
    home = Land(None, finish=True)
    games, moves = classic_game(home, StartWord(), Miss(), home, StartWord(), last)
    assert [word.guessed_by for word in classic.words_drawn(games, moves)] == [None, by]


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("--++", remark("coop_level", count=2)),
        ("--++-+", None),
        ("+++", remark("coop_streak", count=3)),
        ("+---", remark("coop_slump")),
    ],
)
def test_coop_notices_runs_and_comebacks(cards, expected):
    gallery = (Board("Ben", len(cards), Sighting((("house", 0.6),)), "house", Result.GOT),)
    game = replace(coop.begin(setup_for("coop")), cards=tuple(card == "+" for card in cards), gallery=gallery)
    assert together.coop_remark(game) == expected


def test_practice_with_every_word_passed_still_ends_kindly():
    game = practice.Game("Ana", gallery=(Board("Ana", 1, Sighting(), "cat", Result.MISSED),) * 10)
    assert ending.recap([game], []) == []
    assert [each.kind for each in ending.awards([game], [])] == ["good_sport"]


@pytest.mark.parametrize(("mode", "players"), [("versus", 4), ("coop", 2), ("practice", 1), ("classic", 4)])
def test_every_mode_ends_with_a_recap_and_an_award_for_each_player(mode, players):
    for seed in range(15):
        games, moves = played(mode, seed)
        awards = [award_shown(each) for each in ending.awards(games, moves)]
        assert len({each.name for each in awards}) == len(awards) == players
        assert all(each.why[0] == each.why[0].upper() and each.why.endswith(".") for each in awards)
        lines = [told(each) for each in ending.recap(games, moves)]
        assert lines and all(map(plain, lines))
        assert all(fill(text, line.values) for line in lines for text in wordings()[line.key].say)
