"""Corrections, half answers and breaks."""

import pytest

from assistant.dialogue import events
from assistant.dialogue.effects import Caption, LookAgain
from assistant.dialogue.state.preferences import Route
from assistant.storage.journal_format import replay
from intents.heard import Command, Heard, Verdict
from tests.assistant.dialogue.tabletop import Tabletop, at_scanning, at_tokens, journal_of, judge, placed


@pytest.mark.parametrize(
    ("lines", "tokens"),
    [
        (["plus on Cy", "no, I said Ben, not Cy"], {"Ana plus Ben"}),
        (["plus on Cy", "oops, I meant Ben"], {"Ana plus Ben"}),
        (["plus on Cy", "No, Ben."], {"Ana plus Ben"}),
        (["plus on Cy", "Sorry, on Ben."], {"Ana plus Ben"}),
        (["plus on Cy", "Actually, Ben."], {"Ana plus Ben"}),
        (["plus on Cy", "Ben instead."], {"Ana plus Ben"}),
        (["plus on Cy", "minus on Cy", "Wait, no, Ben."], {"Ana plus Cy", "Ana minus Ben"}),
        (["plus on Cy", "oops, I meant minus"], {"Ana minus Cy"}),
        (["plus on Cy and minus on Cy", "I meant Ben", "yes"], {"Ana plus Cy", "Ana minus Ben"}),
        (["plus on Cy and minus on Ben", "I said Ben, not Cy"], {"Ana plus Ben", "Ana minus Ben"}),
        (["plus on Cy and minus on Ben", "oops, I meant plus"], {"Ana minus Cy", "Ana plus Ben"}),
        (["Picasso, Ben", "minus"], {"Ana minus Ben"}),
        (["plus", "Cy"], {"Ana plus Cy"}),
        (["plus on Ben", "Cy", "I said Ben, not Cy"], {"Ana plus Ben", "Ana minus Ben"}),
        (["both on Cy", "same as Ana"], {"Ana plus Cy", "Ana minus Cy", "Ben plus Cy", "Ben minus Cy"}),
        (["plus on Ben and minus on Cy", "same as Ana"], {"Ana plus Ben", "Ana minus Cy", "Ben minus Cy"}),
        (["come back to me", "plus on Cy"], {"Ben plus Cy"}),
        (["everybody's minus is on Cy"], {"Ana minus Cy", "Ben minus Cy"}),
    ],
)
def test_a_bet_is_corrected_or_completed_in_ordinary_words(lines, tokens):
    table = at_tokens()
    for text in lines:
        assert table.speak(text), text
    assert {" ".join(token) for token in placed(table)} == tokens


def test_half_an_answer_gets_one_short_question_and_two_tokens_one_acknowledgement():
    table = at_tokens()
    assert table.speak("Picasso, Ben") == "Plus or minus?"
    table.speak("plus on Ben and minus on Cy")
    assert "Ben" in table.room[-2] and "Cy" in table.room[-2]


def test_the_last_token_of_a_round_can_still_be_corrected():
    table = at_scanning()
    table.speak("no, I said Ana, not Ben")
    assert ("Cy", "minus", "Ana") in placed(table)
    assert table.view.phase == "scanning"


def test_you_pick_places_both_tokens_on_others():
    table = at_tokens()
    table.speak("you pick")
    assert {(by, on) for by, _, on in placed(table)} == {("Ana", "Ben"), ("Ana", "Cy")}


@pytest.mark.parametrize("since", [[], ["start timer"]])
def test_a_verdict_is_corrected_after_the_round_has_scored(since):
    table = at_scanning()
    judge(table, "yes", "no", "yes")
    table.type(*since, "oops, I said yes but it was wrong", *["yes"] * len(since))
    assert (table.view.scores, table.view.round) == ({"Ana": 2, "Ben": 2, "Cy": 2}, 2)
    assert table.view.phase == ("drawing" if since else "ready")
    assert replay(journal_of(table)).match.game == table.game
    table.type("undo")
    assert table.view.scores == {"Ana": 1, "Ben": 1, "Cy": 4}


