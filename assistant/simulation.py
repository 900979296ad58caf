"""Players who aren't there: their speech is synthesised and their boards are filmed in a simulated scene.

The host gets only sound and frames, through the hearing and seeing that a real table gets.
"""

from collections.abc import Callable
from itertools import count

import numpy as np

from assistant.dialogue.events import Said
from assistant.looking import Looking
from assistant.loop import Loop
from assistant.recipes import draw, recipes
from intents.heard import Heard, Verdict
from intents.listener import Listener
from intents.recordings import SAMPLE_RATE_HZ, Samples
from models.errors import Problem
from vision.simulated.scenes import Scene
from vision.simulated.videos import FRAMES_PER_SECOND, insertion, still
from vision.watcher import Watcher

PAUSE = np.zeros(round(1.5 * SAMPLE_RATE_HZ), np.float32)
# One for each of the voices that can take over from a player who isn't understood.
TRIES = 4


class SimulatedTable:
    def __init__(
        self,
        loop: Loop,
        listener: Listener,
        looking: Looking,
        speak: Callable[[str, int], Samples],
        report: Callable[[str], None],
    ) -> None:
        self._loop = loop
        self._listener = listener
        self._looking = looking
        self._speak = speak
        self._report = report
        self._watcher = Watcher(looking.scanner)
        self._scene = Scene(0, plain=True)
        self._frames = count()

    def say(self, text: str, seat: int) -> list[Heard]:
        self._listener.expect(self._loop.host.expectation())
        utterances = self._listener.feed(np.concatenate([PAUSE[:4000], self._speak(text, seat), PAUSE]))
        utterances += self._listener.flush()
        for heard in utterances:
            self._report(
                f"heard “{heard.text}”{'' if heard.verdict is Verdict.ACCEPT else ', and no sure command'}"
            )
            self._loop.handle(Said(heard))
        return utterances

    def command(self, text: str, seat: int) -> None:
        """As at a real table, it is said again until it is understood, and anyone may say it."""
        for attempt in range(TRIES):
            if any(heard.verdict is Verdict.ACCEPT for heard in self.say(text, seat + attempt)):
                return
        raise Problem(f"The host didn't understand “{text}” in any voice. Run `sketchhost doctor`.")

    def show(self, word: str, seed: int) -> None:
        face = self._scene.face(draw(recipes()[word], seed))
        for frame in (*insertion(self._scene, face, hold_seconds=1.0), *still(self._scene, None, 0.6)):
            self._watcher.want(self._loop.host.watching())
            for sight in self._watcher.feed(frame, next(self._frames) / FRAMES_PER_SECOND):
                if event := self._looking.event_for(sight, describing=self._loop.host.mode.accessible):
                    self._loop.handle(event)
