import re

import pytest

from assistant.app.host import Typed
from assistant.dialogue import events
from assistant.dialogue.effects import Do, Say, Sound, Withdraw
from assistant.dialogue.state.preferences import Detail
from assistant.game.challenges import SPECIAL
from intents.heard import Command, Heard, Verdict
from tests.assistant.dialogue.tabletop import (
    TOKENS,
    Tabletop,
    at_scanning,
    at_tokens,
    judge,
    placed,
    sighting,
)
from vision.results import Hint


def doubtful(text, intent, **slots):
    return events.Said(Heard(Verdict.ASK, (Command(intent, slots),), text))


def test_a_round_announces_every_move_and_why():
    table = at_scanning()
    said = judge(table, "yes", "no", "yes")
    assert re.search(r"Cy \w+ to 4! Ana to 1, Ben to 1\.", said)
    assert (table.view.phase, table.view.round) == ("ready", 2)
    assert table.type("why did Ben move") == "Ben earned 1: the plus on Ana was right."


def test_the_timer_starts_when_the_count_in_ends_and_warns_ticks_and_buzzes():
    table = Tabletop()
    count_in = next(e for e in table.host.handle(Typed("start timer")) if isinstance(e, Say))
    table.wait(3)
    assert table.view.clock.seconds_left == 30
    table.handle(events.LineEnded(count_in.line_id))
    assert table.wait(29) == "10 seconds."
    assert table.effects.count(Sound("tick")) == 5
    assert "arkers down" in table.wait(1)
    assert table.view.phase == "tokens"


def test_a_pause_holds_the_time_and_undo_takes_the_pause_back():
    table = Tabletop()
    table.type("start timer")
    table.wait(8)
    table.type("pause")
    table.wait(100)
    assert table.type("how much time is left") == "22 seconds left."
    table.type("undo")
    table.wait(22)
    assert table.view.phase == "tokens"


def test_undoing_a_change_of_volume_leaves_the_timer_alone():
    table = Tabletop()
    table.type("start timer", "quieter")
    table.wait(10)
    table.type("undo")
    assert (table.talk.preferences.volume, table.view.clock.seconds_left) == (0.8, 20)


def test_one_player_calling_done_does_not_end_everyones_time():
    table = Tabletop()
    table.type("start timer")
    assert table.speak("I'm done") == "Is everyone done?"
    table.speak("no")
    assert table.view.phase == "drawing"
    table.speak("we're done")
    assert table.view.phase == "tokens"


def test_a_token_on_ones_own_drawing_is_refused_and_a_name_then_answers():
    table = at_tokens()
    assert table.type("minus on Ana") == "Not on your own drawing. Ben or Cy?"
    table.type("Cy")
    assert placed(table) == {("Ana", "minus", "Cy")}


def test_two_tokens_in_a_breath_stay_with_one_player():
    table = at_tokens()
    table.type("minus on Ben", "plus on blue and minus on green")
    assert placed(table) == {("Ana", "plus", "Ben"), ("Ana", "minus", "Cy")}


def test_the_player_who_just_placed_can_move_a_token():
    table = at_tokens()
    table.type("both on Ben", "move my plus to Cy")
    assert placed(table) == {("Ana", "plus", "Cy"), ("Ana", "minus", "Ben")}


def test_undo_walks_back_through_a_scored_round():
    table = at_scanning()
    judge(table, "yes", "no", "yes")
    assert "Everyone is on the start" in table.type("undo")
    assert table.view.phase == "verdict"
    table.type("no")
    assert table.view.scores == {"Ana": 2, "Ben": 2, "Cy": 2}
    assert "nothing to undo" in table.type(*["undo"] * 20)
    assert (table.view.phase, table.view.round) == ("ready", 1)


@pytest.mark.parametrize(
    ("answers", "ana_moves"),
    [
        (["it was a bike"], 1),
        (["no it was a sun"], 0),
        (["no", "it was a bike"], 1),
        (["no", "it was a ladder"], 0),
    ],
)
def test_a_revealed_clue_decides_the_verdict_even_after_a_no(answers, ana_moves):
    table = at_scanning()
    table.show("bicycle")
    table.type(*answers, "skip Ben", "skip Cy")
    assert table.view.scores["Ana"] == ana_moves


@pytest.mark.parametrize("answers", [["it was a gondola lift"], ["no", "it was a gondola lift"]])
def test_a_clue_that_the_ai_never_learnt_scores_for_nobody(answers):
    table = at_scanning()
    table.type("skip Ana", "skip Ben")
    table.show()
    assert table.type(*answers).endswith("Was Cy's clue “gondola lift”?")
    assert "never learnt" in table.type("yes")
    assert table.view.scores == {"Ana": 0, "Ben": 0, "Cy": 0}


def test_after_a_miss_a_remark_is_ignored_and_a_clue_is_checked():
    table = at_scanning()
    judge(table, "no")
    assert table.speak("it was tricky") == ""
    assert table.speak("it was a gondola") == "Was Ana's clue “gondola”?"


