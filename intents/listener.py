"""Sound in, utterances out. Audio is the only clock here, so a recording replays exactly as it was heard."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from math import inf
from pathlib import Path

import numpy as np

from intents.echo import TAIL_SECONDS, HostSpeech
from intents.expectation import Expectation
from intents.grammar import Grammar, grammar_for
from intents.heard import Heard, Verdict
from intents.judging import TALK_SECONDS, WAKE_SECONDS, Judgement, judge
from intents.library import Sentences
from intents.meaning import WAKE
from intents.reading import Engine, Follower
from intents.recordings import Samples, read_blocks
from intents.utterance import FRAME_SECONDS, POST_ROLL, PRE_ROLL, Frame, Utterance, frames_in
from models.errors import Problem
from models.vad import FRAME_SAMPLES, SpeechDetector

SPEECH_STARTS, SPEECH_GOES_ON = 0.5, 0.3
MIN_SPEECH = frames_in(0.09)
# The engine starts on a likely command this early in a pause, so that its work and the wait overlap.
EARLY_PAUSE, LATE_PAUSE = frames_in(0.16), frames_in(0.42)
LIKELY_COMMAND = frames_in(3.5)
# Talk that never pauses is cut and read in pieces: short ones when an answer may be in it.
PIECE, GUESSING_PIECE, LONGEST = frames_in(7), frames_in(3.5), frames_in(16)
CUT_WITHIN = frames_in(1.2)
CARRIED_AFTER_WAKE_WORD = frames_in(4)
# How much quieter talk, before or after, shows that a loud voice is not just a stressed word.
BACKGROUND = frames_in(0.6)
FOREGROUND_OVER = frames_in(0.45)
FOLLOW_EVERY = frames_in(0.2)
AWAKE_SECONDS = 6.0


class Listener:
    def __init__(
        self, engine: Engine, sentences: Sentences, on_speech: Callable[[bool], None] = lambda _: None
    ) -> None:
        """`on_speech` is told, from inside `feed` and before any decoding, when a voice starts and stops."""
        self._engine, self._sentences, self._on_speech = engine, sentences, on_speech
        self._voice_until: int | None = None
        self._expectation = Expectation()
        self._detector, self._host = SpeechDetector(), HostSpeech()
        self._clock = 0
        self._pending = np.zeros(0, np.float32)
        self._recent: deque[Frame] = deque(maxlen=PRE_ROLL)
        self._awake_until = -inf
        self._begin(None)

    @property
    def seconds(self) -> float:
        return (self._clock + len(self._pending) / FRAME_SAMPLES) * FRAME_SECONDS

    @property
    def hearing_speech(self) -> bool:
        return self._utterance is not None

    def expect(self, expectation: Expectation) -> None:
        self._expectation = expectation

    def wake(self) -> None:
        self._awake_until = self.seconds + AWAKE_SECONDS

    def host_says(self, text: str) -> None:
        self._host.began(text, self.seconds)

    def host_stopped(self) -> None:
        self._host.stopped(self.seconds)

    def reset(self) -> None:
        self._detector.reset()
        self._voice_until = self._voice_until and 0
        self._tell_of_speech(voiced=False)
        self._recent.clear()
        self._begin(None)

    def feed(self, samples: Samples) -> list[Heard]:
        self._pending = np.concatenate([self._pending, np.nan_to_num(samples).clip(-1, 1)], dtype=np.float32)
        heard: list[Heard] = []
        while len(self._pending) >= FRAME_SAMPLES:
            frame, self._pending = self._pending[:FRAME_SAMPLES], self._pending[FRAME_SAMPLES:]
            heard += self._step(frame)
        return heard

    def flush(self) -> list[Heard]:
        heard = self.feed(np.zeros(-len(self._pending) % FRAME_SAMPLES, np.float32))
        if self._utterance:
            heard += self._finish(self._utterance, self._attempt or self._read_whole(self._utterance))
        self.reset()
        return heard

    def _begin(self, utterance: Utterance | None) -> None:
        self._utterance = utterance
        # The words so far, from an engine that can give them.
        self.partial_text = ""
        self._silent = 0
        # What the speech so far was judged to be, until more comes.
        self._attempt: Judgement | None = None
        self._promising = not (utterance and utterance.continued)
        # Where it went on after a pause that would have ended any other talk.
        self._resumed_at: int | None = None
        self._foreground_from = utterance.first if utterance else 0
        self._foreground: tuple[tuple[int, int], Judgement] | None = None
        self._cut_at = GUESSING_PIECE if self._expectation.secrets else PIECE

    def _step(self, samples: Samples) -> list[Heard]:
        speaking = self._utterance is not None and not self._silent
        voiced = self._detector.chance_of_speech(samples) >= (SPEECH_GOES_ON if speaking else SPEECH_STARTS)
        frame = Frame(samples.copy(), voiced, float(samples.var()))
        self._tell_of_speech(voiced)
        if voiced and self._utterance is None:
            self._begin(Utterance(self._clock - len(self._recent), list(self._recent)))
        self._clock += 1
        self._recent.append(frame)
        if (utterance := self._utterance) is None:
            return []
        utterance.frames.append(frame)
        if not voiced:
            self._silent += 1
            return self._in_pause(utterance)
        if self._silent >= frames_in(TALK_SECONDS):
            self._resumed_at = self._clock - 1
        self._silent, self._attempt = 0, None
        if len(utterance.frames) >= self._cut_at:
            return self._cut(utterance)
        if isinstance(self._engine, Follower) and len(utterance.frames) % FOLLOW_EVERY == 0:
            start = utterance.voiced_span()[0]
            self.partial_text = self._engine.follow(
                utterance.samples(start - PRE_ROLL, self._clock), self._grammar(start)
            )
        return self._pick_out_foreground(utterance)

    def _tell_of_speech(self, voiced: bool) -> None:
        if voiced:
            if self._voice_until is None:
                self._on_speech(True)
            self._voice_until = self._clock + EARLY_PAUSE
        elif self._voice_until is not None and self._clock >= self._voice_until:
            self._voice_until = None
            self._on_speech(False)

    def _in_pause(self, utterance: Utterance) -> list[Heard]:
        early = self._promising and len(utterance.frames) < LIKELY_COMMAND
        if self._attempt is None and self._silent >= (
            EARLY_PAUSE if early or self._host_is_heard() else LATE_PAUSE
        ):
            self._attempt = self._read_whole(utterance)
            self._promising = self._attempt.unfinished
        if self._attempt and self._silent >= frames_in(self._attempt.patience_seconds):
            return self._finish(utterance, self._attempt)
        return []

    def _read_whole(self, utterance: Utterance) -> Judgement:
        start, end = utterance.voiced_span()
        if sum(frame.voiced for frame in utterance.frames) < MIN_SPEECH:
            return Judgement(Heard(Verdict.IGNORE), echo=True)
        judgement = self._read(utterance, start, end, whole=not utterance.continued)
        if judgement.accepted:
            return judgement
        # A command may have followed a false start or the host's line too closely to be an utterance itself.
        host_end = self._host.last_end() + TAIL_SECONDS
        restart = max(
            self._resumed_at or 0, frames_in(host_end) + 1 if start < host_end / FRAME_SECONDS < end else 0
        )
        late_start, late_end = utterance.voiced_span(restart)
        if restart and late_end - late_start >= 2 * MIN_SPEECH:
            late = self._read(utterance, late_start, late_end)
            if late.heard.commands or late.unfinished or judgement.echo:
                return late
        return judgement

    def _pick_out_foreground(self, utterance: Utterance, finished: bool = False) -> list[Heard]:
        """A command said over quieter talk, or over the host, has no silence around it."""
        span = utterance.foreground(self._foreground_from)
        if span is None or (self._clock - span[1] < FOREGROUND_OVER and not finished):
            return []
        (start, end), (talk_start, talk_end) = span, utterance.voiced_span()
        before, after = start - talk_start, talk_end - end
        # Voices fall at the end of a sentence, so it takes more talk after it than before to show another.
        if before < BACKGROUND and after < (BACKGROUND if finished else 3 * BACKGROUND):
            return []
        if end - start > (LIKELY_COMMAND if before < BACKGROUND else PIECE):
            return []
        if self._foreground is None or self._foreground[0] != span:
            self._foreground = span, self._read(utterance, start, end)
        judgement = self._foreground[1]
        # What seems to be other talk after a long sentence is often its own quiet ending.
        may_go_on = judgement.patience_seconds > WAKE_SECONDS
        if not finished and self._clock - end < (
            4 * BACKGROUND if may_go_on else frames_in(judgement.patience_seconds)
        ):
            return []
        self._foreground_from = end + FOREGROUND_OVER
        cut_off = utterance.continued and before < FOREGROUND_OVER and not judgement.heard.woken
        stressed_word = len(judgement.heard.text.split()) == 1 and before < FOREGROUND_OVER
        if not judgement.accepted or cut_off or stressed_word:
            return []
        self._begin(None if finished else utterance.since(self._clock - 1))
        return self._report(judgement)

    def _cut(self, utterance: Utterance) -> list[Heard]:
        loudest = utterance.foreground(self._foreground_from)
        may_grow = len(utterance.frames) < LONGEST
        if (
            may_grow
            and loudest
            and loudest[0] > self._clock - LIKELY_COMMAND
            and loudest[0] - utterance.first > BACKGROUND
        ):
            # Someone has spoken up over the talk: let them finish.
            return self._pick_out_foreground(utterance)
        cut = utterance.quietest(self._clock - CUT_WITHIN)
        judgement = self._read(utterance, utterance.voiced_span()[0], cut, whole=False, post_roll=0)
        if judgement.unfinished and may_grow and not utterance.continued:
            self._cut_at = LONGEST
            return []
        if (
            judgement.heard.woken
            and (judgement.unfinished or not judgement.accepted)
            and may_grow
            and self._cut_at <= PIECE
        ):
            # The command after the wake word may be only half said.
            self._cut_at += CARRIED_AFTER_WAKE_WORD
            return []
        self._begin(utterance.since(cut))
        return self._report(judgement)

    def _finish(self, utterance: Utterance, judgement: Judgement) -> list[Heard]:
        if not judgement.accepted and (heard := self._pick_out_foreground(utterance, finished=True)):
            return heard
        self._begin(None)
        return self._report(judgement)

    def _read(
        self, utterance: Utterance, start: int, end: int, whole: bool = True, post_roll: int = POST_ROLL
    ) -> Judgement:
        start_seconds, end_seconds = start * FRAME_SECONDS, min(end, self._clock) * FRAME_SECONDS
        grammar, woken = self._grammar(start), start_seconds <= self._awake_until
        reading = self._engine.read(utterance.samples(start - PRE_ROLL, end + post_roll), grammar)
        judgement = judge(
            reading, grammar, woken, whole, self._host.words_between(start_seconds, end_seconds)
        )
        return replace(
            judgement,
            heard=replace(judgement.heard, start=round(start_seconds, 3), end=round(end_seconds, 3)),
        )

    def _grammar(self, start: int) -> Grammar:
        return grammar_for(self._sentences, self._expectation, start * FRAME_SECONDS <= self._awake_until)

    def _report(self, judgement: Judgement) -> list[Heard]:
        heard = judgement.heard
        if heard.commands == WAKE:
            self.wake()
        elif heard.text:
            self._awake_until = -inf
        return [heard] if heard.end else []

    def _host_is_heard(self) -> bool:
        return self.seconds < self._host.last_end() + TAIL_SECONDS


def hear_recording(
    path: str | Path, engine: Engine, sentences: Sentences, expectation: Expectation
) -> Iterator[Heard]:
    """The path that live sound takes. A wake word that a command follows gives only the command."""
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
