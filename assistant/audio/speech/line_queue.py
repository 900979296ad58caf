"""Says lines one after another. Each ends in one report, and a private one plays only in headphones."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from itertools import count

import numpy as np

from assistant.audio.devices.supervisor import Link
from assistant.audio.messages import (
    CLIP_RATE_HZ,
    Confirm,
    Enqueue,
    Hush,
    Mark,
    Open,
    Opened,
    Order,
    Overlay,
    Played,
)
from assistant.audio.music.cues import CUES, sound_of
from assistant.audio.reports import Device, Health, LineFinished, Outcome, Reporter
from intents.listening.recordings import Samples

SHARED_OUTPUT = (
    "The headphones and the room's speaker are the same device, so a clue would not be private. "
    "Name a different one for each."
)


@dataclass
class QueuedLine:
    line_id: int
    text: str
    device: Device
    cue: str | None
    sentences: deque[Future[Samples | None]]
    volume: float
    pause_seconds: float
    has_begun: bool = False
    spoken_sentences: int = 0
    is_whole: bool = True
    mark: Mark | None = None


@dataclass
class _Output:
    link: Link
    health: Health
    # Where its sound goes, while it is open.
    name: str | None = None


class LineQueue:
    def __init__(
        self,
        requests: list[Open],
        report: Reporter,
        on_played: Callable[[Played], None],
        on_speaking: Callable[[str | None], None],
    ) -> None:
        self._report = report
        self._on_played = on_played
        self._on_speaking = on_speaking
        self._lock = threading.RLock()
        self._queue: deque[QueuedLine] = deque()
        self._marks = count()
        self._outputs = {request.device: self._output_for(request) for request in requests}
        for output in self._outputs.values():
            output.link.start()

    def is_open(self, device: Device) -> bool:
        output = self._outputs.get(device)
        return output is not None and output.name is not None and not output.health.is_lost

    def add(self, line: QueuedLine) -> None:
        with self._lock:
            self._queue.append(line)
            for sentence in list(line.sentences):
                sentence.add_done_callback(lambda _: self._advance())
            self._advance()

    def sound_now(self, order: Order) -> None:
        if self.is_open(Device.SPEAKER):
            self._outputs[Device.SPEAKER].link.send(order)

    def withdraw(self, line_id: int) -> None:
        with self._lock:
            for line in [each for each in self._queue if each.line_id == line_id and not each.has_begun]:
                self._queue = deque(each for each in self._queue if each is not line)
                self._finish(line, Outcome.CUT_OFF)
            self._advance()

    def hush(self) -> None:
        with self._lock:
            for output in self._outputs.values():
                output.link.send(Hush())
            dropped, self._queue = self._queue, deque()
            for line in dropped:
                self._finish(line, Outcome.CUT_OFF)

    def close(self) -> None:
        self.hush()
        for output in self._outputs.values():
            output.link.close()
        with self._lock:
            self._outputs = {}
            self._advance()

    def _output_for(self, request: Open) -> _Output:
        device = request.device
        link = Link(
            request, lambda message: self._receive(device, message), lambda why: self._lose(device, why)
        )
        return _Output(link, Health(device, self._report))

    def _receive(self, device: Device, message: object) -> None:
        match message:
            case Played() if device is Device.SPEAKER:
                self._on_played(message)
            case Opened(name=name):
                self._open(device, name)
            case Mark():
                with self._lock:
                    if self._queue and self._queue[0].mark == message:
                        line = self._queue.popleft()
                        self._finish(line, Outcome.PLAYED if line.is_whole else Outcome.FAILED)
                        self._advance()

    def _open(self, device: Device, name: str) -> None:
        with self._lock:
            if device not in self._outputs:
                return
            self._outputs[device].name = name
            names = [output.name for output in self._outputs.values()]
            for each, output in self._outputs.items():
                if each is Device.HEADPHONES and output.name and names.count(output.name) > 1:
                    output.health.lost(SHARED_OUTPUT)
                elif output.name:
                    output.health.working()
            self._advance()

    def _lose(self, device: Device, why: str) -> None:
        with self._lock:
            if output := self._outputs.get(device):
                output.name = None
                output.health.lost(why)
            self._advance()

    def _is_opening(self, device: Device) -> bool:
        output = self._outputs.get(device)
        return output is not None and output.name is None and not output.health.is_lost

    def _advance(self) -> None:
        with self._lock:
            while self._queue:
                line = self._queue[0]
                # Until the speaker is open, headphones can't be known to differ from it.
                if self._is_opening(line.device) or self._is_opening(Device.SPEAKER):
                    return
                if self.is_open(line.device):
                    self._send_what_is_ready(line)
                    return
                self._finish(self._queue.popleft(), Outcome.FAILED)

    def _send_what_is_ready(self, line: QueuedLine) -> None:
        send = self._outputs[line.device].link.send
        if not line.has_begun:
            if line.device is Device.HEADPHONES:
                # The check is worth most just before the words.
                if not all(sentence.done() for sentence in line.sentences):
                    return
                send(Confirm())
            line.has_begun = True
            if line.device is Device.SPEAKER and line.sentences:
                self._on_speaking(line.text)
            if line.cue:
                order = Overlay if CUES[line.cue].is_under_words and line.sentences else Enqueue
                send(order(sound_of(line.cue) * line.volume))
        while line.sentences and line.sentences[0].done():
            if (clip := line.sentences.popleft().result()) is None:
                line.is_whole = False
                continue
            pause = round(line.pause_seconds * CLIP_RATE_HZ) if line.spoken_sentences else 0
            send(Enqueue(np.pad(clip * line.volume, (pause, 0))))
            line.spoken_sentences += 1
        if not line.sentences and line.mark is None:
            line.mark = Mark(next(self._marks))
            send(line.mark)

    def _finish(self, line: QueuedLine, outcome: Outcome) -> None:
        if line.has_begun and line.device is Device.SPEAKER:
            self._on_speaking(None)
        self._report(LineFinished(line.line_id, outcome))
        for sentence in line.sentences:
            sentence.cancel()
