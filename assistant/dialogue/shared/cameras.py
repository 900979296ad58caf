"""Choosing between the computer's own camera and a phone in the holder."""

from assistant.dialogue import events
from assistant.dialogue.effects import Do
from assistant.dialogue.events import Request
from assistant.dialogue.lines import line
from assistant.dialogue.rows import ALWAYS
from assistant.dialogue.shared.connections import device_back
from assistant.dialogue.talk import Row, Slots, Talk


def camera_chosen(talk: Talk, chosen: events.CameraChosen) -> Talk:
    is_phone = chosen.camera == "phone"
    talk = device_back(talk.say(f"camera.{chosen.camera}"), "camera")
    if chosen.camera == "none":
        talk = talk.connecting(devices=talk.connections.devices - {"camera"})
    # The holder's place was learnt through the last camera. A phone stands in the holder.
    return talk.connecting(camera_is_phone=is_phone, has_holder=is_phone or None, learning_holder=False)


def _choose(talk: Talk, request: Request) -> Talk:
    now = talk.connections
    if request.slots.get("camera") == "webcam":
        return talk.do(Do.USE_WEBCAM)
    if not request.confirmed and now.camera_is_phone:
        return talk.ask(line("camera.check_another"), request, for_table=True)
    if not request.confirmed and not now.open_to_phones:
        return talk.ask(line("camera.check"), request, for_table=True)
    return talk.do(Do.INVITE_CAMERA_PHONE)


def _choices(talk: Talk, seat: str | None) -> list[Slots]:
    return [{"camera": "phone"}, *[{"camera": "webcam"}] * talk.connections.camera_is_phone]


ROWS = (Row("choose_camera", ALWAYS, _choose, _choices),)
