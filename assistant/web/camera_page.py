"""The page that makes a phone the camera. It has its own ports and key, and serves nothing of the game.

A plain port explains the browser's warning, and leads to the secure one, which takes the frames.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from assistant.storage.home import cause_of
from assistant.web import network
from assistant.web.keys import Keys
from models.errors import Problem

KEYS_FILE = "camera.json"
CERTIFICATE_FILE = "camera.pem"
# The one seat that these keys know.
SEAT = "The camera"


@dataclass(frozen=True)
class Orders:
    """What the phone is told in answer to each frame."""

    pace_seconds: float
    hide_view: bool


class CameraPage:
    """Closed until a phone is invited. `take_frame` runs on the server's thread, and may raise Problem."""

    def __init__(
        self, folder: Path, address: str | None, table_port: int, take_frame: Callable[[bytes], Orders]
    ) -> None:
        self._folder, self._wanted_address, self._take_frame = folder, address, take_frame
        self._wanted_ports = (table_port + 1, table_port + 2) if table_port else (0, 0)
        self._keys, self._lock = Keys(folder / KEYS_FILE, time.monotonic), threading.Lock()
        self._game: str | None = None
        self._serving = ExitStack()
        # What to type in the phone's browser, while the page is open.
        self._address: str | None = None
        self._secure_port = self._invitations = 0

    def invite(self) -> tuple[str, str]:
        """Opens the page to one new phone, and shuts out the last. Returns its address and a short code."""
        address = self._address or self._open(self._wanted_ports[1])
        self._invitations += 1
        with self.keys() as keys:
            return address, keys.new_code(SEAT)

    def invitation(self) -> tuple[str, int] | None:
        """Returns the link for the QR code, and the number of this invitation, until a phone takes it."""
        with self.keys() as keys:
            is_out = self._address and not keys.is_taken(SEAT)
            return (f"http://{self._address}/#{keys.invitation}", self._invitations) if is_out else None

    def begin_game(self, name: str | None) -> None:
        self._game = name
        if self._address:
            with self.keys() as keys:
                keys.keep_for(name)

    def resume_game(self, name: str | None) -> None:
        """Listens again where the game's phone is looking for it, if it had one."""
        self._game = name
        if not (self._address or (self._folder / KEYS_FILE).exists()):
            return
        with self.keys() as keys:
            has_phone = self._address and keys.is_taken(SEAT)
            saved = keys.restore(name)
            if self._address and not has_phone:
                # The invitation that is out still holds, since the game's phone may have gone home.
                keys.offer(SEAT)
        if has_phone or not saved or SEAT not in saved.seats:
            return
        if not self._address or saved.port != self._secure_port:
            self.close()
            # With no network the game goes on, and asking for the phone again gives the cause.
            with suppress(Problem):
                self._open(saved.port)

    def dismiss(self) -> None:
        """Ends the phone's key, and closes the page."""
        self.close()
        with self.keys() as keys:
            keys.release(SEAT)

    def close(self) -> None:
        self._address = None
        self._serving.close()

    @contextmanager
    def keys(self) -> Iterator[Keys]:
        with self._lock:
            yield self._keys

    def _open(self, secure_port: int) -> str:
        from assistant.web.camera_server import CameraServer
        from assistant.web.certificate import tls_context

        address, file = network.lan_address(self._wanted_address), self._folder / CERTIFICATE_FILE
        try:
            tls = tls_context(file, address)
        except OSError as error:
            raise Problem(f"Can't write {file}: {cause_of(error)}.") from error
        secure, plain = (
            self._serving.enter_context(network.listen(address, port))
            for port in (secure_port, self._wanted_ports[0])
        )
        self._serving.enter_context(CameraServer(self.keys, self._take_frame).serving(plain, secure, tls))
        self._secure_port = secure.getsockname()[1]
        with self.keys() as keys:
            keys.note_address(self._secure_port, open_to_phones=True)
            keys.keep_for(self._game)
        self._address = network.host(*plain.getsockname())
        return self._address
