"""The one door to the pages. Any thread may call it, and no call waits on a browser."""

import socket
import threading
import time
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Self

from assistant.dialogue.effects import Say
from assistant.dialogue.views.view import PublicView, SeatView
from assistant.web import network
from assistant.web.audience import Audience
from assistant.web.camera_page import CameraPage
from assistant.web.ink import Ink
from assistant.web.keys import Keys
from assistant.web.reports import Report

DEFAULT_PORT = 8420
KEYS_FILE = "pages.json"
INK_FOLDER = "ink"
CLOSE_WAIT_SECONDS = 5


class Pages:
    def __init__(
        self,
        report: Callable[[Report], None],
        *,
        port: int = DEFAULT_PORT,
        folder: Path | None = None,
        picture: Callable[[str], bytes | None] = lambda name: None,
        camera: Callable[[], bytes | None] = lambda: None,
        camera_page: CameraPage | None = None,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        keys = Keys(folder / KEYS_FILE if folder else None, now)
        self.ink = Ink(folder / INK_FOLDER if folder else None)
        self._table_key = keys.table_key
        self._camera_page = camera_page
        self._audience = Audience(keys, self.ink, now, camera_page)
        self._hosts: set[str] = set()
        self._new_listeners: SimpleQueue[socket.socket] = SimpleQueue()
        self._opening = threading.Lock()
        self._closed = self._has_quit = False
        self._wake: Callable[[], object] = lambda: None
        # The port is bound here, so a browser that comes while aiohttp loads only waits its turn.
        self._serve_on(port)
        self._thread = threading.Thread(
            target=self._run, args=(report, picture, camera), name="pages", daemon=True
        )
        self._thread.start()

    def begin_game(self, name: str | None) -> None:
        """Keeps the keys and the ink under a new saved game's name. It has none if it can't be saved."""
        self.ink.begin(name)
        if self._camera_page:
            self._camera_page.begin_game(name)
        with self._audience.keys() as keys:
            keys.keep_for(name)

    def resume_game(self, name: str | None) -> bool:
        """Brings back a saved game's keys, ink and port. Returns whether it was open to phones."""
        self.ink.resume(name)
        if self._camera_page:
            self._camera_page.resume_game(name)
        with self._audience.keys() as keys:
            saved = keys.restore(name)
        if saved and saved.port != self._port:
            self._serve_on(saved.port)
        self._refresh()
        return bool(saved and saved.open_to_phones)

    def publish(
        self, public: PublicView, seats: Iterable[SeatView] = (), unfinished_lines: Container[int | None] = ()
    ) -> None:
        """Shows these views. Captions keep pace with the voice, which is at the first unfinished line."""
        if self._audience.publish(public, seats, unfinished_lines):
            self._refresh()

    def heard(self, text: str) -> None:
        """Shows a player's words on every page, with the next view."""
        self._audience.heard(text)

    def said(self, line: Say, *, aloud: bool) -> None:
        """Shows the host's line with the next view. Screen readers aren't given one that is said aloud."""
        self._audience.said(line, aloud)

    def table_url(self) -> str:
        return f"http://{network.host(network.LOOPBACK, self._port)}/table#{self._table_key}"

    @property
    def lan_address(self) -> str | None:
        return self._audience.lan_address

    @property
    def is_watched(self) -> bool:
        """Whether any page is open."""
        return self._audience.is_watched

    def open_to_lan(self, address: str | None = None) -> str:
        """Lets phones on the home network connect, and returns what to type in their browsers."""
        with self._opening:
            if self._audience.lan_address is None:
                self._open_on(network.lan_address(address))
            return str(self._audience.lan_address)

    def join_code(self, seat: str | None) -> str:
        """A short code for a seat, which shuts out the phone that held it; or with None, for a table page."""
        code = self._audience.join_code(seat)
        self._refresh()
        return code

    def is_taken(self, seat: str) -> bool:
        return self._audience.is_taken(seat)

    def say_goodbye(self) -> None:
        """When the pages are closed, each is told that the host has quit."""
        self._has_quit = True

    def close(self) -> None:
        self._closed = True
        self._refresh()
        self._thread.join(CLOSE_WAIT_SECONDS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _serve_on(self, port: int) -> None:
        self._port = self._listen(network.LOOPBACK, port)
        self._hosts.add(network.host("localhost", self._port))
        if self.lan_address:
            self._open_on(self.lan_address.partition(":")[0])
        else:
            with self._audience.keys() as keys:
                keys.note_address(self._port, open_to_phones=False)

    def _open_on(self, address: str) -> None:
        port = self._port if address == network.LOOPBACK else self._listen(address, self._port)
        self._audience.lan_address = network.host(address, port)
        with self._audience.keys() as keys:
            keys.note_address(port, open_to_phones=True)
        self._refresh()

    def _listen(self, address: str, wanted_port: int) -> int:
        listener = network.listen(address, wanted_port)
        port: int = listener.getsockname()[1]
        self._hosts.add(network.host(address, port))
        self._new_listeners.put(listener)
        return port

    def _refresh(self) -> None:
        # Raised once the server's loop has closed.
        with suppress(RuntimeError):
            self._wake()

    def _run(
        self,
        report: Callable[[Report], None],
        picture: Callable[[str], bytes | None],
        camera: Callable[[], bytes | None],
    ) -> None:
        import asyncio

        from assistant.web.server import Server

        async def serve() -> None:
            loop, woken = asyncio.get_running_loop(), asyncio.Event()
            self._wake = lambda: loop.call_soon_threadsafe(woken.set)
            server = Server(self._audience, self._hosts, report, picture, camera)
            await server.runner.setup()
            while True:
                woken.clear()
                while not self._new_listeners.empty():
                    await server.listen(self._new_listeners.get())
                server.sockets.refresh()
                if self._closed:
                    break
                await woken.wait()
            if self._has_quit:
                await server.sockets.say_goodbye()
            await server.runner.cleanup()

        asyncio.run(serve())
