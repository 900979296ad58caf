"""Starting from nothing, by sound alone."""

from itertools import product

import pytest

from assistant.dialogue.state.match import Opening, opened
from assistant.dialogue.state.preferences import Options, Preferences
from assistant.game import versus
from tests.assistant.dialogue.tabletop import TOKENS, Tabletop, judge

# Hearing a question, thinking, answering and being understood.
SECONDS_AN_ANSWER = 3


def fresh(**chosen):
    return Tabletop(None, (), **chosen)


def test_four_newcomers_with_only_paper_are_drawing_within_ninety_seconds_of_talk():
    table = fresh()
    answers = ["I've never played", "Ana, Ben, Cy and Dee", "yes", "no", *["got it"] * 4, "start timer"]
    for text in answers:
        assert table.speak(text), text
    words = len(" ".join(table.room).split())
    assert (table.view.mode, table.view.phase) == ("versus", "drawing")
    assert words / Preferences().rate_wpm * 60 + len(answers) * SECONDS_AN_ANSWER < 90


@pytest.mark.parametrize(
    ("mode", "shrug"), list(product(["versus", "classic", "coop", None], ["I don't know", "you choose"]))
)
def test_every_question_takes_a_shrug(mode, shrug):
    table = fresh()
    table.speak(mode or shrug)
    for _ in range(6):
        if table.view.phase == "setup":
            assert table.speak(shrug)
    assert (table.view.phase, table.view.mode) == ("ready", mode or "versus")


@pytest.mark.parametrize(
    ("names", "mode"), [("Ana", "practice"), ("Ana and Ben", "coop"), ("Ana, Ben and Cy", "versus")]
)
def test_the_host_chooses_the_game_that_suits_the_number(names, mode):
    table = fresh()
    table.type("you choose", names, "yes")
    assert table.view.mode == mode


def test_the_opening_question_takes_greetings_questions_and_positions():
    table = fresh()
    assert "can't see" in table.opening
    assert "Which game" in table.speak("hello")
    assert "for teams" in table.speak("what games are there")
    table.speak("the last one")
    assert table.view.mode == "classic"


def test_a_practice_round_teaches_the_scoring_and_moves_nobody():
    table = fresh()
    table.type("you choose", "Ana, Ben and Cy", "yes", "yes")
    assert table.view.title == "Practice round"
    table.type("start timer", "we're done", *TOKENS)
    assert "Cy earned 4" in judge(table, "yes", "no", "yes")
    assert (table.view.title, table.view.phase, set(table.view.scores.values())) == ("Round 1", "ready", {0})


def test_the_practice_round_can_be_skipped_or_asked_for():
    table = fresh()
    table.type("you choose", "Ana, Ben and Cy", "yes", "yes", "skip the practice")
    assert table.view.title == "Round 1"
    table = fresh()
    assert "practice round" in table.type("versus", "Ana, Ben and Cy", "yes", "no", "yes")
    assert table.view.title == "Round 1"
    table.speak("let's do a practice round")
    assert table.view.title == "Practice round"


@pytest.mark.parametrize(
    ("answers", "players"),
    [(["yes", "versus"], "Ana Ben Cy Dee"), (["versus", "Eve, Flo and Gus", "yes"], "Eve Flo Gus")],
)
def test_a_returning_table_is_offered_its_players(answers, players):
    last = opened(versus, Opening("versus", versus.Setup(("Ana", "Ben", "Cy", "Dee")), Options()))
    table = fresh(last_game=last)
    assert table.opening.endswith("Same four as last time?")
    table.type(*answers, "no", "yes")
    assert (" ".join(table.view.scores), table.view.title) == (players, "Round 1")


def test_the_length_is_chosen_before_the_game_is():
    table = fresh()
    table.type("first to six", "versus", "Ana, Ben and Cy", "yes", "no", "yes")
    assert table.game.spaces == 6