def test_no_idea_is_a_miss_even_when_the_first_guess_was_the_clue():
    table = at_scanning()
    assert "No idea" in table.show("cat", confidence=0.02)
    assert table.view.phase == "verdict"
    table.type("it was a cat", "skip Ben", "skip Cy")
    assert table.view.scores["Ana"] == 0


def test_a_blank_board_changes_nothing():
    table = at_scanning()
    assert table.handle(events.BoardShown(problem=Hint.BLANK)) == "That board is blank."
    assert table.view.phase == "scanning"


def test_the_wrong_board_can_be_given_to_its_owner_or_scanned_again():
    table = at_scanning()
    table.show("cat")
    assert "cat" in table.type("that's Ben's board")
    table.type("yes")
    table.show("dog")
    assert table.view.drawing.by == "Ana"
    table.type("scan again")
    assert table.view.phase == "scanning"
    assert table.type("who's left") == "Still to go, Ana and Cy."


def test_players_come_and_go_and_movers_are_put_right():
    table = Tabletop()
    table.type("move Ben forward three", "move Ben back one", "add Dee", "Cy has to go")
    assert table.view.scores == {"Ana": 0, "Ben": 2, "Dee": 0}
    assert "two players called Ben" in table.type("add ben")
    assert table.speak("add salt") == ""
    assert table.speak("add Sofia") == "Add Sofia to the game?"


def test_a_table_that_keeps_score_places_no_tokens_and_names_the_winner():
    table = Tabletop()
    table.type("we'll keep score", "start timer")
    table.wait(30)
    assert table.view.phase == "scanning"
    table.show()
    judge(table, "yes", "no")
    assert (table.view.round, table.view.scores["Ben"]) == (2, 0)
    table.type("Cy won")
    assert table.view.winner == "Cy"


def tied(**chosen):
    table = at_scanning(spaces=1, **chosen)
    judge(table, "yes", "no", "yes")
    return table


def test_the_tie_break_scans_in_order_of_finishing_and_asks_when_unsure():
    table = tied()
    table.type("start timer", "Cy is done")
    assert table.type("done") == "Who finished, Ana or Ben?"
    table.type("Ben")
    assert "Cy" in table.wait(30)
    judge(table, "no")
    assert table.view.tiebreak
    judge(table, "yes")
    assert (table.view.phase, table.view.winner) == ("over", "Ben")


def test_the_race_allows_for_a_players_longer_time():
    table = tied()
    table.type("give Ana triple time", "start timer")
    table.wait(10)
    table.type("Ben is done")
    assert "Markers down, Cy. Ana, keep going." in table.wait(20)
    table.type("undo", "undo", "start timer")
    table.wait(10)
    table.type("Ben is done")
    table.wait(14)
    assert "Ana, Ben and Cy" in table.type("Ana is done", "Cy is done")


def test_play_again_keeps_the_players():
    table = tied()
    table.type("start timer", "Ana is done", "Ben is done", "I'm done")
    judge(table, "yes")
    table.type("play again")
    assert (table.view.phase, table.view.scores) == ("ready", {"Ana": 0, "Ben": 0, "Cy": 0})


def test_free_play_has_no_timer():
    table = Tabletop("free", challenges=True)
    table.wait(100)
    assert table.view.phase == "ready"
    table.type("done")
    assert table.view.phase == "tokens"


def test_every_challenge_is_announced_with_its_rule_and_the_speed_round_is_short():
    table, lengths = Tabletop(challenges=True), {}
    assert "Ready, Set, Draw" in table.opening
    for _ in range(40):
        notice = table.view.notice
        table.type("start timer")
        lengths[notice.heading if notice else None] = table.view.clock.seconds_total
        assert not notice or any(notice.heading in text for text in table.room[-4:])
        table.type("we're done", "Ana puts both on Ben", "Ben puts both on Cy", "Cy puts both on Ana")
        table.type("skip Ana", "skip Ben", "skip Cy")
    assert len(lengths) == len(SPECIAL) + 1
    assert (lengths["Speed Round"], lengths["No Peeking"]) == (10, 30)


def test_a_rule_is_explained_once_unless_full_detail_is_asked_for():
    for detail, times in ((Detail.NORMAL, 1), (Detail.FULL, 3), (Detail.BRIEF, 0)):
        assert " ".join(at_scanning(detail=detail).room).count("A plus goes on") == times


def test_what_destroys_needs_the_wake_word_or_a_confirmation():
    table = at_tokens()
    table.speak("new game")
    table.wait(30)
    table.speak("yes")
    assert table.view.phase == "tokens"
    table.speak("Picasso, new game")
    assert table.view.phase == "ready"
    table.speak("quit")
    assert Do.QUIT not in table.effects
    table.speak("yes")
    assert Do.QUIT in table.effects


def test_a_doubtful_command_is_asked_about_and_undone_in_one_step():
    table = at_tokens()
    assert table.handle(doubtful("minus on Ben", "place_token", token="minus", on="Ben")) == "Minus on Ben?"
    assert not placed(table)
    table.speak("yes")
    assert placed(table) == {("Ana", "minus", "Ben")}
    table.type("undo", "undo")
    assert table.view.phase == "ready"


