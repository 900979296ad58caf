"""Both ends of the pipe to a child process. Sending never blocks, and no child outlives its parent."""

import ctypes
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any, NoReturn

from models.errors import Problem

PATIENCE_STEP_SECONDS = 0.25
PR_SET_PDEATHSIG = 1


class ChildError(Exception):
    """The child has ended or has stopped answering. The message completes "the speaker …"."""


@dataclass(frozen=True)
class _Failed:
    why: str


class _Pipe:
    """Carries any value but None, which marks the end."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes], on_end: Callable[[], None]) -> None:
        self.inbox: SimpleQueue[Any] = SimpleQueue()
        self.outbox: SimpleQueue[Any] = SimpleQueue()
        self.writer = threading.Thread(target=self._write, args=(outgoing,), daemon=True)
        self.writer.start()
        threading.Thread(target=self._read, args=(incoming, on_end), daemon=True).start()

    def _write(self, outgoing: IO[bytes]) -> None:
        with suppress(OSError), outgoing:
            while (message := self.outbox.get()) is not None:
                pickle.dump(message, outgoing)
                outgoing.flush()

    def _read(self, incoming: IO[bytes], on_end: Callable[[], None]) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError), incoming:
            while True:
                self.inbox.put(pickle.load(incoming))
        self.inbox.put(None)
        on_end()


class Child:
    """On Linux a child also dies with the thread that started it, so that thread must stay."""

    def __init__(self, module: str) -> None:
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", module],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # ALSA complains at length about every card that isn't there.
                stderr=subprocess.DEVNULL,
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
                # Ctrl-C is for the host, which then ends its children in order.
                start_new_session=True,
            )
        except OSError as error:
            raise ChildError(f"can't be started ({error.strerror})") from error
        assert self._process.stdin and self._process.stdout
        self._pipe = _Pipe(self._process.stdout, self._process.stdin, on_end=lambda: None)

    def send(self, message: object) -> None:
        self._pipe.outbox.put(message)

    def receive(self, patience_seconds: float) -> Any:
        """Returns the next message. Raises the child's own Problem, or ChildError."""
        # In steps, so that time spent suspended or asleep doesn't count against the child.
        for _ in range(max(1, round(patience_seconds / PATIENCE_STEP_SECONDS))):
            with suppress(Empty):
                message = self._pipe.inbox.get(timeout=PATIENCE_STEP_SECONDS)
                if message is None:
                    raise ChildError("has stopped working")
                if isinstance(message, _Failed):
                    raise Problem(message.why)
                return message
        raise ChildError("has stopped answering")

    def close(self) -> None:
        if sys.platform != "win32" and self._process.returncode is None:
            # With its own children, such as a model's converter.
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._pipe.outbox.put(None)
        self._pipe.inbox.put(None)
        # A process stuck in a driver dies only when the driver lets go.
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=2)


class Parent:
    def __init__(self) -> None:
        die_with_parent()
        incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        # Whatever a library prints must not land in the pipe.
        os.dup2(2, 1)
        # On Windows, loading a DLL looks at standard input, and hangs while another thread is reading that.
        with Path(os.devnull).open("rb") as nothing:
            os.dup2(nothing.fileno(), 0)
        self._pipe = _Pipe(incoming, outgoing, on_end=lambda: os._exit(0))

    def send(self, message: object) -> None:
        self._pipe.outbox.put(message)

    def receive(self) -> Any:
        return self._pipe.inbox.get()

    def waiting(self) -> Iterator[Any]:
        """Yields the messages that have arrived. Those that aren't taken go on waiting."""
        return (self._pipe.inbox.get() for _ in range(self._pipe.inbox.qsize()))

    def fail(self, why: str) -> NoReturn:
        """Exits without closing devices, since closing a broken one can hang."""
        self.send(_Failed(why))
        self.send(None)
        self._pipe.writer.join(timeout=0.5)
        os._exit(1)


def serve(work: Callable[[Parent], None]) -> None:
    parent = Parent()
    try:
        work(parent)
    except Problem as problem:
        parent.fail(str(problem))


def die_with_parent() -> None:
    """On Linux, has the system kill this process with its parent, even if it is too stuck to notice."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
