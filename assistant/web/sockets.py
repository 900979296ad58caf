"""Each open page's WebSocket: whole states and new ink go out, and commands and strokes come in."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from aiohttp import WSMsgType, web

from assistant.web import limits
from assistant.web.audience import Audience
from assistant.web.keys import KeyOwner
from assistant.web.limits import Allowance, Refused
from assistant.web.messages import parse, understand
from assistant.web.reports import (
    Answer,
    PadHandedIn,
    Pressed,
    Report,
    SeatConnected,
    SeatDisconnected,
    TextSent,
)

# A sleeping phone closes nothing. It is missed after one and a half of these.
HEARTBEAT_SECONDS = 20
KEY_WAIT_SECONDS = 10
GOODBYE_WAIT_SECONDS = 0.5
# static/link.js knows this code: it stops trying, and offers to join again.
KEY_REFUSED = 4401


def _allowance(per_10_seconds: int) -> Allowance:
    return Allowance(per_10_seconds, 10, time.monotonic)


@dataclass(eq=False)
class _Page:
    socket: web.WebSocketResponse
    key: str
    owner: KeyOwner
    # Set when there may be something to send: ink, a refusal or, if `needs_state`, the whole state.
    stale: asyncio.Event = field(default_factory=asyncio.Event)
    needs_state: bool = True
    # By book and sheet, the number of marks that it has been sent.
    ink_sent: dict[tuple[str, str], int] = field(default_factory=dict)
    refusal: str = ""
    commands: Allowance = field(default_factory=partial(_allowance, limits.MESSAGES_PER_10_SECONDS))
    strokes: Allowance = field(default_factory=partial(_allowance, limits.INK_MESSAGES_PER_10_SECONDS))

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


class Sockets:
    """Serves every open page's WebSocket. It lives on the server's thread."""

    def __init__(self, audience: Audience, report: Callable[[Report], None]) -> None:
        self._audience = audience
        self._report = report
        self._pages: set[_Page] = set()
        self._sockets_from: Counter[str | None] = Counter()
        self._connected: set[str] = set()
        self._newly_taken: set[str] = set()
        # Captions are numbered afresh in each run of the host.
        self._run = secrets.token_hex(4)

    def refresh(self) -> None:
        for page in self._pages:
            page.needs_state = True
            page.stale.set()
        self._report_presence()

    async def say_goodbye(self) -> None:
        """Tells each page that the host has quit, as against gone missing."""
        for page in list(self._pages):
            with suppress(ConnectionError, TimeoutError):
                await asyncio.wait_for(page.socket.send_json({"type": "goodbye"}), GOODBYE_WAIT_SECONDS)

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
                if owner := self._audience.owner(key):
                    await self._attend(_Page(socket, key, owner))
                else:
                    await socket.close(code=KEY_REFUSED)
        finally:
            self._sockets_from[request.remote] -= 1
        return socket

    async def _attend(self, page: _Page) -> None:
        self._pages.add(page)
        page.stale.set()
        self._report_presence()
        sender = asyncio.create_task(self._keep_current(page))
        try:
            async for message in page.socket:
                if message.type is WSMsgType.TEXT and self._still_holds(page):
                    await self._answer(page, message.data)
        finally:
            self._pages.discard(page)
            self._report_presence()
            if self._still_holds(page):
                sender.cancel()
            await asyncio.wait([sender])

    async def _answer(self, page: _Page, text: str) -> None:
        try:
            match message := parse(text):
                case {"type": "ink", "book": str(book), "sheet": str(sheet), "marks": list(marks)}:
                    page.strokes.use()
                    self._audience.draw(page.owner, book, sheet, marks)
                    for each in self._pages:
                        each.stale.set()
                case {"type": "ping"}:
                    page.commands.use()
                    await page.socket.send_json({"type": "pong"})
                case _:
                    page.commands.use()
                    self._pass_on(page, understand(message, page.owner, self._audience))
        except Refused as refusal:
            await page.socket.send_json({"type": "refused", "reason": str(refusal)})

    def _pass_on(self, page: _Page, report: Report | None) -> None:
        if isinstance(report, Pressed | TextSent | PadHandedIn):
            report = replace(report, answer=from_any_thread(page.refuse))
        if report:
            self._report(report)

    async def _keep_current(self, page: _Page) -> None:
        """Sends a page what it lacks. A slow one skips to the newest state, and holds up nobody else."""
        with suppress(ConnectionError):
            while await page.stale.wait():
                page.stale.clear()
                needs_state, page.needs_state = page.needs_state, False
                updates = self._audience.updates(page.owner, page.ink_sent, with_state=needs_state)
                if not self._still_holds(page):
                    await page.socket.send_json({"type": "revoked"})
                    await page.socket.close(code=KEY_REFUSED)
                    return
                for update in updates:
                    await page.socket.send_json({**update, "run": self._run})
                if refusal := page.refusal:
                    page.refusal = ""
                    await page.socket.send_json({"type": "refused", "reason": refusal})

    def _still_holds(self, page: _Page) -> bool:
        return self._audience.owner(page.key) is not None

    def _report_presence(self) -> None:
        present = {
            page.owner.seat
            for page in self._pages
            if page.owner.seat and self._still_holds(page) and self._audience.is_playing(page.owner)
        }
        for seat in sorted(self._connected - present):
            self._report(SeatDisconnected(seat))
        for seat in sorted(present - self._connected):
            self._report(SeatConnected(seat, first=seat in self._newly_taken))
        self._newly_taken -= present
        self._connected = present
        self._audience.note_presence(present, watched=bool(self._pages))
