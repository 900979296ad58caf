"""A whole game through PortAudio, by synthetic voices that never use a listed sentence."""

import copy
import re
from contextlib import suppress

from assistant.dialogue.commands.expecting import expectation_for
from fixtures.hosted import HostedGame
from fixtures.rig import wait_until
from intents.heard import Verdict
from intents.templates.library import Sentences
from intents.understanding import understand
from tests.assistant.cli.program import drawing_of

# Each turn is the phase that it is said in, and what is said.
ROUNDS = (
    (
        ("ready", "Okay everybody, let's get drawing."),
        ("tokens", "I think the AI will get Ben's."),
        ("tokens", "No way it gets Grace's."),
        ("tokens", "I bet it will guess Grace's drawing."),
        ("tokens", "I don't think it will get Anna's."),
        ("tokens", "I reckon you'll recognise Anna's picture."),
        ("tokens", "It will never guess Ben's."),
        ("verdict", "Wow, you really got it!"),
        ("verdict", "Not even close."),
        ("verdict", "That's exactly what I drew."),
    ),
    (
        ("ready", "Three, two, one, go!"),
        ("tokens", "My money is on Grace."),
        ("tokens", "It won't have a clue about Anna's."),
        ("tokens", "I'm sure it will get Ben's."),
        ("tokens", "There's no chance it gets Anna's."),
        ("tokens", "It's definitely going to get Grace's."),
        ("tokens", "I bet it misses Ben's drawing."),
        ("verdict", "Sorry, you're way off."),
        ("verdict", "Well done, that's the one."),
        ("verdict", "Yay, it got it!"),
    ),
)
TAKEN = re.compile(r"Three, two, one, draw!|(Plus|Minus) on \w+\.|Got it\.|Missed\.")
PLAYERS = ("Anna", "Ben", "Grace")
# The AI gets Anna's and Grace's, and then Ben's and Grace's.
SCORES = ({"Anna": 1, "Ben": 1, "Grace": 3}, {"Anna": 2, "Ben": 4, "Grace": 5})


def test_none_of_the_game_is_a_listed_sentence():
    listed = copy.copy(Sentences.builtin())
    listed.has_classifier = False
    for phase, text in (turn for turns in ROUNDS for turn in turns):
        heard = understand(text, expectation_for("versus", phase, PLAYERS), listed)
        assert heard.verdict is not Verdict.ACCEPT, text


def say_until_taken(game, speaker, text, seat):
    """Another player repeats what wasn't heard. That also confirms what the host has asked about."""
    before = len(game.lines)

    def answers():
        return [line["say"] for line in game.lines[before:]]

    for attempt in range(4):
        speaker.wait_for_quiet(0.4)
        count = len(answers())
        game.say(text, seat + attempt)
        with suppress(TimeoutError):
            wait_until(lambda since=count: answers()[since:], "an answer", seconds=15)
        if any(map(TAKEN.fullmatch, answers())):
            return
    raise AssertionError(f"“{text}” was not taken:\n{game.transcript()}")


def test_a_game_in_the_players_own_words_reaches_the_right_winner(rig, home, tmp_path):
    speaker, board = rig.record("room"), drawing_of("house", tmp_path)
    flags = (f"--players={','.join(PLAYERS)}", "--camera=none", "--spaces=5", "--no-challenges")
    with HostedGame(rig, home, *flags, draw_seconds=3, rate_wpm=400, voice="system", detail="brief") as game:
        game.wait_until_listening()
        for turns, scores in zip(ROUNDS, SCORES, strict=True):
            for seat, (phase, text) in enumerate(turns):
                if phase == "verdict":
                    game.type(f"/show {board}")
                game.wait_until_in(phase)
                say_until_taken(game, speaker, text, seat)
            game.wait_until_in("ready", "over")
            assert game.lines[-1]["scores"] == scores, game.transcript()
        assert game.lines[-1]["winner"] == "Grace"
