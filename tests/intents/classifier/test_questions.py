import json

import numpy as np
import pytest

from assistant.dialogue.commands.expecting import expectation_for
from intents.classifier.mentions import ways_to_read
from intents.classifier.questions import read_question
from intents.english import CLASSIFIER_FILE, QUESTION_WEIGHTS_FILE
from intents.english.rounds import find_round
from intents.text.words import plain_words
from models.encoder.model import Encoder
from training.questions.fit import digest, wordings


@pytest.fixture(scope="module")
def encoder():
    return Encoder(np.load(CLASSIFIER_FILE))


def test_the_model_was_fitted_to_these_wordings():
    notes = json.loads(np.load(QUESTION_WEIGHTS_FILE)["notes"].tobytes())
    assert notes["digest"] == digest(wordings()), "run: python -m training.questions"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("what did Ben draw in round 2", "2"),
        ("in the very first round", "1"),
        ("my third drawing", "3"),
        ("a couple of rounds ago", "-2"),
        ("the round before last", "-2"),
        ("his two tokens back in round one", "1"),
        ("last time", "last"),
        ("this round", "this"),
        ("who came second", None),
        ("what was your second guess", None),
    ],
)
def test_a_round_is_found_however_it_is_named(text, named):
    found = find_round(plain_words(text))
    assert (found and found.value) == named


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        (
            "Picasso, what was Cy trying to draw in round 2?",
            {"about": "drawing", "player": "Cy", "round": "2"},
        ),
        ("which of us did the palm tree", {"about": "drawing", "word": "palm tree"}),
        ("do you know what an ocelot is?", {"about": "knows_word", "word": "ocelot"}),
        ("do you know what a camera is?", {"about": "knows_word", "word": "camera"}),
        ("does boat count for sailboat?", {"about": "counts_for", "word": "boat", "other_word": "sailboat"}),
        ("can you speak Swedish", {"about": "languages"}),
    ],
)
def test_a_question_gives_its_entry_and_slots(encoder, text, slots):
    tokens = next(
        ways_to_read(text, expectation_for("versus", "ready"), frozenset(plain_words(text)) - {"cy"})
    )
    assert read_question(text, tokens, encoder).slots == slots
