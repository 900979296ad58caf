from dataclasses import replace

from assistant.dialogue import events
from assistant.dialogue.effects import RememberClue, Teach
from models.sketch.vocabulary import Vocabulary
from tests.assistant.dialogue.tabletop import Tabletop, at_scanning, sighting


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


def test_a_taught_word_is_forgotten_by_any_part_that_names_it_alone():
    table = Tabletop()
    table.host.talk = table.talk.but(vocabulary=Vocabulary(taught=("our dog Biscuit", "our cat Tom")))
    assert "our dog Biscuit or our cat Tom" in table.command("forget_word", word="our")
    table.command("forget_word", word="biscuit")
    assert [effect for effect in table.effects if isinstance(effect, Teach)] == [Teach("our dog Biscuit", ())]


def test_the_game_goes_on_only_after_a_lessons_outcome_is_told():
    table = Tabletop()
    table.command("learn_word", word="Biscuit")
    assert [show(table, picture) for picture in "abcde"][-1] == ""
    said = table.handle(events.Notice("lesson.learnt", {"thing": "Biscuit"}))
    assert said.startswith("Now I know Biscuit")
    assert "card" in said.lower() or "clue" in said.lower()
