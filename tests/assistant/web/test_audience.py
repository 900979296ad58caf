import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.dialogue.effects import Say
from assistant.dialogue.views.view import Card, Clock, SeatView
from assistant.web.audience import Audience
from assistant.web.keys import KeyOwner, Keys
from assistant.web.limits import Refused
from assistant.web.messages import understand
from assistant.web.reports import ClueReceived, Pressed, TextSent
from tests.assistant.web import scenes

ANA, TABLE = KeyOwner("Ana"), KeyOwner(None)


def room_showing(public, seats=(), now=lambda: 0.0):
    room = Audience(Keys(None, False, now), now)
    room.publish(public, seats)
    return room


def test_each_secret_goes_to_one_page_only():
    public = scenes.versus(shown_clue=Card("Look away", ("secret of the table",)), extras={"x": "secret"})
    seats = [
        SeatView(name, "red", Card("", (f"secret of {name}",)), f"secret of {name}") for name in public.seats
    ]
    room = room_showing(public, seats)
    for seat in (None, *public.seats):
        sent = json.dumps(room.state(KeyOwner(seat)))
        own = f"secret of {seat or 'the table'}"
        assert own in sent
        assert "secret" not in sent.replace(own, "")


def test_a_page_that_comes_late_gets_the_time_left_now():
    time = [0.0]
    running = scenes.versus(clock=Clock(30, 30, running=True))
    room = room_showing(running, now=lambda: time[0])
    time[0] = 12
    assert not room.publish(running, [])
    assert room.state(TABLE)["clock"]["seconds_left"] == 18
    assert not room.publish(scenes.versus(clock=Clock(18.1, 30, running=True)), [])
    assert room.publish(scenes.versus(clock=Clock(18.1, 30, running=False)), [])
    time[0] = 99
    assert room.state(TABLE)["clock"]["seconds_left"] == 18.1


def test_a_caption_is_never_sent_ahead_of_its_view():
    room = room_showing(scenes.versus())
    room.said(Say(1, "Is it a bicycle?", "Is it a bicycle?"), aloud=False)
    assert room.state(TABLE)["captions"] == []
    assert room.publish(scenes.versus(), [])
    assert [caption["text"] for caption in room.state(TABLE)["captions"]] == ["Is it a bicycle?"]


def test_a_player_who_left_sees_nothing_and_moves_nothing():
    room = room_showing(scenes.versus(seats=("Ben",)), [SeatView("Ana", "red", scenes.CLUE)])
    assert room.state(ANA) == {"type": "waiting", "seat": "Ana"}
    with pytest.raises(Refused):
        understand({"type": "line", "text": "undo"}, ANA, room)


def test_only_what_a_page_offers_can_be_pressed_there():
    room = room_showing(scenes.versus(), [SeatView("Ana", "red", actions=(scenes.REVEAL,))])

    def press(intent, **slots):
        return understand({"type": "press", "intent": intent, "slots": slots, "seat": "Ben"}, ANA, room)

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
        understand({"type": "line", "text": text}, TABLE, room_showing(scenes.versus()))


def test_a_line_cannot_drive_the_terminal():
    report = understand({"type": "line", "text": "Zoë\x1b[2J\n\ud800"}, ANA, room_showing(scenes.versus()))
    assert report == TextSent("Ana", "Zoë [2J")


def test_a_receipt_counts_only_for_the_clue_in_play():
    room = room_showing(scenes.versus(), [SeatView("Ana", "red", scenes.CLUE)])
    receipt = {"type": "received", "heading": scenes.CLUE.heading}
    assert understand({**receipt, "lines": ["last round's"]}, ANA, room) is None
    assert understand({**receipt, "lines": [*scenes.CLUE.lines]}, ANA, room) == ClueReceived(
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
    room = room_showing(scenes.versus(), [SeatView("Ana", "red", actions=(scenes.REVEAL,))])
    try:
        assert understand(message, ANA, room).seat == "Ana"
    except Refused as refusal:
        assert "\n" not in str(refusal)
