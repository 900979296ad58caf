"""Whole games as a table hears them."""

import re

import pytest

from assistant.dialogue.effects import Say
from assistant.dialogue.narration.story_lines import awards_view
from assistant.dialogue.state.preferences import Detail, Route
from assistant.dialogue.talk import STINGS
from fixtures.families import Family
from tests.assistant.dialogue.tabletop import at_scanning, judge


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("route", [Route.CARDS, Route.PHONE])
def test_a_round_of_four_takes_at_most_110_words_and_no_line_comes_twice(seed, route):
    family = Family("versus", seed, route=route)
    assert max(family.round_words()) <= 110
    assert family.repeats() == []


@pytest.mark.parametrize("mode", ["versus", "free", "coop", "practice", "classic"])
def test_every_game_ends_with_an_award_for_a_real_player(mode):
    players = ("Ana",) if mode == "practice" else ("Ana", "Ben", "Cy", "Dee")
    family = Family(mode, 1, players, spaces=8)
    awards = awards_view(family.talk.match)
    assert awards
    for award in awards:
        assert award.name in players
        assert f"{award.title}: {award.name}." in family.transcript()


def test_the_recap_counts_the_real_game():
    family = Family("versus", 3, spaces=14)
    boards = family.talk.game.gallery
    got = sum(board.result == "got" for board in boards)
    assert re.search(rf"\b{got} of (your |the )?{len(boards)}\b", family.transcript())


def test_phones_are_not_told_to_wipe_or_asked_for_a_verdict():
    family = Family("versus", 2, route=Route.PHONE)
    assert not re.search(r"wipe|clean board|stain|holder|yes or no", family.transcript(), re.IGNORECASE)
    assert not [turn for turn in family.turns if turn.player_says in ("yes", "no")]


def test_the_host_is_not_surprised_by_a_word_that_it_dictated():
    for seed in range(3):
        assert not re.search(r"never have guessed|Now I see", Family("coop", seed).transcript())


def test_little_detail_leaves_out_the_colour():
    brief, normal = (Family("versus", 3, detail=detail) for detail in (Detail.BRIEF, Detail.NORMAL))
    assert max(brief.round_words()) < min(normal.round_words())
    assert "awards" not in brief.transcript()


@pytest.mark.parametrize(("chosen", "stings"), [({}, True), ({"music": False}, False)])
def test_stings_go_with_the_music(chosen, stings):
    table = at_scanning(**chosen)
    judge(table, "yes", "no", "yes")
    assert any(effect.cue in STINGS for effect in table.effects if isinstance(effect, Say)) == stings
