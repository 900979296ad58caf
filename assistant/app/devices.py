"""Opens what the settings name: sound, the camera and the pages. A device called "none" is left out."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

from assistant.app.scans import Scans
from assistant.audio.system import SoundSettings, SoundSystem
from assistant.dialogue.events import Notice, PhonesOpened
from assistant.storage.settings import Settings
from assistant.web.pages import Pages
from models.errors import Problem

if TYPE_CHECKING:
    from vision.camera.watching import WatcherThread

NONE = "none"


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
        self._lan_address = settings.lan_address
        self.room: SoundSystem | None = None
        self.watcher: WatcherThread | None = None
        # Each is taken to work until it reports otherwise.
        self.names: set[str] = set()
        sound = sound_settings(settings)
        if sound.listen or sound.headphones or settings.speaker != NONE:
            self.room = closing.enter_context(SoundSystem(sound, report))
            self.room.set_muted(settings.push_to_talk)
            self.names |= {"voice"} | ({"headphones"} if sound.headphones else set())
            self.names |= {"speaker"} if settings.speaker != NONE else set()
        if settings.camera != NONE:
            # Only now, so that the voice and the speaker start up while OpenCV loads.
            from vision.camera import watching

            self.watcher = watching.WatcherThread(
                settings.camera, scans.scanner, report=report, mirror=settings.mirror
            )
            closing.callback(self.watcher.close)
            self.watcher.start()
            self.names.add("camera")
        camera = self.watcher.jpeg if self.watcher else lambda: None
        pages = Pages(report=report, port=settings.port, folder=home, picture=picture, camera=camera)
        self.pages = closing.enter_context(pages)

    def open_to_phones(self) -> PhonesOpened | Notice:
        try:
            return PhonesOpened(self.pages.open_to_lan(self._lan_address))
        except Problem as problem:
            return Notice("phones.unavailable", {"fault": str(problem)})
