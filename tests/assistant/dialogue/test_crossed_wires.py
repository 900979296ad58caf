"""Words that could be meant for two players or two moments are taken the way that does least harm."""

import re

import pytest

from assistant.dialogue import events
from assistant.dialogue.narration.prompting import AWAY_SECONDS
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.state.preferences import Route
from assistant.storage.journal_format import replay
from intents.heard import Command, Heard, Verdict
from tests.assistant.dialogue.tabletop import (
    PLAYERS,
    Tabletop,
    at_scanning,
    at_tokens,
    journal_of,
    judge,
    placed,
)


def sharing_headphones():
    table = Tabletop(route=Route.HEADPHONES, devices=["headphones"])
    table.speak("what's my clue")
    return table


def test_a_clue_asked_for_again_is_not_the_next_players():
    table = sharing_headphones()
    assert table.speak("what's my clue again") == "Whose clue?"
    table.speak("Ana")
    assert [text.partition("'")[0] for text in table.headphones] == ["Ana", "Ana"]


def test_a_different_word_goes_to_whoever_has_just_heard_theirs():
    table = sharing_headphones()
    before = dict(table.game.round.clues)
    table.speak("a different word")
    assert [name for name in PLAYERS if table.game.round.clues[name] != before[name]] == ["Ana"]


def test_an_unfinished_lesson_does_not_swallow_the_rounds_boards():
    table = Tabletop()
    table.type("learn this: it's Biscuit")
    assert table.talk.notes.lesson
    table.type("start timer")
    assert not table.talk.notes.lesson


def test_dinner_talk_does_not_start_a_round():
    table = Tabletop()
    table.speak("take a break")
    table.wait(AWAY_SECONDS + 1)
    assert table.speak("start the timer") == ""
    table.speak("we're back")
    table.speak("start the timer")
    assert table.view.phase == "drawing"


@pytest.mark.parametrize("said", ["I'm done", "Ben is done"])
def test_one_drawer_who_is_done_with_a_dictated_step_gets_the_next(said):
    table = Tabletop("coop")
    table.type("start")
    table.speak(said)
    assert (table.view.phase, table.game.step) == ("drawing", 1)


def test_a_newcomer_joins_last_times_table():
    table = Tabletop(draft=Draft(), last_game=replay(journal_of(Tabletop())).match)
    table.type("Sofia joins")
    assert table.talk.players == (*PLAYERS, "Sofia")


def test_names_may_come_before_the_game_is_chosen():
    table = Tabletop(draft=Draft())
    table.speak("we're Ana, Ben and Cy")
    assert table.talk.players == PLAYERS


def test_an_answer_that_is_missed_twice_gets_advice():
    table = Tabletop("versus", ())
    answers = []
    for _ in range(4):
        table.speak("the kettle is on")
        answers.append(table.wait(5))
    assert "playing" in answers[0]
    assert all("List everyone" in answer for answer in answers[1:3])
    assert answers[3] == ""


def test_a_blind_player_with_no_cards_is_offered_a_phone():
    table = Tabletop("versus", ())
    table.type("Ana, Ben and Cy", "Ana is blind", "yes", "no")
    assert "send Ana's clues by phone" in table.type("no")
    table.type("yes")
    assert [table.talk.options.route_for(name) for name in PLAYERS] == [
        Route.PHONE,
        Route.SCREEN,
        Route.SCREEN,
    ]


def test_easy_words_for_me_asks_who_that_is():
    table = Tabletop(route=Route.SCREEN)
    assert table.speak("Picasso, easy words for me") == "For which player?"
    table.speak("Cy")
    assert [name for name in PLAYERS if table.talk.options.easy_for([name])] == ["Cy"]


@pytest.mark.parametrize(
    "said",
    [
        "Picasso, Ben doesn't have to go",
        "Picasso, Ben is staying",
        "Picasso, don't take Ben out",
        "Picasso, don't undo that",
        "Picasso, we don't want a long game",
    ],
)
def test_a_denial_changes_nothing(said):
    table = at_tokens()
    table.type("minus on Cy")
    before = table.game
    table.speak(said)
    assert (table.game, placed(table)) == (before, {("Ana", "minus", "Cy")})


def test_a_second_name_after_a_plus_is_not_taken_for_the_minus():
    table = at_tokens()
    assert "Plus or minus?" in table.speak("plus on Ben and Cy")
    assert placed(table) == {("Ana", "plus", "Ben")}


@pytest.mark.parametrize("said", ["oh no", "no, don't touch that", "yes, you can have one"])
def test_a_yes_or_no_for_someone_else_is_no_verdict(said):
    table = at_scanning()
    table.show()
    table.speak(said)
    assert table.view.phase == "verdict"


def test_two_can_join_in_one_breath():
    table = Tabletop()
    table.type("can Mia and Leo join")
    assert table.talk.players == (*PLAYERS, "Mia", "Leo")


def test_a_lone_name_answers_a_question_that_asks_for_one():
    table = Tabletop("practice", ())
    table.speak("Ana")
    assert table.talk.players == ("Ana",)


