import pytest

from assistant.dialogue.shared.near_misses import are_near
from assistant.dialogue.state.preferences import Route
from assistant.game.boards import Result
from models.sketch.vocabulary import NEAR_MISSES_FILE, shipped_word, words_listed_in
from tests.assistant.dialogue.tabletop import PLAYERS, TOKENS, Tabletop

NEAR = {"tree": "palm tree", "bicycle": "motorbike", "couch": "chair"}


@pytest.fixture
def table():
    table = Tabletop(route=Route.SCREEN, words=dict.fromkeys(NEAR, ""))
    for _ in PLAYERS:
        table.type("show my clue", "got it")
    table.type("start timer")
    table.wait(30)
    table.type(*TOKENS)
    return table


def show_near_miss(table, name, confidence=0.9):
    return table.show(NEAR[table.game.clue_drawn_by(name)], confidence)


@pytest.mark.parametrize(("answer", "result"), [("yes", Result.GOT), ("no", Result.MISSED)])
def test_the_table_decides_on_a_near_miss(table, answer, result):
    clue = table.game.clue_drawn_by("Ana")
    assert show_near_miss(table, "Ana").endswith(("count it?", "count?"))
    assert "Ben" in table.type(answer)
    assert (table.game.boards["Ana"].result, table.game.boards["Ana"].clue) == (result, clue)


def test_allowing_the_last_board_scores_the_round_as_a_hit_would(table):
    table.show("sun")
    table.show("ladder")
    show_near_miss(table, "Cy")
    before = table.game.positions["Cy"]
    table.type("yes")
    assert table.game.positions["Cy"] > before and not table.talk.question


def test_the_miss_stands_when_the_next_board_comes_and_that_one_is_judged(table):
    show_near_miss(table, "Ana")
    table.show(table.game.clue_drawn_by("Ben"))
    assert [table.game.boards[name].result for name in ("Ana", "Ben")] == [Result.MISSED, Result.GOT]
    assert not table.talk.question


def test_a_wide_miss_and_a_guess_that_was_never_said_are_not_offered(table):
    table.show("sun")
    assert not table.talk.question
    show_near_miss(table, "Ben", confidence=0.1)
    assert not table.talk.question and table.game.boards["Ben"].result is Result.MISSED


def test_kinds_and_families_are_near_and_shared_letters_are_not():
    assert are_near("pine tree", "tree") and are_near("Bikes", "motorbike")
    assert not any(are_near(*pair) for pair in [("car", "carrot"), ("ant", "pants"), ("tree", "trees")])
    assert all(shipped_word(word) == word for family in words_listed_in(NEAR_MISSES_FILE) for word in family)
