"""Keeps one device's process running: notices when it fails or freezes, and starts it again."""

import threading
from collections.abc import Callable

from assistant.audio.child import Child, ChildError
from assistant.audio.messages import Open, Opened, Order
from assistant.audio.reports import Device
from models.errors import Problem

OPEN_SECONDS = 15.0
# A device that passes no sound for this long is frozen.
FROZEN_SECONDS = 3.0
# Each try costs a new process, so a device that stays away is tried less often.
RETRY_SECONDS = (0.5, 1.0, 2.0, 2.0, 2.0, 5.0)


def start_process(request: Open) -> Child:
    job = "capture" if request.device is Device.MICROPHONE else "playback"
    child = Child(f"assistant.audio.devices.{job}_process")
    child.send(request)
    return child


def explain(device: Device, error: Problem | ChildError) -> str:
    if isinstance(error, Problem):
        return str(error)
    return f"The connection to the {device.value} {error}. Check the plug."


class Link:
    def __init__(
        self,
        request: Open,
        on_message: Callable[[object], None],
        on_lost: Callable[[str], None],
        retries: bool = True,
    ) -> None:
        self._request = request
        self._on_message = on_message
        self._on_lost = on_lost
        self._retries = retries
        self._child: Child | None = None
        self._closing = threading.Event()
        self._starting = threading.Lock()
        self._failures = 0
        self._thread = threading.Thread(target=self._keep_open, name=request.device.value, daemon=True)

    def start(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    def send(self, order: Order) -> None:
        if child := self._child:
            child.send(order)

    def close(self) -> None:
        with self._starting:
            self._closing.set()
        if child := self._child:
            child.close()

    def _keep_open(self) -> None:
        while not self._closing.is_set():
            try:
                self._relay()
            except (Problem, ChildError) as error:
                if self._child:
                    self._child.close()
                    self._child = None
                if not self._closing.is_set():
                    self._on_lost(explain(self._request.device, error))
            if not self._retries:
                return
            self._closing.wait(RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS) - 1)])
            self._failures += 1

    def _relay(self) -> None:
        with self._starting:
            if self._closing.is_set():
                return
            child = self._child = start_process(self._request)
        opened: Opened = child.receive(OPEN_SECONDS)
        self._request, self._failures = Open(self._request.device, opened.choice), 0
        self._on_message(opened)
        while True:
            self._on_message(child.receive(FROZEN_SECONDS))
