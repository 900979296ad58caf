"""Each open page's WebSocket: whole states go out, and commands come in."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from aiohttp import WSMsgType, web

from assistant.web import limits
from assistant.web.audience import Audience
from assistant.web.keys import KeyOwner
from assistant.web.limits import Allowance, Refused
from assistant.web.messages import parse, understand
from assistant.web.reports import Answer, Pressed, Report, SeatConnected, SeatDisconnected, TextSent

# A sleeping phone closes nothing. It is missed after one and a half of these.
HEARTBEAT_SECONDS = 20
KEY_WAIT_SECONDS = 10
# static/link.js knows this code: it stops trying, and offers to join again.
KEY_REFUSED = 4401


@dataclass(eq=False)
class _Page:
    socket: web.WebSocketResponse
    key: str
    holder: KeyOwner
    stale: asyncio.Event = field(default_factory=asyncio.Event)
    refusal: str = ""

    def refuse(self, refusal: str) -> None:
        if refusal:
            self.refusal = refusal
            self.stale.set()


def from_any_thread(answer: Answer) -> Answer:
    loop = asyncio.get_running_loop()

    def pass_on(refusal: str) -> None:
        # Raised once the server's loop has closed.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(answer, refusal)

    return pass_on


class Live:
    """Lives on the server's thread."""

    def __init__(self, room: Audience, report: Callable[[Report], None]) -> None:
        self._room = room
        self._report = report
        self._pages: set[_Page] = set()
        self._sockets_from: Counter[str | None] = Counter()
        self._connected: set[str] = set()
        self._newly_taken: set[str] = set()
        # Captions are numbered afresh in each run of the host.
        self._run = secrets.token_hex(4)

    def refresh(self) -> None:
        for page in self._pages:
            page.stale.set()
        self._report_presence()

    def seat_taken(self, seat: str) -> None:
        self._newly_taken.add(seat)
        self.refresh()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if self._sockets_from[request.remote] >= limits.SOCKETS_PER_ADDRESS:
            raise Refused("Too many pages are open on this device. Close some.", 429)
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS, max_msg_size=limits.MESSAGE_BYTES, compress=False, timeout=1
        )
        self._sockets_from[request.remote] += 1
        try:
            await socket.prepare(request)
            with suppress(TimeoutError, TypeError, ConnectionError):
                # The key is the first message, which keeps it out of addresses and histories.
                key = await asyncio.wait_for(socket.receive_str(), KEY_WAIT_SECONDS)
                if holder := self._room.holder(key):
                    await self._attend(_Page(socket, key, holder))
                else:
                    await socket.close(code=KEY_REFUSED)
        finally:
            self._sockets_from[request.remote] -= 1
        return socket

    async def _attend(self, page: _Page) -> None:
        allowance = Allowance(limits.MESSAGES_PER_10_SECONDS, 10, time.monotonic)
        self._pages.add(page)
        page.stale.set()
        self._report_presence()
        sender = asyncio.create_task(self._keep_current(page))
        try:
            async for message in page.socket:
                if message.type is WSMsgType.TEXT and self._still_holds(page):
                    await self._answer(page, message.data, allowance)
        finally:
            self._pages.discard(page)
            self._report_presence()
            if self._still_holds(page):
                sender.cancel()
            await asyncio.wait([sender])

    async def _answer(self, page: _Page, text: str, allowance: Allowance) -> None:
        try:
            allowance.use()
            message = parse(text)
            if message == {"type": "ping"}:
                await page.socket.send_json({"type": "pong"})
            elif report := understand(message, page.holder, self._room):
                if isinstance(report, Pressed | TextSent):
                    report = replace(report, answer=from_any_thread(page.refuse))
                self._report(report)
        except Refused as refusal:
            await page.socket.send_json({"type": "refused", "reason": str(refusal)})

    async def _keep_current(self, page: _Page) -> None:
        """A slow page skips to the newest state, and holds up nobody else."""
        with suppress(ConnectionError):
            while await page.stale.wait():
                page.stale.clear()
                state = self._room.state(page.holder)
                if not self._still_holds(page):
                    await page.socket.send_json({"type": "revoked"})
                    await page.socket.close(code=KEY_REFUSED)
                    return
                await page.socket.send_json({**state, "run": self._run})
                if refusal := page.refusal:
                    page.refusal = ""
                    await page.socket.send_json({"type": "refused", "reason": refusal})

    def _still_holds(self, page: _Page) -> bool:
        return self._room.holder(page.key) is not None

    def _report_presence(self) -> None:
        present = {
            page.holder.seat
            for page in self._pages
            if page.holder.seat and self._still_holds(page) and self._room.is_playing(page.holder)
        }
        for seat in sorted(self._connected - present):
            self._report(SeatDisconnected(seat))
        for seat in sorted(present - self._connected):
            self._report(SeatConnected(seat, first=seat in self._newly_taken))
        self._newly_taken -= present
        self._connected = present
