"""Players who aren't there: their speech is synthesised and their boards are filmed in a simulated scene.

The host gets only sound and frames, through the hearing and seeing that a real table gets.
"""

from collections.abc import Callable, Iterable
from itertools import chain, count, cycle, islice, product

import numpy as np

from assistant.app.loop import Loop
from assistant.app.scans import Scans
from assistant.coop.recipes import draw, recipes
from assistant.dialogue.events import Said
from intents.heard import Heard, Verdict
from intents.listening.listener import Listener
from intents.listening.recordings import SAMPLE_RATE_HZ, Samples
from intents.templates.library import Sentences
from intents.understanding import understand
from models.errors import Problem
from models.sketch.normalise import Image
from vision.camera.watcher import Watcher
from vision.simulated.scenes import Scene
from vision.simulated.videos import FRAMES_PER_SECOND, insertion, still

PAUSE = np.zeros(round(1.5 * SAMPLE_RATE_HZ), np.float32)
VOICES = 4
STUMBLE = "a stumble"


class SimulatedTable:
    def __init__(
        self,
        loop: Loop,
        listener: Listener,
        scans: Scans,
        speak: Callable[[str, int], Samples] | None,
        report: Callable[[str], None],
    ) -> None:
        """With no way to speak, the players type."""
        self._loop = loop
        self._listener = listener
        self._scans = scans
        self._speak = speak
        self._report = report
        self._watcher = Watcher(scans.scanner)
        self._scene = Scene(0, plain=True)
        self._frames = count()
        # The same words in the same voice would be taken for the wrong command again.
        self._misheard: set[tuple[str, int]] = set()

    def say(self, text: str, seat: int) -> list[Heard]:
        expectation = self._loop.host.expectation()
        if self._speak is None:
            self._report(f"typed “{text}”")
            self._loop.type(text)
            return [understand(text, expectation, Sentences.builtin())]
        self._report(f"said “{text}”")
        self._listener.expect(expectation)
        utterances = self._listener.feed(np.concatenate([PAUSE[:4000], self._speak(text, seat), PAUSE]))
        utterances += self._listener.flush()
        for heard in utterances:
            self._report(f"heard “{heard.text}”")
            self._loop.handle(Said(heard))
        return utterances

    def command(self, seat: int, *wordings: str) -> None:
        """Says a command until it is obeyed.

        As at a real table, what isn't understood is put another way, and then somebody else says it.
        """
        for stand_in, text in product(range(VOICES), wordings):
            if (text, seat + stand_in) in self._misheard:
                continue
            meant = understand(text, self._loop.host.expectation(), Sentences.builtin()).commands
            for heard in self.say(text, seat + stand_in):
                if heard.verdict is Verdict.ACCEPT:
                    if heard.commands != meant:
                        self._misheard.add((text, seat + stand_in))
                        self._report(f"{STUMBLE}: that is not what was meant")
                    return
                if heard.verdict is Verdict.ASK and self._loop.host.talk.question:
                    self._report(f"{STUMBLE}: the host is not sure")
                    self.command(seat, "Yes." if heard.commands == meant else "No.")
                    if heard.commands == meant:
                        return
            self._report(f"{STUMBLE}: it has to be said again")
        raise Problem(f"The host didn't understand “{wordings[0]}” in any voice. Run `sketchhost doctor`.")

    def show(self, word: str, seed: int) -> None:
        face = self._scene.face(draw(recipes()[word], seed))
        self._film(chain(insertion(self._scene, face, hold_seconds=1.0), still(self._scene, None, 1.2)))

    def idle(self, sound: Samples) -> None:
        """The room makes this sound, and the holder stays empty for as long."""
        self._listener.expect(self._loop.host.expectation())
        for heard in self._listener.feed(sound):
            self._loop.handle(Said(heard))
        frames = list(still(self._scene, None, 0.3))
        self._film(islice(cycle(frames), len(sound) * FRAMES_PER_SECOND // SAMPLE_RATE_HZ))

    def _film(self, frames: Iterable[Image]) -> None:
        for frame in frames:
            self._watcher.want(self._loop.host.watching())
            for report in self._watcher.feed(frame, next(self._frames) / FRAMES_PER_SECOND):
                if event := self._scans.event_for(report, self._loop.host.talk):
                    self._loop.handle(event)
