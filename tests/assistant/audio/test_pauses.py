"""A request with a pause in it, through the real hearing and dialogue. The host may answer in the pause."""

import pytest

from assistant.app.host import Host, Typed
from assistant.dialogue import events
from assistant.dialogue.effects import Say
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.state.preferences import Memory, Preferences
from assistant.dialogue.step import new_talk
from assistant.game.boards import Sighting
from intents.engines import open_engine
from intents.listening.listener import Listener
from intents.templates.library import Sentences
from tests.intents.listening.test_listener import sound

BLOCK_SAMPLES = 320
PAUSES = pytest.mark.parametrize("pause_seconds", [0.3, 0.5, 0.9])


@pytest.fixture(scope="module")
def engine():
    return open_engine("whisper", threads=1)


def host_after(*happenings):
    host = Host(new_talk(Draft("free", ("Grace", "Ben", "Tom"), complete=True), Preferences(), Memory(), 1))
    for event in (events.Begun(), *happenings):
        host.handle(Typed(event) if isinstance(event, str) else event)
        for line_id in host.talk.voice.unfinished:
            host.handle(events.LineEnded(line_id, played=True, failed=False))
    return host


def play(engine, host, *parts):
    """Returns the commands that were obeyed. The host's answers leave no echo, but their words are known."""
    listener, samples, obeyed = Listener(engine, Sentences.builtin()), sound(0.3, *parts, 1.6), []
    listener.expect(host.expectation())
    for at in range(0, len(samples), BLOCK_SAMPLES):
        for heard in listener.feed(samples[at : at + BLOCK_SAMPLES]):
            obeyed += [command.intent for command in heard.commands]
            lines = [each.text for each in host.handle(events.Said(heard)) if isinstance(each, Say)]
            listener.expect(host.expectation())
            if lines:
                listener.host_says(" ".join(lines))
    return obeyed


@PAUSES
@pytest.mark.parametrize("no", ["No.", "Not even close."])
def test_a_clue_that_follows_a_no_is_kept(engine, no, pause_seconds):
    shown = events.BoardShown(Sighting((("house", 0.9),)))
    host = host_after("done", "both on Ben", "both on Tom", "both on Grace", shown)
    play(engine, host, no, pause_seconds, "It was a horse.")
    assert host.talk.game.round.boards["Grace"].clue == "horse"


@PAUSES
@pytest.mark.parametrize(
    ("first", "rest"),
    [
        ("Plus on Ben,", ["and, um,", 0.6, "minus on Tom."]),
        ("My plus goes to Ben,", ["and the minus goes to Tom."]),
        ("Plus on Tom,", ["no, sorry, plus on Ben.", 1.5, "Minus on Tom."]),
    ],
)
def test_both_bets_land_whatever_the_pause_between_them(engine, first, rest, pause_seconds):
    host = host_after("done")
    play(engine, host, first, pause_seconds, *rest)
    placed = {(each.by, each.token.value, each.on) for each in host.talk.game.round.tokens}
    assert placed == {("Grace", "plus", "Ben"), ("Grace", "minus", "Tom")}


def test_a_request_that_is_put_twice_in_one_breath_is_obeyed_once(engine):
    said = "Could you talk a little bit louder?", 0.45, "Turn the volume up."
    assert play(engine, host_after(), *said) == ["change_volume"]


def test_a_whole_sentence_in_the_players_own_words_ends_as_soon_as_a_listed_one(engine):
    listener = Listener(engine, Sentences.builtin())
    listener.expect(host_after().expectation())
    [heard] = listener.feed(sound(0.3, "So who is ahead at the moment?", 0.38))
    assert [command.intent for command in heard.commands] == ["score"]