@pytest.mark.parametrize(
    ("second", "by"),
    [("and her minus is on Ben", "Cy"), ("but not Ben's", "Cy"), ("minus on Ben", "Ana")],
)
def test_the_second_token_of_a_bet_out_of_turn_stays_with_its_player(second, by):
    table = at_tokens()
    table.speak("Cy wants plus on Ana")
    table.speak(second)
    assert placed(table) == {("Cy", "plus", "Ana"), (by, "minus", "Ben")}


def test_a_name_alone_is_a_bet_only_when_one_token_has_been_asked_for():
    table = at_tokens()
    assert table.speak("Cy") == ""
    table.speak("plus on Ben")
    table.speak("Cy")
    assert placed(table) == {("Ana", "plus", "Ben"), ("Ana", "minus", "Cy")}


def doubtfully(intent):
    return events.Said(Heard(Verdict.ASK, (Command(intent),), "mumble"))


def test_a_question_about_one_request_gives_way_to_the_next():
    table = Tabletop()
    assert table.handle(doubtfully("start_timer")) == "Start timer?"
    assert table.handle(doubtfully("undo")) == "Undo?"


def test_a_question_lapses_unrepeated_once_people_talk_on():
    table = Tabletop()
    table.handle(doubtfully("start_timer"))
    assert [table.speak("pass the crisps"), table.speak("did you ring the plumber"), table.wait(5)] == [
        ""
    ] * 3
    table.speak("yes")
    assert table.talk.timer is None


def test_time_comes_off_the_running_timer_but_never_all_of_it():
    table = Tabletop()
    table.type("start timer")
    assert "leaves 20 seconds" in table.type("take ten seconds off the timer")
    assert "only 20 seconds" in table.type("take a minute off")
    assert table.talk.preferences.timers and table.talk.timer.seconds_left == 20


def test_the_volume_goes_to_either_end():
    table = Tabletop()
    for said, volume in (("full volume", 1.0), ("lowest volume", 0.1)):
        table.type(said)
        assert table.talk.preferences.volume == volume


def test_a_request_about_nobody_in_particular_asks_who():
    table = Tabletop(players=("Ana", "Ben", "Cy", "Dee"))
    assert table.command("leave") == "Which player?"
    table.speak("Dee")
    assert table.talk.players == ("Ana", "Ben", "Cy")


def test_a_name_keeps_the_marks_at_its_edges():
    table = Tabletop()
    table.type("add प्रिया")
    assert table.talk.players[-1] == "प्रिया"


def test_a_denial_that_is_asked_about_still_changes_nothing():
    table = Tabletop()
    before = table.talk.preferences
    table.speak("you're not too fast")
    assert table.talk.preferences == before


def test_the_host_does_not_ask_again_while_somebody_is_speaking():
    table = at_tokens()
    table.speak("did you ring the plumber")
    assert table.handle(events.Elapsed(10, amid_speech=True)) == ""
    assert table.wait(1) == ""
    assert "Ana" in table.wait(2)


def test_a_long_bet_that_opens_with_actually_is_the_next_players():
    table = at_tokens()
    table.type("plus on Ben", "minus on Cy")
    table.speak("Actually I quite like Cy's, so he can have my plus.")
    assert placed(table) == {("Ana", "plus", "Ben"), ("Ana", "minus", "Cy"), ("Ben", "plus", "Cy")}


@pytest.mark.parametrize(
    ("mode", "players"),
    [("versus", PLAYERS), ("free", PLAYERS), ("coop", PLAYERS[:2]), ("classic", (*PLAYERS, "Di"))],
)
@pytest.mark.parametrize("aside", [["where are we"], ["end the game", "no"], ["scan now"]])
def test_a_table_that_has_its_cards_is_not_told_to_take_more(mode, players, aside):
    table = Tabletop(mode, players)
    assert "card" in table.opening
    said = [table.speak(words) for words in aside][-1].lower()
    assert not re.search("card|new (clue|word)", said)
    assert re.search("start timer|we're done", said) or aside == ["scan now"]


def test_the_wake_word_and_then_silence_brings_no_call_for_more_cards():
    table = Tabletop()
    table.speak("Picasso")
    said = " ".join(table.handle(events.Elapsed(1.0)) for _ in range(5))
    assert "Say “start timer” when everyone has a clue." in said and "card" not in said


def test_a_player_who_joins_brings_no_new_cards_for_the_others():
    table = Tabletop("free")
    table.speak("add Di to the game")
    assert table.speak("yes").endswith("Draw your clues, and say “we're done” when everyone has finished.")


def test_the_next_round_calls_for_cards_again():
    table = at_scanning()
    judge(table, "yes", "yes")
    assert re.search("card|new clues", judge(table, "yes").lower())


def test_set_up_does_not_refuse_with_a_reason_from_a_round():
    table = Tabletop("versus", ())
    assert "until the game has begun" in table.type("start the timer")


def test_nothing_is_said_after_goodbye():
    table = Tabletop()
    table.speak("quit")
    assert "saved the game" in table.speak("yes")
    assert "saved the game" in table.room[-1]


def test_a_doubtful_reading_is_not_asked_about_again_after_a_refusal():
    table = Tabletop()
    asked = table.handle(events.Said(Heard(Verdict.ASK, (Command("start_timer", {}),))))
    assert asked == "Start timer?"
    assert asked not in table.type("scan now")
    assert not table.talk.question
