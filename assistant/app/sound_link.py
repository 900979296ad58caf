"""Joins the sound system to the dialogue: it speaks and plays what is asked, and says when a line is over."""

from collections.abc import Callable

from assistant.app.host import Host
from assistant.audio import reports
from assistant.audio.system import SoundSystem
from assistant.dialogue import events
from assistant.dialogue.effects import AimTone, Do, Effect, Remember, Say, Sound, Withdraw
from assistant.dialogue.narration.forecast import likely_lines, opening_line
from assistant.dialogue.state.preferences import Preferences
from assistant.dialogue.state.timer import Run
from assistant.dialogue.views.interludes import LEAST_SECONDS
from assistant.dialogue.views.view import Scene

# A line that can't be spoken gets time to be read, since a count-in or a "look away" depends on it.
READING_SECONDS_PER_WORD, MAX_READING_SECONDS = 0.25, 2.0
# A guess and its verdict each last as long as their scene, so that the next board doesn't come too soon.
REVEAL_CUES = ("scan", "right", "wrong")


class SoundLink:
    """Speaks and plays for the dialogue. With no sound system, every line fails at once."""

    def __init__(self, sound: SoundSystem | None, host: Host, now: Callable[[], float]) -> None:
        self._sound, self._host, self._now = sound, host, now
        # By line: the time before which it isn't over, if it is read and if it is heard.
        self._over_at: dict[int, tuple[float, float]] = {}
        self._endings: list[tuple[float, events.LineEnded]] = []
        self._last_told: dict[str, object] = {}

    @property
    def is_busy(self) -> bool:
        """Whether a line will end with time alone."""
        return bool(self._endings)

    def say(self, line: Say, *, watched: bool) -> None:
        """Speaks a line, and notes how long it must last. `watched` says that a page is open."""
        if line.text and not line.private:
            reading = min(len(line.text.split()) * READING_SECONDS_PER_WORD, MAX_READING_SECONDS)
            showing = LEAST_SECONDS[Scene.REVEAL] * (line.cue in REVEAL_CUES)
            self._over_at[line.line_id] = self._now() + max(reading, showing), self._now() + showing * watched
        if self._sound:
            self._sound.say(line.line_id, line.spoken, line.cue, line.private)
        else:
            self.line_finished(line.line_id, reports.Outcome.FAILED)

    def line_finished(self, line_id: int, outcome: reports.Outcome) -> None:
        read_at, heard_at = self._over_at.pop(line_id, (0.0, 0.0))
        ended = events.LineEnded(
            line_id, outcome is reports.Outcome.PLAYED, outcome is reports.Outcome.FAILED
        )
        self._endings.append((read_at if ended.failed else heard_at if ended.played else 0.0, ended))

    def lines_ended(self) -> list[events.LineEnded]:
        """Those that are over now. Each is returned once."""
        now, endings = self._now(), self._endings
        self._endings = [(at, ended) for at, ended in endings if at > now]
        return [ended for at, ended in endings if at <= now]

    def carry_out(self, effect: Effect) -> None:
        """Carries out an effect of sound, and passes over any other."""
        if sound := self._sound:
            match effect:
                case Withdraw(line_id):
                    sound.withdraw(line_id)
                case Sound(cue):
                    sound.cue(cue)
                case AimTone(centring):
                    sound.aim_tone(centring)
                case Remember(Preferences() as preferences):
                    sound.set_speech(preferences.rate_wpm, preferences.volume)
                case Do.HUSH:
                    sound.hush()

    def prepare_answer(self, hunch: reports.Hunch) -> None:
        if self._sound:
            self._sound.prepare(opening_line(self._host.talk, events.Said(hunch.heard)))

    def follow(self) -> None:
        """Tells the sound system what to listen for, which lines to have ready, and what music to play."""
        if not (sound := self._sound):
            return
        talk = self._host.talk
        if self._is_news("expected", expected := self._host.expectation()):
            sound.expect(expected)
        # Each line changes the wording of the next. Until it has ended, a timer may not have begun.
        if self._is_news("said", (talk.voice.line_id, talk.speaking)):
            sound.prepare(likely_lines(talk))
        wanted = talk.preferences.music and not talk.accessible and talk.phase not in talk.mode.crowded
        timer = talk.timer if wanted and talk.timer and talk.timer.run is Run.RUNNING else None
        if not self._is_news("music", timer and (timer.total_seconds, talk.preferences.volume)):
            return
        if timer:
            sound.music(timer.seconds_left, timer.total_seconds)
        else:
            sound.stop_music()

    def _is_news(self, topic: str, value: object) -> bool:
        is_news, self._last_told[topic] = self._last_told.get(topic) != value, value
        return is_news
