"""One utterance from its first sound to its verdict: which part of it to read, when, and when it is over."""

from collections.abc import Callable
from dataclasses import dataclass

from intents.expectation import Expectation
from intents.heard import Heard, Verdict
from intents.listening.attempt import Attempt
from intents.listening.echo import TAIL_SECONDS, HostSpeech
from intents.listening.endpoint import Wait
from intents.listening.recordings import Samples
from intents.listening.utterance import EDGE, FRAME_SECONDS, MARGIN, Frame, Span, Utterance, frames_in

MIN_SPEECH = frames_in(0.09)
# The engine starts this far into a pause, so that its work and the wait overlap: after a likely command,
# after any other speech, and in talk that has run on. Each reading that more speech follows is work wasted.
EARLY_PAUSE, LATER_PAUSE, LAST_PAUSE = frames_in(0.1), frames_in(0.19), frames_in(0.45)
LIKELY_COMMAND = frames_in(3.5)
# Talk that never pauses is cut and read in pieces: short ones when an answer may be in it.
PIECE, GUESSING_PIECE, LONGEST = frames_in(7), frames_in(3.5), frames_in(16)
CUT_WITHIN = frames_in(1.2)
CARRIED_AFTER_WAKE_WORD = frames_in(4)
# This much quieter talk before a loud voice shows that it is not just a stressed word. Voices fall at the
# end of a sentence, so it takes more after it.
TALK_BEFORE, TALK_AFTER = frames_in(0.5), frames_in(1.8)
NEAR_OVER = frames_in(0.42)
SOONER_THAN_TALK = (Wait.WHOLE, Wait.OPEN)
MAY_GO_ON = (Wait.OPEN, Wait.TALK, Wait.LONG, Wait.UNFINISHED)

NO_SPEECH = Attempt(Heard(Verdict.IGNORE), echo=True)


@dataclass(frozen=True)
class Ending:
    attempt: Attempt
    # The talk that goes on.
    rest: Utterance | None = None


