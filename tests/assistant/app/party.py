"""The live loop with its pages, real scans and a real home, on a clock that the test moves.

Each page is played by what it would send and be sent, so a whole evening takes seconds.
"""

from contextlib import ExitStack
from dataclasses import replace
from itertools import count

from assistant.app.devices import Devices
from assistant.app.host import Host
from assistant.app.live import Inbox, Keyed, LiveLoop
from assistant.app.scans import Scans
from assistant.dialogue.events import Begun, Resumed
from assistant.dialogue.state.draft import Draft
from assistant.dialogue.state.preferences import Memory, Options, Route
from assistant.dialogue.step import new_talk
from assistant.storage.keeper import Keeper
from assistant.storage.settings import Settings
from assistant.storage.taught import TaughtWords
from assistant.terminal.screens import Screen
from assistant.web.keys import KeyOwner
from assistant.web.messages import understand
from assistant.web.reports import SeatConnected, SeatDisconnected
from tests.assistant.web.scenes import marks

SETTINGS = replace(Settings(), mic="none", speaker="none", camera="none", port=0, lan_address="127.0.0.1")
TABLE = None


class Party:
    def __init__(
        self,
        home,
        mode,
        players,
        *,
        phones=None,
        seed=1,
        extras=None,
        teams=None,
        has_siglip=False,
        **options,
    ):
        self.home, self.seed, self.seconds, self._has_siglip = home, seed, 0.0, has_siglip
        self.phones = list(players if phones is None else phones)
        self._mark_ids = count()
        options = Options(**{"route": Route.PHONE, **options})
        self._start(Draft(mode, tuple(players), teams or {}, options, extras or {}, complete=bool(players)))

    def _start(self, draft):
        self._closing, self._inbox, keeper = ExitStack(), Inbox(), Keeper(self.home, SETTINGS)
        self._closing.callback(keeper.journal.close)
        scans = self.scans = Scans(
            None, keeper.hold_picture, keeper.picture, TaughtWords(self.home), self._has_siglip
        )
        devices = Devices(SETTINGS, scans, self._inbox.put, keeper.picture, self._closing, home=self.home)
        talk = new_talk(draft or Draft(), SETTINGS, Memory(), self.seed)
        self.host = Host(talk.connecting(devices=frozenset({"screen"}), open_to_phones=bool(draft)))
        self.pages, self.audience = devices.pages, devices.pages._audience
        self.loop = LiveLoop(self.host, keeper, scans, Screen(), devices, self._inbox, lambda: self.seconds)
        if draft and self.phones:
            devices.open_to_phones()
        self.loop.begin(Begun() if draft else Resumed(keeper.journal.resume()))
        for seat in self.phones:
            self._inbox.put(SeatConnected(seat, first=False))
        self.settle()

    def close(self):
        self._closing.close()

    def restart(self):
        self.close()
        self._start(None)

    @property
    def talk(self):
        return self.host.talk

    def state(self, page=TABLE):
        return self.audience.state(KeyOwner(page))

    def updates(self, page=TABLE):
        """All that a page which has just loaded is sent."""
        return self.audience.updates(KeyOwner(page), {}, with_state=True)

    def scene(self, page=TABLE):
        return self.state(page)["seat" if page else "game"]["scene"]

    def awaited(self, page=TABLE):
        return [action["label"] for action in self.state(page)["actions"] if not action["group"]]

    def pad(self, page):
        state = self.state(page)
        pads = [state["seat"]["pad"]] if page else state["game"]["pads"]
        return next((pad for pad in pads if pad and pad["pen"] != "away"), None)

    def turn(self):
        self.loop.turn(0)

    def settle(self):
        """Lets the host finish what it has been sent, and each phone confirm its clue."""
        self.turn()
        while self.loop._worker.submit(bool).result() or not self._inbox.empty():
            self.turn()
        for seat in set(self.phones) & set(self.talk.seats):
            clue = self.state(seat)["seat"]["clue"]
            if clue and (seat, self.talk.secrets[seat]) not in self.talk.dealing.delivered:
                self.send(seat, type="received", heading=clue["heading"], lines=list(clue["lines"]))

    def wait(self, seconds):
        for _ in range(round(seconds * 2)):
            self.seconds += 0.5
            self.settle()

    def send(self, page, **message):
        if report := understand(message, KeyOwner(page), self.audience):
            self._inbox.put(report)
        self.settle()

    def report(self, report):
        self._inbox.put(report)
        self.settle()

    def type(self, *lines):
        for line in lines:
            self.report(Keyed(line))

    def press(self, page, label, typed=None):
        action = next(action for action in self.state(page)["actions"] if action["label"] == label)
        slots = {**action["slots"], **({action["asks"]: typed} if action["asks"] else {})}
        self.send(page, type="press", intent=action["intent"], slots=slots)

    def reload(self, seat):
        self.report(SeatDisconnected(seat))
        self.report(SeatConnected(seat, first=False))

    def draw(self, page, word="house", sheet=None):
        """Returns the marks that were sent. The host hears of them only at its next turn."""
        sent = [{**mark, "id": str(next(self._mark_ids))} for mark in marks(word)]
        self.audience.draw(KeyOwner(page), self.pages.ink.book, sheet or self.pad(page)["name"], sent)
        return sent

    def hand_in(self, page, word=None):
        if word:
            self.draw(page, word)
        self.send(page, type="hand_in", sheet=self.pad(page)["name"])

    def ink_on(self, page):
        """The marks that this page is sent for its own pad."""
        name = self.pad(page)["name"]
        return next(each["marks"] for each in self.updates(page) if each.get("sheet") == name)
