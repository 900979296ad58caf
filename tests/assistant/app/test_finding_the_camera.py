from itertools import count

from assistant.app.scans import Scans
from assistant.coop.recipes import draw, recipes
from assistant.dialogue import events
from assistant.dialogue.effects import Do
from tests.assistant.dialogue.tabletop import Tabletop
from vision.camera.watcher import Watcher
from vision.simulated.scenes import Pose, Scene
from vision.simulated.videos import FRAMES_PER_SECOND


def test_a_player_alone_is_guided_to_the_camera_and_asks_again_without_moving():
    table, scans = Tabletop("practice", ["Ana"], devices=["camera"]), Scans(None, lambda name, png: None)
    watcher, scene, frames = Watcher(scans.scanner), Scene(0, plain=True), count()
    face = scene.face(draw(recipes()["house"], 1))

    def hold(pose, seconds):
        frame, lines = scene.frame(face, pose), len(table.room)
        for _ in range(seconds * FRAMES_PER_SECOND):
            watcher.want(table.host.watching())
            table.effects.clear()
            table.handle(events.Elapsed(1 / FRAMES_PER_SECOND))
            if Do.SCAN_NOW in table.effects:
                watcher.scan_now()
            for report in watcher.feed(frame, next(frames) / FRAMES_PER_SECOND):
                table.handle(scans.event_for(report, table.talk))
        return " ".join(table.room[lines:])

    table.speak("where's the camera")
    assert "to your left" in hold(Pose(x=0.05), 3)
    assert hold(Pose(), 2) == "That's the spot. I can see the whole drawing."
    table.speak("how does mine look")
    assert "some building" in hold(Pose(), 3)
