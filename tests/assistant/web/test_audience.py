import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.dialogue.effects import Say
from assistant.dialogue.views.view import Card, Clock, SeatView
from assistant.web.audience import Audience
from assistant.web.ink import Ink
from assistant.web.keys import KeyOwner, Keys
from assistant.web.limits import Refused
from assistant.web.messages import understand
from assistant.web.reports import ClueReceived, Pressed, TextSent
from tests.assistant.web import scenes

ANA, TABLE = KeyOwner("Ana"), KeyOwner(None)


def audience_of(public, seats=(), now=lambda: 0.0):
    audience = Audience(Keys(None, now), Ink(None), now)
    audience.publish(public, seats)
    return audience


def test_each_secret_goes_to_one_page_only():
    public = scenes.versus(shown_clue=Card("Look away", ("secret of the table",)), extras={"x": "secret"})
    seats = [
        SeatView(name, "red", clue=Card("", (f"secret of {name}",)), whisper=f"secret of {name}")
        for name in public.seats
    ]
    audience = audience_of(public, seats)
    for seat in (None, *public.seats):
        sent = json.dumps(audience.state(KeyOwner(seat)))
        own = f"secret of {seat or 'the table'}"
        assert own in sent
        assert "secret" not in sent.replace(own, "")


def test_a_page_that_comes_before_the_first_view_waits_for_it():
    audience = Audience(Keys(None, float), Ink(None), float)
    assert audience.updates(TABLE, {}, with_state=True) == []
    assert audience.publish(scenes.versus(), [])


def test_a_page_that_comes_late_gets_the_time_left_now():
    time = [0.0]
    running = scenes.versus(clock=Clock(30, 30, running=True))
    audience = audience_of(running, now=lambda: time[0])
    time[0] = 12
    assert not audience.publish(running, [])
    assert audience.state(TABLE)["clock"]["seconds_left"] == 18
    assert not audience.publish(scenes.versus(clock=Clock(18.1, 30, running=True)), [])
    assert audience.publish(scenes.versus(clock=Clock(18.1, 30, running=False)), [])
    time[0] = 99
    assert audience.state(TABLE)["clock"]["seconds_left"] == 18.1


def test_a_caption_is_never_sent_ahead_of_its_view():
    audience = audience_of(scenes.versus())
    audience.said(Say(1, "Is it a bicycle?", "Is it a bicycle?"), aloud=False)
    assert audience.state(TABLE)["captions"] == []
    assert audience.publish(scenes.versus(), [])
    assert [caption["text"] for caption in audience.state(TABLE)["captions"]] == ["Is it a bicycle?"]


def test_a_player_who_left_sees_nothing_and_moves_nothing():
    audience = audience_of(scenes.versus(seats=("Ben",)), [SeatView("Ana", "red", clue=scenes.CLUE)])
    assert audience.state(ANA) == {"type": "waiting", "seat": "Ana"}
    with pytest.raises(Refused):
        understand({"type": "line", "text": "undo"}, ANA, audience)


def test_only_what_a_page_offers_can_be_pressed_there():
    audience = audience_of(scenes.versus(), [SeatView("Ana", "red", actions=(scenes.REVEAL,))])

    def press(intent, **slots):
        return understand({"type": "press", "intent": intent, "slots": slots, "seat": "Ben"}, ANA, audience)

    assert press("reveal_clue", word=" a  cat ") == Pressed("Ana", "reveal_clue", {"word": "a cat"})
    for intent, slots in [
        ("start_timer", {}),
        ("reveal_clue", {}),
        ("reveal_clue", {"word": "x", "by": "Ben"}),
    ]:
        with pytest.raises(Refused):
            press(intent, **slots)


@pytest.mark.parametrize("text", ["/show secrets.png", " \x00/wait 60", "", "x" * 301])
def test_file_commands_and_empty_or_endless_lines_are_refused(text):
    with pytest.raises(Refused):
        understand({"type": "line", "text": text}, TABLE, audience_of(scenes.versus()))


def test_a_line_cannot_drive_the_terminal():
    audience = audience_of(scenes.versus(), scenes.seats(scenes.versus()))
    report = understand({"type": "line", "text": "Zoë\x1b[2J\n\ud800"}, ANA, audience)
    assert report == TextSent("Ana", "Zoë [2J")


def test_a_receipt_counts_only_for_the_clue_in_play():
    audience = audience_of(scenes.versus(), [SeatView("Ana", "red", clue=scenes.CLUE)])
    receipt = {"type": "received", "heading": scenes.CLUE.heading}
    assert understand({**receipt, "lines": ["last round's"]}, ANA, audience) is None
    assert understand({**receipt, "lines": [*scenes.CLUE.lines]}, ANA, audience) == ClueReceived(
        "Ana", scenes.CLUE
    )


WORDS = st.sampled_from(["type", "press", "line", "text", "intent", "slots", "reveal_clue", "word"])
VALUES = st.recursive(
    st.none() | st.integers() | WORDS,
    lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner),
    max_leaves=6,
)


@given(st.fixed_dictionaries({"type": WORDS, "intent": VALUES, "slots": VALUES, "text": VALUES}) | VALUES)
def test_any_message_is_a_move_of_its_own_seat_or_is_refused(message):
    audience = audience_of(scenes.versus(), [SeatView("Ana", "red", actions=(scenes.REVEAL,))])
    try:
        assert understand(message, ANA, audience).seat == "Ana"
    except Refused as refusal:
        assert "\n" not in str(refusal)