@pytest.mark.parametrize(
    ("verdict", "correction", "scores"),
    [
        ("no, it was a mouse", "no, I said house", {"Ana": 1, "Ben": 1, "Cy": 4}),
        ("no, it was a mouse", "sorry, it was a house", {"Ana": 1, "Ben": 1, "Cy": 4}),
        ("yes", "oh wait no it was a dog", {"Ana": 2, "Ben": 2, "Cy": 2}),
    ],
)
def test_a_clue_that_was_misheard_or_misspoken_is_corrected(verdict, correction, scores):
    table = at_scanning()
    judge(table, "yes", "no", verdict)
    table.speak(correction)
    assert table.view.scores == scores
    assert replay(journal_of(table)).match.game == table.game


@pytest.mark.parametrize("remark", ["I said so", "I meant it", "sorry, it was a joke", "oops it was the dog"])
def test_a_remark_is_no_correction_of_the_clue(remark):
    table = at_scanning()
    judge(table, "no, it was a mouse")
    before = table.game
    table.speak(remark)
    assert table.game == before


def test_an_earlier_verdict_is_corrected_by_name_and_the_later_ones_stand():
    table = at_scanning()
    judge(table, "yes", "no", "yes")
    table.type("Ben's board was actually right")
    assert table.view.scores == {"Ana": 2, "Ben": 2, "Cy": 3}


def test_an_upside_down_board_is_turned_and_looked_at_again():
    table = at_scanning()
    judge(table, "no")
    assert "board" not in table.speak("it was upside down")
    assert table.effects[-1] == LookAgain("picture", (2,))
    assert "cat" in table.show("cat")
    assert table.view.drawing.by == "Ana"


def test_a_disputed_score_is_explained_before_a_fix_is_offered():
    table = at_scanning()
    judge(table, "yes", "no", "yes")
    said = table.speak("you gave Cy too many")
    assert "Cy earned 4" in said and said.endswith("back one?")
    table.speak("yes")
    assert table.view.scores["Cy"] == 3
    table.type("Cy should be on twelve")
    assert table.view.scores["Cy"] == 12


def test_a_name_is_put_right_throughout_a_game_that_is_under_way():
    table = at_tokens(accessible_players=("Dee",), player_time_stretch={"Ana": 1.0})
    table.type("plus on Ben", "Ben places plus on Ana", "change Ana to Hannah")
    assert placed(table) == {("Hannah", "plus", "Ben"), ("Ben", "plus", "Hannah")}
    assert list(table.talk.preferences.player_time_stretch) == ["Hannah"]
    assert replay(journal_of(table)).match.game == table.game
    table.type("undo")
    assert list(table.view.scores) == ["Ana", "Ben", "Cy"]


def test_a_player_named_like_a_clue_is_renamed_and_the_clue_is_not():
    table = Tabletop(players=("cat", "Ben", "Cy"), route=Route.SCREEN, words={"cat": ""})
    table.type("got it", "change cat to Kit")
    assert table.game.round.clues["Kit"] == "cat"
    assert table.view.shown_clue.heading == "Ben's clue"


@pytest.mark.parametrize("moving_on", ["board", "skip Ben"])
def test_playing_on_confirms_a_clue_that_was_never_learnt(moving_on):
    table = at_scanning()
    table.show()
    table.type("it was a gondola lift")
    assert table.game.round.boards["Ana"].result is None
    table.show("cat") if moving_on == "board" else table.type(moving_on)
    assert table.game.round.boards["Ana"].result == "void"
    assert "Ben" in table.game.round.boards


def test_the_next_board_may_be_shown_before_the_verdict_but_not_the_same_one():
    table = at_scanning()
    table.show("house")
    table.show("house")
    assert not table.game.handed_in
    assert "cat" not in table.show("cat")
    assert "cat" in table.type("yes")
    assert table.view.drawing.by == "Ben"


def test_i_am_done_ends_nobody_elses_time_even_typed():
    table = Tabletop()
    table.type("start timer", "I'm done")
    assert table.view.phase == "drawing"
    table.type("Ana is done", "Ben is done", "I'm done")
    assert table.view.phase == "tokens"


def test_time_is_added_to_a_running_timer_and_a_number_out_of_range_gets_the_range():
    table = Tabletop()
    table.type("start timer")
    table.wait(25)
    table.type("add 30 seconds")
    assert (table.view.clock.seconds_left, table.talk.preferences.draw_seconds) == (35, 30)
    assert "Markers down, " not in table.wait(34)
    assert table.view.phase == "drawing"
    assert "3 to 3600" in table.command("set_seconds", seconds="9000")


