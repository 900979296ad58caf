"""The camera page's routes. Frames come as plain requests, since iOS refuses this certificate's WebSocket."""

import asyncio
import socket
import ssl
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import asdict

from aiohttp import web

from assistant.web import limits, network
from assistant.web.camera_page import SEAT, Orders
from assistant.web.keys import KeyOwner, Keys
from assistant.web.limits import Allowance, Refused
from assistant.web.messages import parse
from assistant.web.serving import files_route, key_of, read_body, runner_for
from models.errors import Problem


class CameraServer:
    def __init__(
        self, keys: Callable[[], AbstractContextManager[Keys]], take_frame: Callable[[bytes], Orders]
    ) -> None:
        self._keys, self._take_frame = keys, take_frame
        self._frames = Allowance(limits.FRAMES_PER_10_SECONDS, 10, time.monotonic)

    @contextmanager
    def serving(self, plain: socket.socket, secure: socket.socket, tls: ssl.SSLContext) -> Iterator[None]:
        """Serves on a thread of its own, so that decoding frames never holds up the game's pages."""
        plain_host, secure_host = (network.host(*each.getsockname()) for each in (plain, secure))
        loop, stopping = asyncio.new_event_loop(), asyncio.Event()

        async def send_secure_address(request: web.Request) -> web.Response:
            return web.Response(text=f"https://{secure_host}/")

        async def serve() -> None:
            page = files_route({"": "holder.html"})
            explaining = runner_for([web.get("/secure", send_secure_address), page], {plain_host})
            routes = [
                web.post("/join", self._join),
                web.post("/frame", self._frame),
                web.get("/key", self._try),
            ]
            filming = runner_for([*routes, page], {secure_host})
            for runner, listener, context in ((explaining, plain, None), (filming, secure, tls)):
                await runner.setup()
                await web.SockSite(runner, listener, ssl_context=context).start()
            await stopping.wait()
            await asyncio.gather(explaining.cleanup(), filming.cleanup())

        def run() -> None:
            with asyncio.Runner(loop_factory=lambda: loop) as runner:
                runner.run(serve())

        thread = threading.Thread(target=run, name="camera page", daemon=True)
        thread.start()
        try:
            yield
        finally:
            loop.call_soon_threadsafe(stopping.set)
            thread.join()

    async def _join(self, request: web.Request) -> web.Response:
        way = parse(await read_body(request, limits.MESSAGE_BYTES, "That's too long for a code."))
        with self._keys() as keys:
            match way:
                case {"invitation": str(invitation)}:
                    _, key = keys.redeem_invitation(invitation, SEAT)
                case {"code": str(code)}:
                    _, key = keys.redeem_code(code, request.remote or "")
                case _:
                    raise Refused("Give the code that the host said.")
        return web.json_response({"key": key})

    async def _try(self, request: web.Request) -> web.Response:
        """Lets a phone try its key before it turns its camera on."""
        self._check_key(request)
        return web.json_response({})

    async def _frame(self, request: web.Request) -> web.Response:
        self._check_key(request)
        self._frames.use()
        too_large = f"That frame is too large: {limits.FRAME_MEGABYTES} MB at most."
        picture = await read_body(request, limits.FRAME_MEGABYTES * 10**6, too_large)
        # Checked again, since the phone may have been shut out during a slow upload.
        self._check_key(request)
        try:
            return web.json_response(asdict(self._take_frame(picture)))
        except Problem as problem:
            raise Refused(str(problem), 422) from None

    def _check_key(self, request: web.Request) -> None:
        with self._keys() as keys:
            if keys.owner(key_of(request)) != KeyOwner(SEAT):
                raise Refused("This phone isn't the camera now.", 403)
            keys.reclaim(SEAT)
