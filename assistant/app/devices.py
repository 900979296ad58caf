"""Opens what the settings name: sound, the camera and the pages. A device called "none" is left out."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

from assistant.app.scans import Scans
from assistant.audio.system import SoundSettings, SoundSystem
from assistant.dialogue.events import CameraChosen, Notice, PhonesOpened
from assistant.storage.settings import Settings
from assistant.web.camera_page import CameraPage, Orders
from assistant.web.pages import Pages
from models.errors import Problem
from vision.results import CameraLost

if TYPE_CHECKING:
    from vision.camera.feed import Feed
    from vision.camera.phone import PhoneCamera
    from vision.camera.watching import WatcherThread

NONE, PHONE = "none", "phone"


def sound_settings(settings: Settings) -> SoundSettings:
    mic, speaker, headphones = (
        None if device in (None, NONE) else str(device)
        for device in (settings.mic, settings.speaker, settings.headphones)
    )
    return SoundSettings(
        mic,
        speaker,
        headphones,
        listen=settings.mic != NONE,
        engine=settings.engine,
        voice=settings.voice,
        rate_wpm=settings.rate_wpm,
        speak=settings.speaker != NONE,
        volume=settings.volume,
        cancel_echo=settings.cancel_echo,
    )


class Devices:
    def __init__(
        self,
        settings: Settings,
        scans: Scans,
        report: Callable[[Any], None],
        picture: Callable[[str], bytes | None],
        closing: ExitStack,
        *,
        home: Path,
    ) -> None:
        self._settings, self._scans, self._report = settings, scans, report
        self.room: SoundSystem | None = None
        self.watcher: WatcherThread | None = None
        self._phone: PhoneCamera | None = None
        # Each is taken to work until it reports otherwise.
        self.names: set[str] = set()
        sound = sound_settings(settings)
        if sound.listen or sound.headphones or settings.speaker != NONE:
            self.room = closing.enter_context(SoundSystem(sound, report))
            self.room.set_muted(settings.push_to_talk)
            self.names |= {"voice"} | ({"headphones"} if sound.headphones else set())
            self.names |= {"speaker"} if settings.speaker != NONE else set()
        closing.callback(self._watch, None)
        # Only now, so that the voice and the speaker start up while OpenCV loads.
        if settings.camera not in (NONE, PHONE):
            self._watch(self._webcam())
            self.names.add("camera")
        self._camera_page = CameraPage(home, settings.lan_address, settings.port, self._take_frame)
        closing.callback(self._camera_page.close)
        pages = Pages(
            report,
            port=settings.port,
            folder=home,
            picture=picture,
            camera=lambda: watcher.jpeg() if (watcher := self.watcher) else None,
            camera_page=self._camera_page,
        )
        self.pages = closing.enter_context(pages)
        if settings.camera == PHONE:
            report(self.invite_camera_phone())

    def open_to_phones(self) -> PhonesOpened | Notice:
        try:
            return PhonesOpened(self.pages.open_to_lan(self._settings.lan_address))
        except Problem as problem:
            return Notice("phones.unavailable", {"fault": str(problem)})

    def invite_camera_phone(self) -> Notice:
        """Opens the camera page. The camera in use stays so until a phone's first frame comes."""
        try:
            address, code = self._camera_page.invite()
        except Problem as problem:
            return Notice("camera.unavailable", {"fault": str(problem)})
        self._phone = None
        return Notice("camera.invited", {"address": address, "digits": " ".join(code)})

    def use_webcam(self) -> None:
        self._camera_page.dismiss()
        self._phone = None
        # Many webcams can't be opened twice.
        self._watch(None)
        has_webcam = self._settings.camera != NONE
        self._report(CameraChosen("webcam" if has_webcam else NONE))
        try:
            self._watch(self._webcam() if has_webcam else None)
        except Problem as problem:
            self._report(CameraLost(str(problem)))

    def _webcam(self) -> "Feed":
        from vision.camera.capture import Camera

        source = Settings.camera if self._settings.camera == PHONE else self._settings.camera
        return Camera(source, self._report, self._settings.mirror)

    def _take_frame(self, picture: bytes) -> Orders:
        """Runs on the camera page's thread. A phone's first frame has the loop's thread turn to it."""
        from vision.camera.phone import PhoneCamera

        known = self._phone
        phone = known or PhoneCamera(self._report)
        phone.receive(picture)
        if not known:
            self._phone = phone
            self._report(lambda: self._turn_to(phone))
        watcher = self.watcher
        return Orders(phone.pace_seconds, hide_view=bool(watcher and watcher.may_see_a_card))

    def _turn_to(self, phone: "PhoneCamera") -> None:
        if phone is self._phone:
            self._watch(phone)
            # By the queue, so that it comes after the last camera's last report.
            self._report(CameraChosen(PHONE))

    def _watch(self, camera: "Feed | None") -> None:
        """Has a fresh watcher look through this camera, since what the last one learnt no longer holds."""
        last, self.watcher = self.watcher, None
        if last:
            last.close()
        if camera:
            from vision.camera.watching import WatcherThread

            watcher = WatcherThread(camera, self._scans.scanner, self._report)
            watcher.start()
            self.watcher = watcher