@pytest.mark.parametrize(("mode", "short"), [("versus", 8), ("classic", 18)])
def test_the_length_is_set_by_voice_but_never_behind_the_leader(mode, short):
    table = Tabletop(mode)
    table.speak("a short game")
    assert len(table.view.track) - 1 == short
    table.type("move Ben forward five")
    assert "already on 5" in table.speak("first to four")
    table.speak("first to six")
    assert len(table.view.track) - 1 == 6


def test_over_a_long_break_nothing_said_changes_the_game_until_the_table_is_back():
    table = at_scanning()
    table.show("cat")
    table.speak("let's finish after dinner")
    assert "we're back" in table.wait(200)
    assert (table.speak("yes"), table.view.phase) == ("", "verdict")
    assert "cat" in table.speak("we're back")
    table.speak("yes")
    assert table.view.phase == "scanning"


def test_a_break_holds_classics_last_call():
    table = Tabletop("classic")
    table.type("start timer")
    table.wait(61)
    table.speak("hang on")
    table.wait(30)
    assert table.view.phase == "verdict"


def test_after_its_name_or_its_question_the_host_speaks_up_once():
    table = at_scanning()
    table.show("cat")
    table.speak("Picasso")
    assert "cat" in table.wait(5)
    table.speak("score")
    assert table.speak("pass the crisps") == ""
    assert "cat" in table.wait(5)
    table.speak("pass the crisps")
    assert table.wait(20) == ""


def test_a_command_out_of_place_is_told_why():
    table = at_tokens()
    assert "until the tokens are down" in table.type("skip Ben's drawing")
    assert "isn't part of Versus" in table.type("roll the die")
    woken = table.speak("Picasso, scan again")
    assert "until the tokens are down" in woken


def test_a_dictated_step_is_explained_without_moving_on():
    table = Tabletop("coop", ("Ana",))
    table.type("start")
    assert all(table.speak(text) for text in ("how big?", "where?", "I don't understand"))
    assert table.game.step == 0


def test_the_second_guess_is_told_only_once_the_first_has_been():
    table = at_scanning()
    assert "haven't guessed" in table.type("what was your second guess")
    table.show("house")
    assert "the sun" in table.speak("what was your second guess")
    assert table.handle(events.Explained("picture", "the roof", (0, 0, 1, 0.5))).endswith("the roof.")
    assert table.view.drawing.region.bottom == 0.5


def test_a_doubtful_command_said_twice_is_carried_out():
    table = at_tokens()
    doubtful = events.Said(
        Heard(Verdict.ASK, (Command("place_token", {"token": "minus", "on": "Ben"}),), "…")
    )
    assert table.handle(doubtful) == "Minus on Ben?"
    table.handle(doubtful)
    assert placed(table) == {("Ana", "minus", "Ben")}


def test_a_name_put_right_by_one_that_sounds_the_same_changes_no_bet():
    table = at_tokens()
    table.type("plus on Ben")
    assert "change Ben to" in table.command("correct_name", player="Ben", other="Ben")
    table.type("change Ben to Benn")
    assert placed(table) == {("Ana", "plus", "Benn")}


@pytest.mark.parametrize("breath", ["minus on Ben and plus on Cy", "plus on Cy and minus on Ben"])
def test_a_breath_with_one_token_on_ones_own_drawing_keeps_the_other_and_moves_nobody_elses(breath):
    table = at_tokens()
    table.type("plus on Ben and minus on Cy")
    said = table.type(breath)
    assert said.startswith("Plus on Cy.") and said.endswith("Ana or Cy?")
    table.type("Ana")
    assert placed(table) == {
        ("Ana", "plus", "Ben"), ("Ana", "minus", "Cy"), ("Ben", "plus", "Cy"), ("Ben", "minus", "Ana"),
    }  # fmt: skip


def test_a_caption_never_shows_a_name_as_it_was_misspelt():
    table, bet = at_tokens(), Command("place_token", {"token": "plus", "on": "Ben"})
    for text in ("it'll get Ben's", "it'll get bends"):
        table.handle(events.Said(Heard(Verdict.ACCEPT, (bet,), text)))
    captions = [effect.text for effect in table.effects if isinstance(effect, Caption)]
    assert captions[-2:] == ["it'll get Ben's", "Plus on Ben"]