class Turn:
    def __init__(
        self,
        utterance: Utterance,
        attempt_at: Callable[[Samples, Span, bool], Attempt],
        host: HostSpeech,
        expectation: Expectation,
    ) -> None:
        self.utterance, self.words_so_far = utterance, ""
        self._attempt_at, self._host, self._pause_seconds = attempt_at, host, expectation.pause_seconds
        self._cut_at = GUESSING_PIECE if expectation.secrets else PIECE
        # What the speech so far came to, until more comes.
        self._attempt: Attempt | None = None
        self._promising = not utterance.continued
        # Where it went on after a pause that would have ended any other talk.
        self._resumed_at = 0
        self._near_from = utterance.start
        # The near voice, where its words were found to go on after it had sunk into the others.
        self._trailing: Span | None = None
        self._near_attempts: dict[Span, Attempt] = {}

    def add(self, frame: Frame) -> Ending | None:
        utterance = self.utterance
        if frame.voiced and self._attempt and self._silence() >= self._frames(Wait.TALK):
            self._resumed_at = utterance.end
        utterance.frames.append(frame)
        if not frame.voiced:
            return self._in_pause()
        self._attempt = None
        return self._cut() if self._length() >= self._cut_at else self._over_other_talk()

    def finish(self) -> Attempt:
        return self._attempt or self._read_all()

    def _in_pause(self) -> Ending | None:
        silence = self._silence()
        if self._attempt is None and silence >= self._pause_before_reading():
            self._attempt = self._read_all()
            self._promising = self._attempt.unfinished
        if self._attempt and silence >= self._frames(self._attempt.wait):
            return Ending(self._attempt)
        return None

    def _pause_before_reading(self) -> int:
        over_host = self.utterance.end * FRAME_SECONDS < self._host.last_end() + TAIL_SECONDS
        if over_host or (self._promising and self._length() < LIKELY_COMMAND):
            return EARLY_PAUSE
        return LAST_PAUSE if self.utterance.continued else LATER_PAUSE

    def _read_all(self) -> Attempt:
        """Reads the nearest voice if others were already talking; otherwise, or failing that, everything."""
        utterance, near = self.utterance, self._near_voice()
        if utterance.voiced_frames(utterance.start, utterance.end) < MIN_SPEECH:
            return NO_SPEECH
        before, after = self._talk_around(near) if near else (0, 0)
        close = self._read_near(near) if near and before >= TALK_BEFORE else None
        if close and close.accepted and close.wait is not Wait.LONG:
            return close
        whole = self._read_whole()
        if whole.accepted:
            return whole
        if near and not close and before >= MIN_SPEECH and before + after >= TALK_BEFORE:
            close = self._read_near(near)
        if close and (close.accepted or (close.heard.commands and not whole.heard.commands)):
            return close
        return whole

    def _read_whole(self) -> Attempt:
        span = self.utterance.voiced_span()
        attempt = self._read(Span(self.utterance.start, span.end), whole=not self.utterance.continued)
        if attempt.accepted:
            return attempt
        # A command may have followed a false start or the host's line too closely to be an utterance itself.
        host_end = (self._host.last_end() + TAIL_SECONDS) / FRAME_SECONDS
        restart = max(self._resumed_at, round(host_end) + 1 if span.start < host_end < span.end else 0)
        if restart and (late_span := self.utterance.voiced_span(restart)).length >= 2 * MIN_SPEECH:
            late = self._read(late_span)
            # A doubtful ending alone says less than a doubtful whole.
            is_better = late.accepted if attempt.heard.commands else late.heard.commands or late.unfinished
            if is_better or attempt.echo:
                return late
        return attempt

    def _over_other_talk(self) -> Ending | None:
        """Ends the turn when a command over quieter talk is over, since no silence will end it."""
        near = self._near_voice()
        if near is None or (since := self.utterance.end - near.end) < NEAR_OVER:
            return None
        before, after = self._talk_around(near)
        if before < TALK_BEFORE and after < (TALK_BEFORE * 2 if before >= MIN_SPEECH else TALK_AFTER):
            return None
        if near.length > (LIKELY_COMMAND if before < TALK_BEFORE else PIECE):
            return None
        attempt = self._read_near(near)
        # What seems to be other talk after a long sentence is often its own quiet ending.
        long = attempt.wait in (Wait.LONG, Wait.UNFINISHED)
        wait = Wait.TALK if attempt.paraphrased and attempt.wait in SOONER_THAN_TALK else attempt.wait
        if since < self._frames(wait) + (TALK_AFTER // 2 if long else EDGE):
            return None
        until_now = Span(near.start, self.utterance.end)
        if wait in MAY_GO_ON and self._says_more(until_now, attempt):
            self._trailing = until_now
            return None
        if not attempt.accepted and not (attempt.heard.commands and before >= TALK_BEFORE):
            self._near_from, self._trailing = near.end + NEAR_OVER, None
            return None
        return self._end_amid_talk(attempt)

    def _end_amid_talk(self, attempt: Attempt) -> Ending:
        return Ending(attempt, self.utterance.since(self.utterance.end - 1))

    def _says_more(self, span: Span, so_far: Attempt) -> bool:
        """Whether reading on to the end of `span` gives another command.

        A voice falls towards the end of a sentence, so only the words can tell where it ends.
        """
        longer = self._read_near(span)
        return longer.accepted and (not so_far.accepted or longer.heard.commands != so_far.heard.commands)

    def _cut(self) -> Ending | None:
        utterance, near = self.utterance, self._near_voice()
        may_grow = self._length() < LONGEST
        if may_grow and near and self._talk_around(near)[0] >= TALK_BEFORE:
            # Someone has spoken up over the talk: let them finish.
            return self._over_other_talk()
        if near and utterance.end - near.end >= NEAR_OVER and (close := self._read_near(near)).accepted:
            return self._end_amid_talk(close)
        cut = utterance.quietest(utterance.end - CUT_WITHIN)
        piece = Span(utterance.start, cut)
        attempt = self._attempt_at(utterance.samples(piece.start - MARGIN, cut), piece, False)
        if attempt.unfinished and may_grow and not utterance.continued:
            self._cut_at = LONGEST
            return None
        half_said = attempt.heard.woken and (attempt.unfinished or not attempt.accepted)
        if half_said and may_grow and self._cut_at <= PIECE:
            self._cut_at += CARRIED_AFTER_WAKE_WORD
            return None
        return Ending(attempt, utterance.since(cut))

    def _near_voice(self) -> Span | None:
        near = self.utterance.nearest_voice(self._near_from)
        if self._trailing and (near is None or near.end <= self._trailing.end):
            return self._trailing
        return near if near and self.utterance.stands_out(near) else None

    def _talk_around(self, near: Span) -> tuple[int, int]:
        utterance = self.utterance
        return utterance.voiced_frames(0, near.start - EDGE), utterance.voiced_frames(near.end, utterance.end)

    def _read(self, span: Span, whole: bool = True) -> Attempt:
        return self._attempt_at(self.utterance.with_margins(span), span, whole)

    def _read_near(self, near: Span) -> Attempt:
        if near not in self._near_attempts:
            self._near_attempts[near] = self._attempt_at(self.utterance.cut_out(near), near, True)
        return self._near_attempts[near]

    def _length(self) -> int:
        return self.utterance.end - self.utterance.start

    def _silence(self) -> int:
        return self.utterance.end - self.utterance.voiced_span().end

    def _frames(self, wait: Wait) -> int:
        return frames_in(wait.seconds(self._pause_seconds))
