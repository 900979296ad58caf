"""What one player's phone may do to everybody else, and what it is told alone."""

import pytest

from assistant.coop.recipes import steps_for
from assistant.dialogue import events
from assistant.dialogue.effects import Caption
from assistant.dialogue.state.preferences import Route
from assistant.storage.journal_format import replay
from tests.assistant.dialogue import test_classic_dialogue as classic
from tests.assistant.dialogue.tabletop import PLAYERS, Tabletop, journal_of, sighting
from tests.assistant.dialogue.test_phones import drawing

PAIR = ("Ana", "Ben")


def labels(view):
    return [action.label for action in view.actions if not action.group]


def seated(table, *names):
    for name in names:
        table.handle(events.PhoneChanged(name, connected=True))
    return table


@pytest.mark.parametrize("mode", ["versus", "coop", "classic"])
def test_with_no_voice_each_screen_clue_waits_to_be_asked_for(mode):
    players = {"versus": PLAYERS, "coop": PAIR, "classic": classic.PLAYERS}[mode]
    table = Tabletop(mode, players, route=Route.SCREEN, devices=["screen"])
    resumed = Tabletop(None, (), devices=["screen"])
    resumed.handle(events.Resumed(replay(journal_of(table)).match))
    for each in (table, resumed):
        for _ in each.talk.secrets:
            each.wait(5)
            assert (each.view.shown_clue, labels(each.view)) == (None, ["Show my clue"])
            each.type("show my clue")
            assert each.view.shown_clue
            each.type("got it")
        assert (each.view.shown_clue, labels(each.view)) == (None, ["Start timer"])


def test_a_clue_that_is_asked_for_by_name_is_that_players():
    table = Tabletop(route=Route.SCREEN, devices=["screen"])
    table.type("what's Cy's clue")
    assert table.view.shown_clue.heading == "Cy's clue"


def test_where_phones_cannot_join_the_table_is_offered_another_way():
    table = Tabletop(route=Route.PHONE, devices=["screen"])
    assert "QR" not in table.view.prompt
    table.press(next(action for action in table.view.actions if action.slots.get("route") == "cards"))
    assert labels(table.view) == ["Start timer"]


@pytest.mark.parametrize("seat", [None, "Ana"])
@pytest.mark.parametrize("words", ["it's a house", "it was a house", "a house", "draw a house"])
def test_a_givers_typed_clue_gets_the_whistle_and_is_shown_to_nobody(seat, words):
    table = seated(Tabletop("coop", PAIR), "Ana")
    table.type("start timer", "done")
    table.show("cat")
    table.type("no", "start timer", "done")
    table.show("cat")
    table.type("no", "start timer")
    before = len(table.effects)
    table.type(words, seat=seat)
    assert [getattr(effect, "cue", None) for effect in table.effects[before:]] == ["whistle"]
    assert (
        "house"
        not in f"{table.effects[before:]} {table.view} {table.seat('Ben')} {table.talk.notes.messages}"
    )


def test_a_fair_instruction_is_passed_on_and_a_command_still_works_uncaptioned():
    table = Tabletop("coop", PAIR)
    table.type("start timer")
    before = len(table.effects)
    table.type("a big square", "pause the timer")
    assert [(each.by, each.text) for each in table.talk.notes.messages] == [("Ana", "a big square")]
    assert table.talk.timer.stopped
    assert not any(isinstance(effect, Caption) for effect in table.effects[before:])


@pytest.mark.parametrize("ending", ["Owls got it", "we give up"])
@pytest.mark.parametrize("restarted", [False, True])
def test_undoing_a_classic_word_that_was_told_deals_a_new_one(ending, restarted):
    table = classic.table(Route.SCREEN, classic.ODD_WORDS)
    word = table.game.word
    table.type("got it", "start timer", ending)
    if restarted:
        saved, table = replay(journal_of(table)).match, Tabletop(None, ())
        table.handle(events.Resumed(saved))
    assert "new one" in table.type("undo")
    assert (table.game.round, table.view.phase) == (1, "ready")
    assert table.game.word not in (None, word)


def test_a_wild_category_is_the_picturists_to_pick_and_leaves_one_word():
    table = classic.table(Route.PHONE, phones=classic.PLAYERS)
    table.command("landed", kind="wild")
    table.handle(events.ClueSeen("Ana", table.seat("Ana").clue))
    assert "Action" in labels(table.seat("Ana"))
    assert labels(table.seat("Ben")) == []
    table.type("category action", seat="Ben")
    assert table.game.category is None
    table.type("category action", seat="Ana")
    assert table.seat("Ana").clue.lines == (table.game.word.word,)
    assert labels(table.seat("Ana")) == ["Start timer"]


