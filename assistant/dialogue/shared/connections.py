"""Devices, phones and the holder, as they come and go."""

from assistant.dialogue import events
from assistant.dialogue.effects import AskForCode, Do
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.refusal import Refused
from assistant.dialogue.rows import ALWAYS, each_player, table_button
from assistant.dialogue.shared import timing
from assistant.dialogue.state.timer import Run
from assistant.dialogue.talk import Row, Slots, Talk


def device_changed(talk: Talk, change: events.DeviceChanged) -> Talk:
    now, device = talk.connections, {change.device}
    if change.fault is None:
        was_lost = change.device in now.lost
        return device_back(talk.say("device.back", device=change.device) if was_lost else talk, change.device)
    if change.device in now.lost:
        return talk
    talk = talk.connecting(
        devices=now.devices - device,
        lost=now.lost | device,
        holding_timer=now.holding_timer | device if timing.stopped(talk) else frozenset(device),
        learning_holder=now.learning_holder and change.device != "camera",
    )
    return timing.hold(talk.say(f"device.{change.device}_lost", cue="refused", fault=change.fault), Run.HELD)


def device_back(talk: Talk, device: str) -> Talk:
    """Notes that a device works, and restarts a timer that was held for it alone."""
    now = talk.connections
    holding = now.holding_timer - {device}
    talk = talk.connecting(devices=now.devices | {device}, lost=now.lost - {device}, holding_timer=holding)
    if device not in now.lost:
        return talk
    if talk.timer and talk.timer.run is Run.HELD and not holding:
        talk = timing.count_in(talk, talk.timer)
    return talk.prompting_again() if device in ("speaker", "voice") else talk


def slept(talk: Talk, event: events.Slept) -> Talk:
    running = talk.timer and not talk.timer.stopped
    return timing.hold(talk.say("device.slept", cue="refused"), Run.PAUSED) if running else talk


def phone_changed(talk: Talk, phone: events.PhoneChanged) -> Talk:
    now, seat = talk.connections, {phone.seat}
    talk = talk.connecting(
        phones=now.phones | seat if phone.connected else now.phones - seat, seated=now.seated | seat
    )
    # Said aloud, so that a seat can't be taken in secret.
    return talk.say("phones.joined", name=phone.seat) if phone.new else talk


def phones_opened(talk: Talk, opened: events.PhonesOpened) -> Talk:
    return talk.connecting(open_to_phones=True).say("phones.open", address=opened.address)


def holder_found(talk: Talk, event: events.HolderFound) -> Talk:
    return talk.connecting(learning_holder=False, has_holder=True).say("holder.found", cue="scan")


def _join_code(talk: Talk, request: Request) -> Talk:
    name = request.slots["player"]
    if not talk.connections.open_to_phones:
        raise Refused("phones_closed")
    if name in talk.connections.seated and not request.confirmed:
        return talk.ask(line("phones.check_new_code", name=name), request, for_table=True)
    return talk.do(AskForCode(name))


def _open_phones(talk: Talk, request: Request) -> Talk:
    if not request.confirmed:
        return talk.ask(line("phones.check"), request, for_table=True)
    return talk.do(Do.OPEN_TO_PHONES)


def _learn_holder(talk: Talk, request: Request) -> Talk:
    return talk.connecting(learning_holder=True)


def _forget_holder(talk: Talk, request: Request) -> Talk:
    return talk.connecting(learning_holder=False, has_holder=False).say("holder.none")


def _codes(talk: Talk, seat: str | None) -> list[Slots]:
    return each_player(talk, seat) if talk.connections.open_to_phones else []


def _learning(talk: Talk) -> bool:
    return talk.connections.learning_holder


def _can_see(talk: Talk) -> bool:
    return talk.has("camera")


HOLDER_ROWS = (
    Row("forget_holder", ALWAYS, _forget_holder, table_button, _learning, awaited=True, interrupts=True),
    Row("forget_holder", ALWAYS, _forget_holder, table_button, _can_see, otherwise="no_camera"),
    Row("learn_holder", ALWAYS, _learn_holder, table_button, _can_see, otherwise="no_camera"),
)
ROWS = (
    Row("join_code", ALWAYS, _join_code, _codes),
    Row("open_phones", ALWAYS, _open_phones, when=lambda talk: not talk.connections.open_to_phones),
)
