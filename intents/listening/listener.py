"""Sound in, utterances out. Audio is the only clock here, so a recording replays exactly as it was heard."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Enum, auto
from math import inf
from pathlib import Path

import numpy as np

from intents.engines.transcript import Engine, Follower
from intents.expectation import Expectation
from intents.heard import WAKE, Heard, Verdict
from intents.listening.attempt import Attempt, Circumstances, attempt_at
from intents.listening.echo import HostSpeech
from intents.listening.endpoint import Wait
from intents.listening.recordings import Samples, read_blocks
from intents.listening.turn import Turn
from intents.listening.utterance import (
    FRAME_SECONDS,
    ROOM_HEARD_FOR,
    Frame,
    Span,
    Utterance,
    frames_in,
)
from intents.templates.grammar import Grammar, grammar_for
from intents.templates.library import Sentences
from models.errors import Problem
from models.vad import FRAME_SAMPLES, SpeechDetector

SPEECH_STARTS, SPEECH_GOES_ON = 0.5, 0.3
# Sound with at most this many times the power of the room's quietest moment holds no voice worth reading.
STILL_WITHIN = 2.0
# After a rest, the detector first hears this much of what it missed.
CAUGHT_UP_ON = frames_in(0.25)
FOLLOW_EVERY = frames_in(0.2)
AWAKE_SECONDS = 6.0


class State(Enum):
    QUIET = auto()  # No utterance is open.
    VOICE = auto()  # Someone is speaking.
    PAUSE = auto()  # They have stopped, and may go on.


class Listener:
    def __init__(
        self,
        engine: Engine,
        sentences: Sentences,
        on_speech: Callable[[bool], None] = lambda _: None,
        on_hunch: Callable[[Heard], None] = lambda _: None,
    ) -> None:
        """`on_speech` is told, from inside `feed` and before any decoding, when a voice starts and stops.

        `on_hunch` is told of a command as soon as it is read, before the silence that makes it final.
        """
        self._engine, self._sentences = engine, sentences
        self._on_speech, self._on_hunch = on_speech, on_hunch
        self._expectation, self._expecting_since = Expectation(), 0.0
        self._detector, self._host = SpeechDetector(), HostSpeech()
        self._clock = 0
        self._pending = np.zeros(0, np.float32)
        self._recent: deque[Frame] = deque(maxlen=ROOM_HEARD_FOR)
        self._unexamined: deque[Samples] = deque(maxlen=CAUGHT_UP_ON)
        self._awake_until = -inf
        self._state = State.QUIET
        self._turn: Turn | None = None
        # The last utterance, if it was a request in the player's own words.
        self._paraphrase: Heard | None = None

    @property
    def seconds(self) -> float:
        return (self._clock + len(self._pending) / FRAME_SAMPLES) * FRAME_SECONDS

    @property
    def hearing_speech(self) -> bool:
        return self._state is not State.QUIET

    @property
    def partial_text(self) -> str:
        """The words so far, from an engine that can give them."""
        turn = self._turn
        return turn.words_so_far if turn else ""

    def expect(self, expectation: Expectation) -> None:
        if expectation != self._expectation:
            self._expectation, self._expecting_since = expectation, self.seconds

    def wake(self) -> None:
        self._awake_until = self.seconds + AWAKE_SECONDS

    def host_says(self, text: str) -> None:
        self._host.began(text, self.seconds)

    def host_stopped(self) -> None:
        self._host.stopped(self.seconds)

    def reset(self) -> None:
        self._detector.reset()
        self._recent.clear()
        self._unexamined.clear()
        self._open(None)

    def feed(self, samples: Samples) -> list[Heard]:
        self._pending = np.concatenate([self._pending, np.nan_to_num(samples).clip(-1, 1)], dtype=np.float32)
        heard: list[Heard] = []
        while len(self._pending) >= FRAME_SAMPLES:
            frame, self._pending = self._pending[:FRAME_SAMPLES], self._pending[FRAME_SAMPLES:]
            heard += self._step(frame)
        return heard

    def flush(self) -> list[Heard]:
        heard = self.feed(np.zeros(-len(self._pending) % FRAME_SAMPLES, np.float32))
        if self._turn:
            self._enter(State.PAUSE)
            heard += self._report(self._turn.finish())
        self.reset()
        return heard

    def _step(self, samples: Samples) -> list[Heard]:
        power = float(samples.var())
        frame = Frame(samples.copy(), self._is_voiced(samples, power), power)
        if frame.voiced and self._state is State.QUIET:
            self._open(Utterance(self._clock, list(self._recent)))
        self._clock += 1
        self._recent.append(frame)
        if (turn := self._turn) is None:
            return []
        self._enter(State.VOICE if frame.voiced else State.PAUSE)
        if frame.voiced:
            self._follow(turn)
        if (ending := turn.add(frame)) is None:
            return []
        self._open(ending.rest)
        return self._report(ending.attempt)

    def _is_voiced(self, samples: Samples, power: float) -> bool:
        """Asks the detector, unless the sound is no louder than a still room's, which is most of the time."""
        is_settled = self._state is State.QUIET and len(self._recent) == ROOM_HEARD_FOR
        if is_settled and power <= STILL_WITHIN * min(frame.power for frame in self._recent):
            self._unexamined.append(samples)
            return False
        while self._unexamined:
            self._detector.chance_of_speech(self._unexamined.popleft())
        enough = SPEECH_GOES_ON if self._state is State.VOICE else SPEECH_STARTS
        return self._detector.chance_of_speech(samples) >= enough

    def _open(self, utterance: Utterance | None) -> None:
        self._turn = Turn(utterance, self._attempt_span, self._host, self._expectation) if utterance else None
        self._enter(State.VOICE if utterance else State.QUIET)

    def _enter(self, state: State) -> None:
        before, self._state = self._state, state
        if (before is State.VOICE) != (state is State.VOICE):
            self._on_speech(state is State.VOICE)

    def _follow(self, turn: Turn) -> None:
        """Does what it can while the player is still speaking."""
        if self._clock % FOLLOW_EVERY or not turn.utterance.frames:
            return
        start = turn.utterance.start
        grammar = self._grammar(start)
        # A phase's sentences take up to a tenth of a second to build, the first time.
        _ = grammar.vocabulary, grammar.following(grammar.start(woken=True))
        if isinstance(self._engine, Follower):
            samples = turn.utterance.with_margins(Span(start, self._clock))
            turn.words_so_far = self._engine.follow(samples, grammar)

    def attempt(self, samples: Samples, grammar: Grammar, around: Circumstances) -> Attempt:
        return attempt_at(self._engine.read(samples, grammar), grammar, around)

    def _attempt_span(self, samples: Samples, span: Span, whole: bool) -> Attempt:
        start, end = (round(at * FRAME_SECONDS, 3) for at in span)
        around = Circumstances(
            awake=start <= self._awake_until,
            cut=not whole,
            waited_seconds=start - max(self._host.last_end(), self._expecting_since),
            host_words=self._host.words_between(start, end),
        )
        grammar = self._grammar(span.start)
        attempt = self.attempt(samples, grammar, around)
        if attempt.heard.commands:
            self._on_hunch(attempt.heard)
        return replace(attempt, heard=replace(attempt.heard, start=start, end=end))

    def _grammar(self, start: int) -> Grammar:
        return grammar_for(self._sentences, self._expectation, start * FRAME_SECONDS <= self._awake_until)

    def _report(self, attempt: Attempt) -> list[Heard]:
        heard = attempt.heard
        if self._only_restates(heard):
            heard = replace(heard, verdict=Verdict.IGNORE, commands=())
        self._paraphrase = attempt.heard if attempt.accepted and attempt.paraphrased else None
        if heard.commands == WAKE:
            self.wake()
        elif heard.text:
            self._awake_until = -inf
        return [heard] if heard.end else []

    def _only_restates(self, heard: Heard) -> bool:
        """Whether it is the rest of a request that has just been obeyed: "Undo that. Put it back"."""
        if (before := self._paraphrase) is None or heard.commands != before.commands:
            return False
        return heard.start - before.end < Wait.TALK.seconds(self._expectation.pause_seconds)


def hear_recording(
    path: str | Path, engine: Engine, sentences: Sentences, expectation: Expectation
) -> Iterator[Heard]:
    """Yields a file's utterances, by live sound's path. A wake word and a command give the command."""
    listener = Listener(engine, sentences)
    listener.expect(expectation)
    called: list[Heard] = []
    try:
        for heard in _utterances(path, listener):
            if not (heard.woken and heard.commands and heard.commands != WAKE):
                yield from called
            called = [heard] if heard.commands == WAKE else []
            if not called:
                yield heard
    except Problem:
        yield from called
        raise
    yield from called


def _utterances(path: str | Path, listener: Listener) -> Iterator[Heard]:
    try:
        for block in read_blocks(path, 8 * FRAME_SAMPLES):
            yield from listener.feed(block)
    except Problem:
        yield from listener.flush()
        raise
    yield from listener.flush()