@pytest.mark.parametrize("words", ["undo", "restart the timer", "timers off", "we'll keep score"])
def test_no_phone_can_take_the_round_from_the_others(words):
    table = Tabletop(phones=PLAYERS)
    table.type("start timer", seat="Ana")
    table.wait(5)
    before = table.game, table.talk.timer
    assert table.type(words, seat="Ana") == ""
    assert (table.game, table.talk.timer) == before
    assert table.seat("Ana").error


def test_a_rematch_from_phones_waits_for_all_of_them():
    table = Tabletop(phones=PLAYERS)
    table.type("we'll keep score", "Ana won")
    for name in PLAYERS:
        assert table.view.phase == "over"
        table.type("play again", seat=name)
    assert table.view.phase == "ready"


def test_an_answer_goes_to_the_phone_that_asked():
    table = Tabletop("practice", ["Ana"], phones=["Ana"], words={"house": ""})
    assert table.type("a hint", seat="Ana") == ""
    assert steps_for("house")[0] in table.seat("Ana").whisper
    assert table.type("what's the score") != ""


def test_each_phone_takes_a_dictation_at_its_own_pace():
    table = Tabletop("coop", PLAYERS, phones=PLAYERS)
    table.type("start")
    steps = steps_for(table.game.clue)
    for _ in range(len(steps) + 1):
        assert table.type("next", seat="Ana") == ""
    table.type("we're done", seat="Ana")
    assert (table.view.phase, table.game.step) == ("drawing", 0)
    assert (labels(table.seat("Ana")), labels(table.seat("Ben"))) == ([], ["Next"])
    table.type("next", seat="Ben")
    assert steps[1] in table.type("next", seat="Cy")


def test_the_bets_open_when_the_last_player_still_drawing_leaves():
    table = drawing()
    for name in PAIR:
        table.show(seat=name)
    table.command("leave", player="Cy")
    assert table.view.phase == "tokens"


def test_a_pad_that_is_taken_at_time_up_is_no_step_for_undo():
    table = drawing()
    table.type("we're done")
    table.handle(events.PadTaken("Ana", sighting()))
    assert table.seat("Ana").picture
    table.type("undo")
    assert table.view.phase == "drawing"


@pytest.mark.parametrize(
    ("devices", "on_paper", "skipped"), [((), (), True), ((), ["Ben"], False), (["camera"], (), False)]
)
def test_an_empty_pad_is_skipped_unless_the_drawing_may_be_on_paper(devices, on_paper, skipped):
    table = seated(Tabletop("coop", PAIR, devices=devices), *PAIR)
    table.type("start timer")
    table.handle(events.PadsChanged(frozenset(), frozenset(on_paper)))
    table.wait(66)
    assert table.view.phase == ("ready" if skipped else "scanning")


def test_practice_has_a_last_look_at_the_pad_when_time_is_up():
    table = Tabletop("practice", ["Ana"], phones=["Ana"])
    table.type("start timer")
    table.handle(events.PadsChanged(frozenset(["Ana"]), frozenset()))
    table.wait(31)
    table.handle(events.PadTaken("Ana", sighting(table.game.word)))
    assert table.view.scores == {"Ana": 1}


def test_a_verdict_is_corrected_from_the_results_by_the_table_or_its_own_player():
    table = Tabletop(phones=PLAYERS)
    table.type("start timer", "we're done", "both on Ben", "both on Cy", "both on Ana")
    for _ in PLAYERS:
        table.show()
        table.type("no")
    (own,) = (action for action in table.seat("Ben").actions if action.intent == "correct_verdict")
    assert sum(action.intent == "correct_verdict" for action in table.view.actions) == len(PLAYERS)
    table.press(own, "Ben")
    assert [board.result for board in table.game.gallery] == ["missed", "got", "missed"]


def test_a_list_given_in_the_lobby_is_dealt_less_what_the_ai_cannot_guess():
    table = Tabletop("versus", ())
    said = table.handle(events.WordsGiven(dict.fromkeys(["Cats", "house", "sun", "zorkmid"], "")))
    assert "4 words" in said and "zorkmid" in said
    table.type("Ana, Ben and Cy", "yes", "no")
    assert set(table.game.round.clues.values()) == {"cat", "house", "sun"}
