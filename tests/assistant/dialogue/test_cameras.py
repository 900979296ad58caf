from assistant.dialogue import events
from assistant.dialogue.effects import Do
from tests.assistant.dialogue.tabletop import Tabletop, at_scanning


def test_the_network_is_opened_for_a_camera_phone_only_after_a_yes():
    table = Tabletop()
    assert "home network" in table.speak("use my phone as the camera")
    table.type("no")
    assert Do.INVITE_CAMERA_PHONE not in table.effects
    table.type("use my phone as the camera", "yes")
    assert Do.INVITE_CAMERA_PHONE in table.effects and Do.OPEN_TO_PHONES not in table.effects


def test_a_phone_is_taken_to_stand_in_the_holder_and_a_webcam_is_not():
    table = at_scanning()
    assert "board in the holder" in table.handle(events.CameraChosen("phone"))
    assert "locks out" in table.type("use my phone as the camera")
    table.type("no", "go back to the webcam")
    assert Do.USE_WEBCAM in table.effects
    assert "up to the camera" in table.handle(events.CameraChosen("webcam")) + table.view.prompt
    table.handle(events.CameraChosen("none"))
    assert not table.talk.has("camera")


def test_a_phone_frees_the_timer_that_a_lost_webcam_held():
    table = Tabletop(devices=["camera"])
    table.type("start timer")
    table.handle(events.DeviceChanged("camera", "Unplugged."))
    assert table.talk.timer.stopped
    assert "is back" not in table.handle(events.CameraChosen("phone"))
    assert not table.talk.timer.stopped and table.talk.has("camera")
