from assistant.coop.recipes import steps_for
from assistant.dialogue import events
from tests.assistant.dialogue.tabletop import Tabletop, sighting


def glimpse(table, word, confidence=0.5):
    return table.handle(events.Glimpse(sighting(word, confidence)))


def test_it_guesses_live_without_repeating_until_it_gets_the_word():
    table = Tabletop("practice", ("Ana",))
    word = table.game.word
    table.type("start timer")
    assert "zigzag" in glimpse(table, "zigzag")
    assert glimpse(table, "zigzag") == ""
    assert glimpse(table, word, confidence=0.01) == ""
    glimpse(table, word)
    assert (table.view.phase, table.view.round, table.view.scores) == ("ready", 2, {"Ana": 1})


def test_ten_different_words_end_in_a_personal_best():
    table = Tabletop("practice", ("Ana",))
    table.show(table.game.word)
    for _ in range(9):
        table.type("start timer")
        said = table.wait(30)
    assert "I've got 1 of 10. Your best yet!" in said
    assert table.view.phase == "over"
    assert len(set(table.game.words_dealt)) == 10


def test_hints_are_given_aloud_a_step_at_a_time():
    table = Tabletop("practice", ["Ana"])
    while not (steps := steps_for(table.game.word)):
        assert "no hint" in table.type("give me a hint")
        table.type("a different word")
    assert steps[0] in table.speak("Picasso, give me a hint")
    table.type("start timer")
    assert steps[1] in table.speak("Picasso, give me a hint")
