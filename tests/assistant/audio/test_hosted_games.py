"""The whole program through PortAudio: speech goes in at one end, and sound comes out at the other."""

import os
import signal
from contextlib import closing, suppress

import cv2
import numpy as np
import pytest
import soxr

from assistant.audio.messages import CLIP_RATE_HZ
from assistant.audio.music.cues import sound_of
from assistant.audio.speech.engine import Speak, sentences_of
from assistant.audio.speech.system_voice import SystemSynthesiser
from assistant.coop.recipes import draw, recipes
from fixtures.hosted import HostedGame
from fixtures.processes import descendants, is_running
from fixtures.rig import wait_until
from intents.listening.recordings import SAMPLE_RATE_HZ
from vision.simulated.scenes import Scene
from vision.simulated.videos import slide, still, timed, write_video

# With only her own drawing guessed, Ana alone reaches the finish.
TOKENS = (
    "Minus on Ben and plus on Cy.",
    "Ben places plus on Cy", "Ben places minus on Ana", "Cy places plus on Ben", "Cy places minus on Ana",
)  # fmt: skip


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    """A house goes into the holder, and stays there."""
    path, scene = tmp_path_factory.mktemp("camera") / "house.avi", Scene(0, plain=True)
    face = scene.face(draw(recipes()["house"], 0))
    write_video(path, timed([*still(scene, None, 0.3), *slide(scene, face), *still(scene, face, 0.3)]))
    return path


def loudness_by_band(samples):
    frames = np.lib.stride_tricks.sliding_window_view(samples, 512)[::160]
    return np.sqrt(np.abs(np.fft.rfft(frames * np.hanning(512)))[:, :128]).astype(np.float32)


def likeness(heard, clip):
    """How well the clip's spectrogram fits the recording's where it fits best, up to 1."""
    wanted = loudness_by_band(soxr.resample(clip, CLIP_RATE_HZ, SAMPLE_RATE_HZ))
    return cv2.matchTemplate(heard, wanted, cv2.TM_CCOEFF_NORMED).max()


def order(game, speaker, text, *answer, **state):
    """A stalled machine can lose sound, so another player repeats what wasn't heard."""
    for seat in range(2):
        speaker.wait_for_quiet(0.6)
        game.say(text, seat)
        with suppress(TimeoutError):
            return game.wait_for(*answer, seconds=20, **state)
    game.say(text, seat=2)
    return game.wait_for(*answer, **state)


def miss_the_other_boards(game):
    for _ in range(2):
        game.type("scan it")
        game.wait_for("house", phase="verdict")
        game.type("no")


def test_a_round_is_heard_seen_and_spoken(rig, home, video):
    speaker = rig.record("room")
    rig.add_echo(0.3)
    with HostedGame(
        rig, home, "--camera", video, "--spaces=2", draw_seconds=3, rate_wpm=300, voice="system"
    ) as game:
        game.wait_until_listening()
        game.type("/stop")
        order(game, speaker, "Start the timer.", phase="drawing")
        game.wait_for(phase="tokens")
        order(game, speaker, TOKENS[0], "Minus Ben. Plus Cy")
        game.type(*TOKENS[1:])
        guess = game.wait_for("house", phase="verdict")["say"]
        order(game, speaker, "Yes, that's right.", phase="scanning")
        miss_the_other_boards(game)
        game.wait_for(phase="over", winner="Ana")
    [sentence] = [sentence for sentence in sentences_of(guess) if "house" in sentence]
    with closing(SystemSynthesiser()) as host:
        said, unsaid = (
            host.render(Speak(sentence.replace("house", word), 300)) for word in ("house", "zebra")
        )
    sound = loudness_by_band(speaker.samples())
    assert likeness(sound, sound_of("buzzer")) > 0.9 > likeness(sound, sound_of("whistle"))
    assert likeness(sound, said) > max(0.8, likeness(sound, unsaid) + 0.05)


def test_the_game_outlives_every_fault_of_sound_and_reaches_its_winner(rig, home, video):
    with HostedGame(
        rig, home, "--camera", video, "--spaces=2", draw_seconds=600, rate_wpm=400, voice="system"
    ) as game:
        game.wait_until_listening()
        game.type("start timer")
        game.wait_for(phase="drawing")
        for fault, repair in (rig.stop, rig.start), (rig.freeze, rig.thaw):
            fault()
            game.wait_for("Until I can hear", "Until I can speak", "holding the timer")
            repair()
            game.wait_for("microphone is back", "speaker is back")
        speaker = rig.record("room")
        rig.pactl("set-source-mute", "mic", "1")
        [engine] = descendants(game.process.pid, "system_process")
        os.kill(engine, signal.SIGSTOP)
        game.wait_for("only silence")
        rig.pactl("set-source-mute", "mic", "0")
        game.wait_for("microphone is back")
        wait_until(lambda: not is_running(engine) and speaker.loud_seconds() > 2, "the host to speak again")
        order(game, speaker, "Pause the timer.", "aused")
        game.type("resume")
        game.wait_for("draw!")
        game.type("we're all done")
        game.wait_for(phase="tokens")
        game.type(*TOKENS)
        game.wait_for("house", phase="verdict")
        game.type("yes")
        game.wait_for(phase="scanning")
        miss_the_other_boards(game)
        game.wait_for(phase="over", winner="Ana")
    assert "Traceback" not in game.transcript()


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_no_process_and_no_open_device(rig, home, ending):
    speaker = rig.record("room")
    with HostedGame(rig, home, "--camera=none") as game:
        wait_until(lambda: len(rig.streams()) == 2 and speaker.loud_seconds() > 0.3, "the greeting")
        children = descendants(game.process.pid)
        os.killpg(game.process.pid, ending)
        assert game.process.wait(60) == 128 + ending
    assert len(children) >= 2
    assert not any(map(is_running, children))
    wait_until(lambda: not rig.streams(), "the devices to be let go")
    assert "Traceback" not in game.transcript()
