from dataclasses import replace

from assistant.dialogue import events
from assistant.dialogue.effects import RememberClue, Teach
from tests.dialogue.tabletop import Tabletop, at_scanning, sighting


def show(table, picture):
    return table.handle(events.BoardShown(replace(sighting(), picture=picture)))


def test_a_word_is_taught_with_three_to_five_different_drawings_and_the_game_waits():
    table = Tabletop()
    before = table.game
    table.speak("Picasso, learn this: it's Biscuit")
    show(table, "a")
    assert "seen that one" in show(table, "a")
    show(table, "b")
    assert "need 3" in table.speak("done")
    show(table, "c")
    table.speak("done")
    assert (Teach("Biscuit", ("a", "b", "c")) in table.effects, table.game) == (True, before)


def test_a_lesson_needs_the_wake_word_and_can_be_dropped():
    table = Tabletop()
    assert table.speak("learn the word Biscuit") == ""
    table.type("learn the word Biscuit", "never mind", "start timer")
    assert table.view.phase == "drawing"
    assert not any(isinstance(effect, Teach) for effect in table.effects)


def test_a_clue_that_was_never_learnt_is_remembered_with_its_drawing():
    table = at_scanning()
    table.show()
    table.type("it was a gondola lift", "yes")
    assert RememberClue("gondola lift", "picture") in table.effects
