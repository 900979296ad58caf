"""The routes. The pages' own files are open to anyone who can connect; all of the game needs a key."""

import asyncio
import socket
import time
from collections import defaultdict
from collections.abc import Callable, Container

from aiohttp import web

from assistant.printing.keepsake import keepsake
from assistant.web import limits
from assistant.web.audience import Audience
from assistant.web.keys import KeyOwner
from assistant.web.limits import Allowance, Refused
from assistant.web.messages import clean, parse
from assistant.web.reports import Answer, Arrived, PhotoSent, Report, WordsSent
from assistant.web.serving import files_route, key_of, read_body, runner_for
from assistant.web.sockets import Sockets, from_any_thread

PAGES = {"": "seat.html", "table": "table.html"}
# A small box can take this long over a table's photographs, all sent at time-up.
ANSWER_SECONDS = 60


class Server:
    def __init__(
        self,
        audience: Audience,
        hosts: Container[str],
        report: Callable[[Report], None],
        picture: Callable[[str], bytes | None],
        camera: Callable[[], bytes | None],
    ) -> None:
        self._audience = audience
        self._report = report
        self._picture = picture
        self._camera = camera
        self._new_names = Allowance(limits.NEW_NAMES_PER_MINUTE, 60, time.monotonic)
        self.sockets = Sockets(audience, report)
        self._uploads: dict[KeyOwner, Allowance] = defaultdict(
            lambda: Allowance(limits.PICTURES_PER_10_SECONDS, 10, time.monotonic)
        )
        self.runner = runner_for(
            [
                web.get("/live", self.sockets.serve),
                web.get("/picture", self._send_picture),
                web.get("/camera", self._send_camera),
                web.get("/keepsake", self._send_keepsake),
                web.get("/openings", self._send_openings),
                web.post("/join", self._join),
                web.post("/photo", self._take_photo),
                web.post("/words", self._take_words),
                files_route(PAGES),
            ],
            hosts,
        )

    async def listen(self, listener: socket.socket) -> None:
        await web.SockSite(self.runner, listener).start()

    async def _send_picture(self, request: web.Request) -> web.Response:
        owner, name = self._owner(request), request.query.get("name", "")
        on_show = name and self._audience.shows_picture(owner, name)
        if on_show and (png := await asyncio.to_thread(self._picture, name)):
            return web.Response(body=png, content_type="image/png")
        raise Refused("That picture isn't on show.", 404)

    async def _send_camera(self, request: web.Request) -> web.Response:
        if self._owner(request).seat is not None:
            raise Refused("Only the table page shows the camera.", 403)
        jpeg = await asyncio.to_thread(self._camera)
        return web.Response(body=jpeg, content_type="image/jpeg") if jpeg else web.Response(status=204)

    async def _send_keepsake(self, request: web.Request) -> web.Response:
        self._owner(request)
        if game := self._audience.finished_game:
            pdf = await asyncio.to_thread(keepsake, game, self._picture)
            return web.Response(body=pdf, content_type="application/pdf")
        raise Refused("There is nothing to download until the game is over.", 404)

    async def _send_openings(self, request: web.Request) -> web.Response:
        return web.json_response(self._audience.openings(key_of(request)))

    async def _join(self, request: web.Request) -> web.Response:
        way = parse(await read_body(request, limits.MESSAGE_BYTES, "That's too long for a code or a name."))
        match way:
            case {"invitation": str(invitation), "name": str(typed), "team": str(team)}:
                way = {"invitation": invitation, "name": await self._seat_for(clean(typed), team, invitation)}
        owner, key = self._audience.join(way, request.remote or "", key_of(request))
        if owner.seat is not None:
            self.sockets.seat_taken(owner.seat)
        return web.json_response({"seat": owner.seat, "key": key})

    async def _seat_for(self, name: str, team: str, invitation: str) -> str:
        """Asks the host for a new seat, unless there is one of that name."""
        action = self._audience.way_to_join(invitation, team)
        if not self._audience.seat_named(name):
            self._new_names.use()
            # Otherwise the phone with which they left would take the seat first.
            self._audience.release(name)
            slots = {**action.slots, str(action.asks): name}
            await self._ask_host(lambda answer: Arrived(action.intent, slots, answer))
        if seat := self._audience.seat_named(name):
            return seat
        raise Refused("The host hasn't added that name. Look at the table's screen.", 409)

    async def _take_photo(self, request: web.Request) -> web.Response:
        self._uploads[self._artist(request)].use()
        too_large = f"That picture is too large: {limits.PICTURE_MEGABYTES} MB at most."
        picture = await read_body(request, limits.PICTURE_BYTES, too_large)
        if not picture:
            raise Refused("That file is empty.")
        # Asked again, since the game may have moved on during a slow upload.
        seat = self._artist(request).seat
        await self._ask_host(lambda answer: PhotoSent(seat, picture, answer))
        return web.Response(status=204)

    async def _take_words(self, request: web.Request) -> web.Response:
        if self._owner(request).seat is not None:
            raise Refused("Only the table page takes a list of words.", 403)
        too_large = f"That list is too large: {limits.WORD_LIST_MEGABYTES} MB at most."
        content = await read_body(request, limits.WORD_LIST_MEGABYTES * 10**6, too_large)
        name = clean(request.query.get("name") or "Your list")
        await self._ask_host(lambda answer: WordsSent(content, name, answer))
        return web.Response(status=204)

    async def _ask_host(self, question: Callable[[Answer], Report]) -> None:
        answers = asyncio.Queue[str]()
        self._report(question(from_any_thread(answers.put_nowait)))
        try:
            refusal = await asyncio.wait_for(answers.get(), ANSWER_SECONDS)
        except TimeoutError:
            raise Refused("The host didn't answer. Try again.", 504) from None
        if refusal:
            raise Refused(refusal, 422)

    def _owner(self, request: web.Request) -> KeyOwner:
        owner = self._audience.owner(key_of(request))
        if owner is None or not self._audience.is_playing(owner):
            raise Refused("Join the game first.", 403)
        return owner

    def _artist(self, request: web.Request) -> KeyOwner:
        owner = self._owner(request)
        if not self._audience.may_hand_in(owner):
            raise Refused("The host isn't taking drawings just now.", 409)
        return owner
