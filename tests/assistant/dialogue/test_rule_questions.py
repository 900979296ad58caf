import re

import pytest

from assistant.dialogue.commands.expecting import expectation_for
from assistant.dialogue.lines import wordings
from assistant.dialogue.modes.catalogue import MODES
from assistant.game.outcome import Phase
from intents.templates.library import Sentences
from intents.understanding import understand
from tests.assistant.dialogue.tabletop import PLAYERS, Tabletop

ANSWERS = {
    key.removeprefix("answers."): wording for key, wording in wordings().items() if key.startswith("answers.")
}


@pytest.mark.parametrize(
    ("mode", "question", "answer"),
    [
        ("classic", "can I draw letters?", "No letters"),
        ("coop", "can I draw letters?", "as shapes"),
        ("classic", "what's an All Play?", "Both picturists"),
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


def test_every_question_has_an_answer_and_every_answer_a_question():
    asked = {
        block.text.slots["about"]
        for block in Sentences.builtin().blocks
        if block.text.intent == "rule_question"
    }
    assert asked == {key for key in ANSWERS if "." not in key}
    assert all(
        about in asked and mode in MODES for about, mode in (key.split(".") for key in ANSWERS if "." in key)
    )


def test_every_answer_is_one_sentence():
    for wording in ANSWERS.values():
        assert re.fullmatch(r"[^.?!]+\.", wording.say[0])


@pytest.mark.parametrize("mode", MODES)
def test_questions_are_heard_in_every_phase(mode):
    for phase in Phase:
        (command,) = understand(
            "can I draw letters?", expectation_for(mode, phase), Sentences.builtin()
        ).commands
        assert (command.intent, command.slots) == ("rule_question", {"about": "letters"})
