"""All the sound of a game behind one object. Its methods return at once, from any thread."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from assistant.audio.devices import files
from assistant.audio.devices.microphone import Microphone
from assistant.audio.echo.alignment import Echo
from assistant.audio.hearing import Hearing
from assistant.audio.messages import Aim, Hold, Hurry, Open, Overlay, Played, PlayMusic
from assistant.audio.music.cues import sound_of
from assistant.audio.reports import Device, Health, LineFinished, Report, Reporter
from assistant.audio.speech.engine import SYSTEM_VOICE, Speak, sentences_of
from assistant.audio.speech.line_queue import LineQueue, QueuedLine
from assistant.audio.speech.voice import Voice
from intents.expectation import Expectation
from models.loading import allow_loading

PAUSE_BETWEEN_SENTENCES_WORDS = 0.7


@dataclass(frozen=True)
class SoundSettings:
    # Each is a name, an index or a file. None is the system's default or, for headphones, none.
    mic: str | None = None
    speaker: str | None = None
    headphones: str | None = None
    listen: bool = True
    speak: bool = True
    # None is the default engine.
    engine: str | None = None
    # None is the best that this system has.
    voice: str | None = SYSTEM_VOICE
    rate_wpm: int = 175
    volume: float = 0.8
    cancel_echo: bool = True

    def outputs(self) -> list[Open]:
        public = [Open(Device.SPEAKER, self.speaker)] if self.speak else []
        return public + ([Open(Device.HEADPHONES, self.headphones)] if self.headphones else [])


class SoundSystem:
    def __init__(self, settings: SoundSettings, report: Reporter) -> None:
        files.check(settings.mic if settings.listen else None, [settings.speaker, settings.headphones])
        self._rate_wpm, self._volume = settings.rate_wpm, 0.0
        self.set_speech(volume=settings.volume)
        self._voice = Voice(settings.voice, Health(Device.VOICE, report))
        # A recording holds no echo, and the canceller would only muffle it.
        is_recording = files.is_recording(settings.mic)
        self._echo = Echo() if settings.listen and settings.cancel_echo and not is_recording else None
        self._hearing = Hearing(settings.engine, self._echo, report, self._tell_devices)

        def report_of_lines(news: Report) -> None:
            # With no speaker, no greeting is coming.
            if isinstance(news, LineFinished):
                allow_loading()
            report(news)

        self._lines = LineQueue(
            settings.outputs(), report_of_lines, self._note_played, self._hearing.host_says
        )
        self._microphone = Microphone(settings.mic, report, self._hearing.add)
        if settings.listen:
            if not is_recording:
                self._microphone.link.start()
            # A recording waits for the engine, so that none of it is missed.
            self._hearing.start(on_ready=self._microphone.link.start)

    def say(self, line_id: int, text: str, cue: str | None = None, private: bool = False) -> None:
        """Queues a line, after its cue. A private one is played in the headphones or not at all."""
        self._lines.add(
            QueuedLine(
                line_id,
                text,
                Device.HEADPHONES if private else Device.SPEAKER,
                cue,
                deque(self._voice.request(speak, private) for speak in self._sentences(text)),
                self._gain,
                PAUSE_BETWEEN_SENTENCES_WORDS * 60 / self._rate_wpm,
            )
        )

    def withdraw(self, line_id: int) -> None:
        self._lines.withdraw(line_id)

    def cue(self, name: str) -> None:
        self._lines.sound_now(Overlay(sound_of(name) * self._gain))

    def aim_tone(self, closeness: float | None) -> None:
        self._lines.sound_now(Aim(closeness, self._gain))

    def music(self, seconds_left: float, total_seconds: float) -> None:
        """Starts the timer's music, or re-times it. It ends by itself when the time is up."""
        self._lines.sound_now(PlayMusic(seconds_left, total_seconds, self._gain))

    def stop_music(self) -> None:
        self.music(0, 0)

    def hush(self) -> None:
        self._lines.hush()

    def prepare(self, texts: Iterable[str]) -> None:
        """Renders each text's first sentence, likeliest first. The others can be made while that plays."""
        self._voice.prepare([speak for text in texts for speak in self._sentences(text)[:1]])

    def set_speech(self, rate_wpm: int | None = None, volume: float | None = None) -> None:
        if rate_wpm is not None:
            self._rate_wpm = round(rate_wpm)
        if volume is not None:
            self._volume = min(max(volume, 0.0), 1.0)

    def expect(self, expectation: Expectation) -> None:
        self._hearing.expect(expectation)

    def set_muted(self, muted: bool) -> None:
        self._hearing.set_muted(muted)

    def push_to_talk(self) -> None:
        self._hearing.push_to_talk()

    @property
    def muted(self) -> bool:
        return self._hearing.is_muted

    @property
    def hears_speech(self) -> bool:
        return self._hearing.hears_speech

    @property
    def level(self) -> float:
        return self._microphone.level

    @property
    def words_so_far(self) -> str:
        """The words of the utterance in progress, from an engine that can give them."""
        return self._hearing.words_so_far

    def close(self) -> None:
        self._lines.close()
        self._microphone.link.close()
        self._voice.close()
        self._hearing.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def _gain(self) -> float:
        """The volume squared, so that equal steps of it sound about equal."""
        return self._volume * self._volume

    def _note_played(self, played: Played) -> None:
        allow_loading()
        if self._echo:
            self._echo.note(played)

    def _tell_devices(self, order: Hold | Hurry) -> None:
        self._lines.sound_now(order)
        if isinstance(order, Hurry):
            self._microphone.link.send(order)

    def _sentences(self, text: str) -> list[Speak]:
        return [Speak(sentence, self._rate_wpm) for sentence in sentences_of(text)]
