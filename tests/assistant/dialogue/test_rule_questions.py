import pytest

from assistant.dialogue.answers.entries import entries
from assistant.dialogue.commands.expecting import expectation_for
from assistant.dialogue.modes.catalogue import MODES
from assistant.game.outcome import Phase
from intents.templates.library import Sentences
from intents.understanding import understand
from tests.assistant.dialogue.tabletop import PLAYERS, Tabletop


@pytest.mark.parametrize(
    ("mode", "question", "answer"),
    [
        ("classic", "can I draw letters?", "No letters"),
        ("coop", "can I draw letters?", "as shapes"),
        ("classic", "what's an All Play?", "Every team"),
        ("versus", "what's an All Play?", "In Classic"),
        ("versus", "can both tokens go on one drawing?", "Yes"),
        ("free", "Can I put a token on my own drawing?", "No"),
        ("classic", "can both tokens go on one drawing?", "no tokens"),
        ("practice", "how do I win?", "best score"),
    ],
)
def test_a_question_gets_its_modes_answer_and_changes_nothing(mode, question, answer):
    made = Tabletop(mode, PLAYERS[: {"coop": 2, "practice": 1}.get(mode, 3)])
    game = made.game
    assert answer in made.speak(question)
    assert made.game == game


def test_every_rule_question_has_an_answer():
    asked = {
        block.text.slots["about"]
        for block in Sentences.builtin().blocks
        if block.text.intent == "rule_question"
    }
    assert asked <= entries().keys()


@pytest.mark.parametrize("mode", MODES)
def test_questions_are_heard_in_every_phase(mode):
    for phase in Phase:
        (command,) = understand(
            "can I draw letters?", expectation_for(mode, phase), Sentences.builtin()
        ).commands
        assert (command.intent, command.slots) == ("rule_question", {"about": "letters"})
