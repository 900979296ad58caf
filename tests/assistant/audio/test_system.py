"""The room through real PortAudio devices, on a private PulseAudio server."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing

import numpy as np
import pytest
import soundfile

from assistant.audio.checks import check_sound, list_devices
from assistant.audio.devices.supervisor import start_process
from assistant.audio.messages import CLIP_RATE_HZ, Enqueue, Hurry, Mark, Open, Opened, Played
from assistant.audio.reports import Device, DeviceBack, DeviceLost, EngineReady, LineFinished, Outcome
from assistant.audio.speech import barge_in
from assistant.audio.speech.demo_voices import PlayerVoices
from assistant.audio.system import SoundSettings
from fixtures.processes import descendants, is_running
from fixtures.rig import AUDIBLE, wait_until
from fixtures.voices import speak
from intents.expectation import Expectation
from intents.heard import Command, Heard
from models.errors import Problem

LONG_LINE = "Here is how we play, from the very start, with every one of the rules. " * 30


def test_lines_finish_in_order_and_a_hush_drops_them_all(rig, open_sound, reports):
    speaker, room = rig.record("room"), open_sound(listen=False)
    room.say(0, "Markers down!", cue="buzzer")
    room.say(1, "")
    room.say(2, LONG_LINE)
    room.say(3, "Never said.")
    wait_until(lambda: len(reports) == 2 and speaker.loud_seconds() > 2, "the long line")
    room.hush()
    outcomes = [Outcome.PLAYED, Outcome.PLAYED, Outcome.CUT_OFF, Outcome.CUT_OFF]
    assert reports == [LineFinished(*each) for each in enumerate(outcomes)]
    speaker.wait_for_quiet()
    assert speaker.loud_seconds() < 10
    room.say(4, "Ready.")
    assert reports.outcome_of(4) is Outcome.PLAYED
    room.close()
    wait_until(lambda: not rig.streams(), "the speaker to be let go")


def test_a_line_can_be_withdrawn_only_until_it_begins(rig, open_sound, reports):
    speaker, room = rig.record("room"), open_sound(listen=False)
    room.say(0, "What a lovely drawing of a house that was.")
    room.say(1, LONG_LINE)
    room.say(2, "A fish?")
    wait_until(speaker.loud_seconds, "the first line")
    room.withdraw(0)
    room.withdraw(1)
    assert [reports.outcome_of(line) for line in range(3)] == [
        Outcome.PLAYED,
        Outcome.CUT_OFF,
        Outcome.PLAYED,
    ]


def test_the_host_falls_silent_for_a_player_and_then_goes_on(rig, open_sound, reports, monkeypatch):
    monkeypatch.setattr(barge_in, "FIRST_RUN_SECONDS", 0)
    speaker, room = rig.record("room"), open_sound(engine="whisper")
    reports.wait_for(EngineReady)
    room.say(0, LONG_LINE)
    wait_until(lambda: speaker.loud_seconds() > 1, "the long line")

    def gives_way():
        """A stalled machine can make it too late to, so the remark may be made again."""
        before = len(speaker.samples())
        rig.say(np.pad(speak("Pass the crisps, would you?", "flite:rms"), (0, 8000)))
        loud = np.flatnonzero(np.abs(speaker.samples()[before:]) > AUDIBLE)
        return np.diff(loud, prepend=0, append=len(speaker.samples()) - before).max() > 0.8 * 16_000

    wait_until(gives_way, "a silence")
    said = speaker.loud_seconds()
    wait_until(lambda: speaker.loud_seconds() > said + 0.5, "the host to go on")
    assert not any(isinstance(report, LineFinished) for report in reports)


def test_a_clue_plays_only_in_the_headphones_and_never_falls_back(rig, open_sound, reports):
    rig.plug("earbuds")
    speaker, earbuds = rig.record("room"), rig.record("earbuds")
    room = open_sound(listen=False, headphones="wireless")
    room.say(0, LONG_LINE, cue="ready", private=True)
    wait_until(lambda: earbuds.loud_seconds() > 1, "the clue")
    assert speaker.loud_seconds() == 0
    rig.unplug("earbuds")
    assert reports.outcome_of(0) is Outcome.FAILED
    reports.wait_for(DeviceLost, device=Device.HEADPHONES)
    room.say(1, "Giraffe.", private=True)
    assert reports.outcome_of(1) is Outcome.FAILED
    speaker.wait_for_quiet()
    assert speaker.loud_seconds() == 0
    rig.plug("earbuds")
    reports.wait_for(DeviceBack, device=Device.HEADPHONES)
    room.say(2, "Giraffe.", private=True)
    assert reports.outcome_of(2) is Outcome.PLAYED


@pytest.mark.parametrize("headphones", [None, "room", "default"])
def test_no_clue_is_played_without_headphones_of_its_own(rig, open_sound, reports, headphones):
    speaker, room = rig.record("room"), open_sound(listen=False, headphones=headphones)
    room.say(0, "Giraffe.", private=True)
    assert reports.outcome_of(0) is Outcome.FAILED
    speaker.wait_for_quiet(0.2)
    assert speaker.loud_seconds() == 0


def test_a_speaker_missing_at_the_start_fails_each_line_and_is_taken_up_later(rig, open_sound, reports):
    room = open_sound(listen=False, speaker="earbuds")
    room.say(0, "Three, two, one, draw!")
    assert reports.outcome_of(0) is Outcome.FAILED
    assert 'speaker called "earbuds"' in reports.wait_for(DeviceLost, device=Device.SPEAKER).why
    rig.plug("earbuds")
    reports.wait_for(DeviceBack, device=Device.SPEAKER)
    room.say(1, "Draw!")
    assert reports.outcome_of(1) is Outcome.PLAYED
    assert reports == []


def test_a_muted_room_hears_one_utterance_for_each_press_of_the_key(rig, open_sound, reports):
    room = open_sound(engine="whisper", speak=False)
    room.set_muted(True)
    reports.wait_for(EngineReady)
    wait_until(rig.streams, "the microphone")
    rig.say(np.pad(speak("Undo that.", "flite:rms"), (0, 8000)))
    room.push_to_talk()
    rig.say(speak("What's the score?", "flite:rms"))
    heard = reports.wait_for(Heard)
    assert (heard.commands, heard.woken) == ((Command("score"),), True)
    rig.say(np.pad(speak("Undo that.", "flite:rms"), (0, 8000)))
    room.set_muted(False)
    rig.say(np.pad(speak("Say that again.", "flite:rms"), (8000, 0)))
    assert reports.wait_for(Heard).commands == (Command("repeat"),)


def test_a_recording_is_heard_from_its_first_word_in_each_demo_voice(open_sound, reports, tmp_path):
    with PlayerVoices() as players:
        voices = [players.speak("Start the timer.", seat) for seat in range(4)]
    assert len({voice.tobytes() for voice in voices}) == 4
    soundfile.write(tmp_path / "in.flac", np.concatenate([np.pad(v, (0, 16_000)) for v in voices]), 16_000)
    room = open_sound(mic=str(tmp_path / "in.flac"), engine="whisper", speak=False)
    room.expect(Expectation(topics=frozenset({"start"})))
    assert [reports.wait_for(Heard).commands for _ in voices] == [(Command("start_timer"),)] * 4


def test_an_engine_that_cannot_load_is_reported_and_the_host_still_speaks(rig, open_sound, reports):
    room = open_sound(engine="parrot")
    assert "parrot" in reports.wait_for(DeviceLost, device=Device.HEARING).why
    room.say(0, "Hello.")
    assert reports.outcome_of(0) is Outcome.PLAYED


def test_a_wav_file_takes_the_speakers_place_at_the_chosen_volume(open_sound, reports, tmp_path):
    room = open_sound(listen=False, speaker=str(tmp_path / "out.wav"), volume=7)
    room.say(0, "Hello.")
    room.set_speech(volume=0.5)
    room.say(1, "Hello.")
    assert reports.outcome_of(1) is Outcome.PLAYED
    room.close()
    samples, rate_hz = soundfile.read(tmp_path / "out.wav")
    sound = np.abs(np.trim_zeros(samples))
    assert sound[: rate_hz // 4].max() == pytest.approx(4 * sound[-rate_hz // 3 :].max(), rel=0.5)
    assert sound.max() == pytest.approx(0.85, abs=0.01)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"mic": "absent.wav"}, "no such file"),
        ({"speaker": "absent/out.wav"}, "folder"),
        ({"speaker": "out.mp3"}, r"\.wav"),
        ({"mic": "talk.wav", "speaker": "talk.wav"}, "stands in for the microphone"),
        ({"voice": "robot"}, "no voice called robot"),
    ],
)
def test_a_wrong_file_or_voice_refuses_the_start(open_sound, tmp_path, monkeypatch, settings, cause):
    monkeypatch.chdir(tmp_path)
    soundfile.write("talk.wav", np.zeros(100), 16_000)
    with pytest.raises(Problem, match=cause):
        open_sound(**settings)


def test_killing_the_host_leaves_nothing_even_on_a_frozen_server(rig):
    program = (
        "from assistant.audio.system import *\n"
        "sound = SoundSystem(SoundSettings(listen=False, speaker='room'), lambda _: print(flush=True))\n"
        "sound.say(0, 'Hi.')\n"
        "input()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as host:
        host.stdout.readline()
        children = descendants(host.pid)
        rig.freeze()
        host.kill()
    assert len(children) == 2
    wait_until(lambda: not any(map(is_running, children)), "the children to end")


def test_the_checks_pass_on_good_devices_and_name_the_fix_for_each_fault(rig):
    rig.plug("earbuds")
    assert [check.ok for check in check_sound(SoundSettings(mic="mic", headphones="earbuds"))] == [True] * 4
    assert "  earbuds (Wireless-earbuds)" in list_devices()
    rig.pactl("set-source-mute", "mic", "1")
    rig.pactl("set-sink-mute", "room", "1")
    faults = {
        check.name: check.detail for check in check_sound(SoundSettings(headphones="99")) if not check.ok
    }
    assert "privacy settings" in faults.pop("microphone")
    assert "Turn it up" in faults.pop("speaker")
    assert "Check the plug" in faults.pop("headphones")
    assert not faults


def test_no_sound_is_lost_or_reordered_as_the_microphone_is_hurried_or_not(tmp_path):
    ramp = np.linspace(0, 0.5, 8 * 16_000, dtype=np.float32)
    soundfile.write(path := tmp_path / "ramp.wav", ramp, 16_000, subtype="FLOAT")
    child, blocks = start_process(Open(Device.MICROPHONE, str(path))), []
    with closing(child):
        child.receive(30)
        for is_wanted in (False, True, False, True):
            child.send(Hurry(is_wanted))
            blocks += [child.receive(10).samples for _ in range(4)]
    heard = np.concatenate(blocks)
    assert heard == pytest.approx(ramp[: len(heard)], abs=1e-3)


@pytest.mark.timeout(40)
@pytest.mark.parametrize("choice", [None, "room"])
def test_a_speaker_that_stutters_is_opened_again_once_its_sound_is_over(rig, choice):
    with closing(start_process(Open(Device.SPEAKER, choice))) as child:
        opened = child.receive(30)
        child.send(Enqueue(np.full(4 * CLIP_RATE_HZ, 0.1, np.float32)))
        child.send(Mark(1))
        while not isinstance(child.receive(10), Played):
            pass
        [pid] = descendants(os.getpid(), "playback_process")
        # PortAudio does not report every gap.
        for stop_or_go in (signal.SIGSTOP, signal.SIGCONT) * 12:
            os.kill(pid, stop_or_go)
            time.sleep(0.2)
        news = (each for each in iter(lambda: child.receive(10), None) if isinstance(each, Mark | Opened))
        assert [next(news), next(news)] == [Mark(1), opened]
        child.send(Mark(2))
        assert next(news) == Mark(2)
