"""A simulated room in which the host plays, players speak, and the host's hearing takes in both.

It runs a block at a time, as the program does, so the host falls silent when it hears a voice.
"""

from dataclasses import dataclass
from itertools import cycle

import numpy as np

from assistant.audio.echo.alignment import Echo
from assistant.audio.messages import Captured, Played
from assistant.audio.speech.barge_in import LONGEST_HOLD_SECONDS, BargeIn
from fixtures import voices
from fixtures.data import shared_data
from fixtures.rooms import seconds, through_a_room
from intents.heard import Verdict
from intents.listening.listener import Listener
from intents.listening.recordings import SAMPLE_RATE_HZ, read_all
from intents.templates.library import Sentences

BLOCK = 320
PLAYER_LEVEL, HISS_LEVEL = 0.03, 5e-4
# A sentence at the default volume.
HOST_PEAK = 0.54
HOST_VOICE = voices.PIPER[0]
SPEAKERS = voices.FLITE + voices.ESPEAK[:1] + voices.CHILDREN[2:3]
# From the decision to fall silent until the speaker is handed silence.
SINKING_SECONDS = 0.1


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    # What the host says, or the intent that a player means.
    text: str


def level_of(samples):
    """While it sounds."""
    frames = samples[: len(samples) // BLOCK * BLOCK].reshape(-1, BLOCK).std(axis=1)
    return np.sqrt(np.mean(frames[frames > frames.max() / 10] ** 2))


def host_saying(text):
    return voices.speak(text, HOST_VOICE) * (HOST_PEAK / voices.PEAK)


def interruptions(commands):
    """Sounds and their intents, for ever: by turns, a real person's "stop" and a synthetic command."""
    stops = sorted((shared_data() / "speech" / "words" / "stop").iterdir())[1::2]
    spoken = [(*command, voice) for voice in SPEAKERS for command in commands.items()]
    for path, (text, intent, voice) in zip(cycle(stops), cycle(spoken)):
        for clip, meant in (read_all(path), "stop"), (voices.speak(text, voice), intent):
            yield clip * (PLAYER_LEVEL / level_of(clip)), meant


def no_canceller(_):
    return lambda at, played, captured: captured


def our_canceller(_):
    echo = Echo()

    def clean(at, played, captured):
        if played.any():
            echo.note(Played(at / SAMPLE_RATE_HZ, played, more_follows=False))
        return echo.remove_from(Captured(at / SAMPLE_RATE_HZ, captured))

    return clean


def webrtc_canceller(delay_seconds):
    """It is told the true delay, which a real program could only estimate."""
    from pywebrtc_audio import EchoCanceller

    canceller = EchoCanceller(SAMPLE_RATE_HZ, stream_delay_ms=round(delay_seconds * 1000))
    return lambda at, played, captured: canceller.process(captured, played)


CANCELLERS = {"none": no_canceller, "webrtc": webrtc_canceller, "ours": our_canceller}


class Parlour:
    def __init__(self, seed, echo_db):
        """The host's voice is `echo_db` louder than a player's at the microphone. None is no echo."""
        self._seed = seed
        probe = host_saying("Ben stays on six, and Ana leads on nine.")
        loudness = level_of(self._echo_of(probe))
        self._gain = 0 if echo_db is None else PLAYER_LEVEL * 10 ** (echo_db / 20) / loudness
        self._delay_seconds = np.abs(self._echo_of(np.eye(1, seconds(1))[0])).argmax() / SAMPLE_RATE_HZ

    def run(self, engine, expectation, canceller, played, lines, players):
        """Gives the commands obeyed, as spans, and where the host fell silent."""
        played, clean = played.copy(), CANCELLERS[canceller](self._delay_seconds)
        room = players + np.random.default_rng(self._seed).normal(0, HISS_LEVEL, len(players))
        echo, manners = self._echo_of(played) * self._gain, BargeIn()
        listener = Listener(engine, Sentences.builtin(), on_speech=manners.hears_a_voice)
        listener.expect(expectation)
        obeyed, silences, said = [], [], None
        for at in range(0, len(played) - BLOCK, BLOCK):
            line = next((line for line in lines if line.start <= at < line.end), None)
            if line != said:
                said = line
                manners.host_says(line and line.text)
                listener.host_says(line.text) if line else listener.host_stopped()
            captured = (room[at : at + BLOCK] + echo[at : at + BLOCK]).astype(np.float32)
            cleaned = clean(at, played[at : at + BLOCK].copy(), captured)
            heard = listener.feed(cleaned)
            if heard or not listener.hearing_speech:
                manners.utterance_ended(any(each.commands for each in heard))
            if not heard and manners.note(captured, cleaned):
                silences.append(at)
                played[at : line.end][: seconds(LONGEST_HOLD_SECONDS)][seconds(SINKING_SECONDS) :] = 0
                echo = self._echo_of(played) * self._gain
            obeyed += [
                Span(seconds(each.start), seconds(each.end), command.intent)
                for each in heard
                for command in each.commands
                if each.verdict is Verdict.ACCEPT
            ]
        return obeyed, silences

    def _echo_of(self, played):
        return through_a_room(played, np.random.default_rng(self._seed))


def marks(meant, obeyed):
    """How many of the commands were obeyed, and how many others were."""
    right = [
        [act for act in obeyed if act.text == one.text and act.start < one.end and one.start < act.end]
        for one in meant
    ]
    return np.array([sum(map(bool, right)), len(obeyed) - sum(map(len, right))])