def test_after_two_misses_the_host_offers_what_fits_and_after_three_yes_or_no():
    table = at_tokens()
    mumble = events.Said(Heard(Verdict.IGNORE, text="mumble", woken=True))
    table.handle(mumble)
    assert "“Plus on Ben”, “Plus on Cy” or “Minus on Ben”" in table.handle(mumble)
    assert table.handle(mumble).endswith("Plus on Ben?")
    assert table.speak("no") == "Plus on Cy?"
    table.speak("yes")
    assert placed(table) == {("Ana", "plus", "Cy")}


def test_table_talk_gets_no_answer_but_a_typed_line_does():
    table = Tabletop()
    assert table.speak("who started the timer") == ""
    assert "start" in table.type("plus on Ben").lower()
    assert table.view.phase == "ready"


def test_repeat_says_the_last_thing_again_and_stop_says_nothing():
    table = at_tokens()
    said = table.type("plus on Ben")
    assert table.type("stop") == ""
    assert Do.HUSH in table.effects[-2:]
    assert table.type("repeat") == said


@pytest.mark.parametrize("device", ["microphone", "speaker", "camera", "voice"])
def test_a_lost_device_holds_the_timer_until_it_is_back(device):
    table = Tabletop()
    table.type("start timer")
    table.wait(5)
    assert "It fell off." in table.handle(events.DeviceChanged(device, "It fell off."))
    table.wait(60)
    assert "25 seconds to go" in table.handle(events.DeviceChanged(device, None))
    table.wait(25)
    assert table.view.phase == "tokens"


def test_a_game_that_loses_its_camera_for_good_reaches_its_winner_from_pictures():
    table = Tabletop(spaces=4, devices=["camera"])
    table.type("start timer")
    assert "give me a picture" in table.handle(events.DeviceChanged("camera", "The camera has frozen."))
    table.type("resume")
    table.wait(30)
    assert "picture of it" in table.type(*TOKENS)
    judge(table, "yes", "no", "yes")
    assert table.view.winner == "Cy"


def test_the_timer_waits_for_every_device_that_went_and_long_times_are_in_minutes():
    table = Tabletop(draw_seconds=125)
    table.handle(events.DeviceChanged("camera", "Never there."))
    table.type("start timer")
    for device in ("microphone", "speaker"):
        table.handle(events.DeviceChanged(device, "Gone."))
    assert "to go" not in table.handle(events.DeviceChanged("microphone", None))
    assert "2 minutes 5 seconds to go" in table.handle(events.DeviceChanged("speaker", None))


def test_after_sleep_the_timer_waits_to_be_resumed():
    table = Tabletop()
    table.type("start timer")
    assert "asleep" in table.handle(events.Slept())
    table.wait(60)
    assert table.view.phase == "drawing"


@pytest.mark.parametrize(
    ("answer", "result"),
    [
        ("yes it was a house", "got"), ("it is correct", "got"), ("no it's not a house", "missed"),
        ("no it was close", "missed"), ("no, a sun", "missed"), ("it was really hard", None),
    ],
)  # fmt: skip
def test_a_verdict_in_other_words_is_not_taken_for_an_unknown_clue(answer, result):
    table = at_scanning()
    table.show("house")
    assert "just now" not in table.speak(answer)
    assert table.game.round.boards["Ana"].result == result


def test_a_name_first_goes_out_of_turn_and_a_change_of_mind_stays_with_its_player():
    table = at_tokens()
    table.type("plus on Ben", "Cy, plus on Ana", "minus on Cy", "no wait, plus on Cy")
    assert placed(table) == {("Cy", "plus", "Ana"), ("Ana", "plus", "Cy"), ("Ana", "minus", "Cy")}


def test_a_wrong_board_can_be_put_right_after_its_verdict():
    table = at_scanning()
    judge(table, "no")
    table.type("that was Ben's board", "no")
    assert list(table.game.round.boards) == ["Ben"]
    assert "Ben's board again?" in table.type("scan again")
    table.type("yes")
    assert not table.game.round.boards


def test_a_table_that_has_shrunk_is_offered_another_game():
    table = Tabletop()
    assert "Co-Op instead" in table.type("Ben has to go", "new game", "yes", "yes")
    table = Tabletop()
    table.type("let's play classic", "yes")
    assert (table.view.mode, table.view.phase) == ("classic", "setup")


def test_a_board_shown_during_the_last_ones_praise_is_not_then_asked_for():
    table = at_scanning(devices=["camera"])
    table.show()
    *praise, call = (effect for effect in table.host.handle(Typed("yes")) if isinstance(effect, Say))
    assert praise
    assert "Ben" in call.text
    effects = table.host.handle(events.BoardShown(sighting("fish")))
    assert [effect for effect in effects if isinstance(effect, Withdraw)] == [Withdraw(call.line_id)]
    assert Do.HUSH not in effects
