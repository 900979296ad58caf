"""A game in which everyone has a phone."""

from assistant.dialogue import events
from assistant.dialogue.state.preferences import Route
from assistant.storage.journal_format import replay
from tests.assistant.dialogue.tabletop import PLAYERS, Tabletop, journal_of
from vision.results import Hint


def drawing(**chosen):
    table = Tabletop(route=Route.PHONE, phones=PLAYERS, **chosen)
    for name in PLAYERS:
        table.handle(events.ClueSeen(name, table.seat(name).clue))
    table.type("start timer")
    return table


def handed_in():
    table = drawing()
    for name in PLAYERS:
        table.show("zigzag", seat=name)
    return table


def test_drawings_that_were_handed_in_survive_a_resume():
    table = Tabletop(None, (), phones=PLAYERS)
    table.handle(events.Resumed(replay(journal_of(handed_in())).match))
    assert table.view.phase == "tokens"
    assert all(table.seat(name).picture for name in PLAYERS)


def test_a_blank_drawing_is_that_phones_business_and_the_pad_stays_open():
    table = drawing()
    assert table.handle(events.BoardShown(problem=Hint.BLANK, seat="Ben")) == ""
    assert ("blank" in table.seat("Ben").error, table.seat("Ana").error) == (True, "")
    table.show(seat="Ben")
    assert (table.seat("Ben").error, table.seat("Ben").scene) == ("", "handed-in")


def test_each_phone_takes_back_its_own_bet_from_under_the_others():
    table = handed_in()
    table.type("plus on Ben", seat="Ana")
    table.type("plus on Cy", seat="Ben")
    table.type("undo", seat="Ana")
    assert [(token.by, token.on) for token in table.view.tokens] == [("Ben", "Cy")]
    assert replay(journal_of(table)).match.game == table.game


def test_changing_a_drawing_in_the_tie_break_gives_up_its_finishing_time():
    table = drawing(spaces=1)
    table.type("we're done", "both on Ben", "both on Cy", "both on Ana")
    for _ in PLAYERS:
        table.show("zigzag")
    table.type("start timer")
    table.show(seat="Ana")
    table.wait(5)
    table.show(seat="Ben")
    table.wait(5)
    table.show("cat", seat="Ana")
    assert table.game.round.scan_order == ["Ben", "Ana", "Cy"]


def test_a_clue_is_given_again_and_spelt_on_its_own_phone():
    table = drawing()
    clue, heard = table.seat("Ana").clue.lines[0], len(table.room)
    table.type("what's my clue", seat="Ana")
    assert clue in table.seat("Ana").whisper
    table.speak("what's Ana's clue")
    table.speak("spell that")
    assert table.seat("Ana").whisper.replace(", ", "").replace("space", " ") == f"{clue.upper()}."
    assert clue not in f"{table.room[heard:]} {table.seat('Ben')}"


def test_a_result_on_the_screen_is_not_covered_by_the_next_clue_unasked():
    table = Tabletop("coop", ("Ana", "Ben"), route=Route.SCREEN, devices=["screen", "speaker", "voice"])
    table.type("got it", "start timer", "done")
    table.show("zigzag")
    assert (table.view.round, table.view.shown_clue) == (2, None)
    table.press(next(action for action in table.view.actions if not action.group))
    assert table.view.shown_clue.heading == "Ben's clue"


def test_names_typed_on_phones_are_not_read_back_at_every_join():
    table = Tabletop("versus", ())
    for name in PLAYERS:
        said = table.command("join", name=name)
        table.handle(events.PhoneChanged(name, connected=True, new=True))
    assert said == "That makes 3. Say “yes” when everyone is in."
    table.type("yes")
    assert "Is that right" not in table.room[-1] and table.talk.players == PLAYERS
