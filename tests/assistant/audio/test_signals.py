"""The parts of sound that need no device."""

from itertools import combinations

import numpy as np
import pytest
import soxr
from hypothesis import given
from hypothesis import strategies as st

from assistant.audio.devices.clock import TOLERANCE_SECONDS, StreamClock
from assistant.audio.devices.dead_input import SilenceWatch
from assistant.audio.devices.mixer import AIM_LASTS_SECONDS, Mixer
from assistant.audio.devices.portaudio import best_match
from assistant.audio.echo.alignment import Echo
from assistant.audio.messages import (
    CLIP_RATE_HZ,
    Aim,
    Captured,
    Enqueue,
    Hold,
    Hush,
    Mark,
    Overlay,
    Played,
    PlayMusic,
)
from assistant.audio.music.cues import CUES, sound_of
from assistant.audio.speech.barge_in import DECIDING_SECONDS, LONGEST_HOLD_SECONDS, BargeIn
from assistant.audio.speech.stretch import stretch
from fixtures.voices import speak


def pitch_hz(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * CLIP_RATE_HZ / len(samples)


def mixed(mixer, seconds):
    return np.concatenate([mixer.next_block(441)[0] for _ in range(round(seconds * 50))])


@given(st.lists(st.integers(1, 2000), min_size=1, max_size=5), st.integers(100, 1000))
def test_queued_clips_come_out_whole_and_each_mark_after_its_clip(lengths, frames):
    mixer, clips = Mixer(CLIP_RATE_HZ), [np.linspace(0.1, 0.9, n, dtype=np.float32) for n in lengths]
    for number, clip in enumerate(clips):
        mixer.obey(Enqueue(clip))
        mixer.obey(Mark(number))
    blocks, marked_at = [], []
    while not mixer.is_idle:
        block, marks = mixer.next_block(frames)
        blocks.append(block)
        marked_at += [len(blocks) * frames] * len(marks)
    assert np.allclose(np.trim_zeros(np.concatenate(blocks)), np.concatenate(clips), atol=1e-5)
    assert all(0 <= at - end <= frames for at, end in zip(marked_at, np.cumsum(lengths), strict=True))


def test_a_hush_fades_speech_within_one_block_and_leaves_the_cue():
    mixer = Mixer(CLIP_RATE_HZ)
    for order in (
        Enqueue(np.full(9000, 0.5, np.float32)),
        Mark(0),
        Overlay(np.full(900, 0.1, np.float32)),
        Hush(),
    ):
        mixer.obey(order)
    block, marks = mixer.next_block(441)
    assert np.abs(np.diff(block)).max() < 0.01
    assert block[-1] == pytest.approx(0.1, abs=1e-4)
    assert marks + mixer.next_block(9000)[1] == []


def two_words():
    """The second is the louder, and starts at 0.6 s."""
    return np.repeat(np.float32([0.2] * 5 + [0] + [0.4] * 4), CLIP_RATE_HZ // 10)


@pytest.mark.parametrize("released", [True, False])
def test_a_held_voice_sinks_to_silence_and_goes_on_from_the_start_of_its_word(released):
    mixer = Mixer(CLIP_RATE_HZ)
    mixer.obey(Enqueue(two_words()))
    mixed(mixer, 0.8)
    mixer.obey(Hold(1))
    held = mixed(mixer, 0.5)
    assert np.abs(np.diff(held)).max() < 0.01 < held[0]
    assert not held[CLIP_RATE_HZ // 10 :].any()
    if released:
        mixer.obey(Hold(0))
    rest = mixed(mixer, 2)
    assert np.argmax(rest > 0.1) / CLIP_RATE_HZ == pytest.approx(0.05 if released else 0.55, abs=0.06)
    assert np.count_nonzero(rest > 0.1) / CLIP_RATE_HZ == pytest.approx(0.4, abs=0.01)


def test_a_hush_ends_a_hold_in_silence_and_the_answer_is_not_kept_waiting():
    mixer = Mixer(CLIP_RATE_HZ)
    mixer.obey(Enqueue(two_words()))
    mixer.obey(Hold(1))
    mixed(mixer, 0.2)
    mixer.obey(Hush())
    mixer.obey(Enqueue(np.full(441, 0.7, np.float32)))
    assert np.allclose(mixed(mixer, 0.02), 0.7, atol=1e-3)


def times_given_way(line, voices_at, for_the_host=False, below_echo_db=10):
    manners, times, echo = BargeIn(), [], hiss(16_000)
    manners.host_says(line)
    for second in range(1, 121):
        manners.hears_a_voice(second in voices_at)
        if manners.note(echo, echo / 10 ** (below_echo_db / 20)) == Hold(LONGEST_HOLD_SECONDS):
            times.append(second)
            assert manners.utterance_ended(for_the_host) == Hold(DECIDING_SECONDS if for_the_host else 0)
    return times


def test_the_host_gives_way_to_remarks_and_commands_but_not_to_a_din_or_a_murmur():
    line, always, now_and_then = "Here is how we play the game.", range(121), range(20, 121, 10)
    assert times_given_way(line, now_and_then) == list(now_and_then)
    assert times_given_way(line, always, for_the_host=True) == list(range(9, 121))
    assert times_given_way(line, always) == [9, 26, 59, 108]
    assert times_given_way(line, always, below_echo_db=25) == []
    assert times_given_way("Three, two, one, draw!", always) == times_given_way(None, always) == []


def test_the_aiming_tone_rises_without_clicks_and_stops_when_left_alone():
    mixer, stretches = Mixer(CLIP_RATE_HZ), []
    for closeness in (0, 0.5, 1):
        mixer.obey(Aim(closeness, gain=1))
        stretches.append(mixed(mixer, 0.5))
    low, middle, high = map(pitch_hz, stretches)
    assert low * 1.5 < middle < high / 1.5
    assert np.abs(np.diff(np.concatenate(stretches))).max() < 0.06
    mixed(mixer, AIM_LASTS_SECONDS)
    assert mixer.is_idle


def notes_in(sound):
    loudness = np.abs(sound).reshape(-1, 441).max(axis=1)
    return np.count_nonzero(np.diff((loudness[1:] > 1.3 * loudness[:-1] + 1e-3).astype(int)) == 1)


def test_the_music_is_quiet_builds_to_the_end_and_stops_with_the_timer():
    mixer = Mixer(CLIP_RATE_HZ)
    mixer.obey(PlayMusic(30, 30, gain=1))
    start, middle, end = (mixed(mixer, 10) for _ in range(3))
    assert 0 < notes_in(start) < notes_in(middle) < notes_in(end)
    assert start.std() < middle.std() < end.std() < 0.04
    assert np.abs(np.diff(np.concatenate([start, middle, end]))).max() < 0.06
    mixed(mixer, 0.4)
    assert mixer.is_idle


def test_music_keeps_its_beat_when_retimed_and_dies_away_when_stopped():
    steady, retimed = Mixer(CLIP_RATE_HZ), Mixer(CLIP_RATE_HZ)
    steady.obey(PlayMusic(30, 30, gain=1))
    for second in range(3):
        retimed.obey(PlayMusic(30 - second, 30, gain=1))
        assert np.allclose(mixed(retimed, 1), mixed(steady, 1), atol=1e-3)
    retimed.obey(PlayMusic(0, 0, gain=1))
    mixed(retimed, 0.4)
    assert retimed.is_idle


def test_cues_are_short_free_of_clicks_and_unlike_each_other():
    def picture(sound):
        frames = np.pad(sound, (0, 40_960 - len(sound))).reshape(-1, 1024)
        spectra = np.abs(np.fft.rfft(frames * np.hanning(1024))).ravel()
        return spectra / np.linalg.norm(spectra)

    sounds = {name: sound_of(name) for name in CUES}
    for name, sound in sounds.items():
        assert len(sound) < 1.6 * CLIP_RATE_HZ, name
        assert np.abs(sound[[0, -1]]).max() < 0.01 < 0.25 < np.abs(sound).max() < 0.8, name
    for one, other in combinations(sounds, 2):
        assert picture(sounds[one]) @ picture(sounds[other]) < 0.7, (one, other)


@pytest.mark.parametrize("speed", [0.5, 1.3, 2.4])
def test_stretching_changes_the_length_and_not_the_pitch(speed):
    voice = np.sin(2 * np.pi * 180 * np.arange(CLIP_RATE_HZ) / CLIP_RATE_HZ).astype(np.float32)
    stretched = stretch(voice, speed)
    assert len(stretched) == pytest.approx(len(voice) / speed, abs=1)
    assert pitch_hz(stretched) == pytest.approx(180, abs=3)
    assert stretched.std() == pytest.approx(voice.std(), rel=0.05)


def test_the_clock_ignores_late_blocks_and_follows_lost_ones():
    clock, lateness = StreamClock(16_000), np.random.default_rng(0).exponential(0.02, 400)
    origins = [clock.advance(320, 7 + (n + 1) * 0.02 + lateness[n] + 0.5 * (n >= 200)) for n in range(400)]
    assert len(set(origins[20:200])) == 1
    assert origins[199] == pytest.approx(7, abs=TOLERANCE_SECONDS)
    assert origins[-1] == pytest.approx(7.5, abs=2 * TOLERANCE_SECONDS)


@pytest.fixture(scope="module")
def host():
    line = speak(
        "Round three is a challenge. Draw with your eyes shut, and take a card.", "espeak:en-us:45:155"
    )
    return np.concatenate([line, line, line, np.zeros(32_000, np.float32)])


def hiss(length):
    return np.random.default_rng(0).normal(0, 3e-4, length).astype(np.float32)


def without_echo(played, heard):
    """In blocks of odd lengths, as resamplers give them."""
    echo = Echo()
    for at in range(0, len(np.trim_zeros(played, "b")), 313):
        echo.note(Played(50 + at / 16_000, played[at : at + 313], more_follows=False))
    blocks = (Captured(50 + at / 16_000, heard[at : at + 347]) for at in range(0, len(heard), 347))
    return np.concatenate([echo.remove_from(block) for block in blocks])


@pytest.mark.parametrize(("drift", "jump"), [(0, 0), (80e-6, 0), (0, 500)])
def test_a_player_is_heard_through_a_louder_echo_as_clocks_drift_or_jump(host, drift, jump):
    echo = np.resize(soxr.resample(np.pad(host, (1900, 0)), 1, 1 + drift), len(host)) * 0.6
    echo[60_000:] = np.roll(echo, jump)[60_000:]
    player, at = speak("Plus on Ben", "flite:slt") * 0.2, len(host) - 70_000
    heard = echo + hiss(len(host))
    heard[at : at + len(player)] += player
    cleaned = without_echo(host, heard)
    assert cleaned[at - 32_000 : at].std() < heard[at - 32_000 : at].std() / 20
    assert np.corrcoef(cleaned[at : at + len(player)], player)[0, 1] > 0.9
    assert np.array_equal(cleaned[-8000:], heard[-8000:])


def test_with_no_echo_the_canceller_adds_no_ghost_of_the_hosts_voice(host):
    cleaned = without_echo(host, hiss(len(host)))
    loudness = cleaned[: len(cleaned) // 1024 * 1024].reshape(-1, 1024).std(axis=1)
    assert loudness.max() < 2 * loudness.min()


@pytest.mark.parametrize(
    ("story", "is_dead"),
    [
        ("_" * 6, True),
        ("~~" + "_" * 6, True),
        ("_" * 6 + "~", False),
        ("__~~" + "_" * 60, False),
        ("__" + "~" * 10 + "_" * 6, True),
    ],
)
def test_zeros_are_a_fault_unless_the_microphone_gates_its_noise(story, is_dead):
    seconds = {"_": np.zeros(16_000), "~": np.random.default_rng(0).normal(0, 1e-4, 16_000)}
    watch = SilenceWatch()
    for second in story:
        watch.note(seconds[second])
    assert watch.is_dead == is_dead


@pytest.mark.parametrize(
    ("choice", "found"),
    [
        ("jabra 510", "Jabra SPEAK 510 USB: Audio (hw:2,0)"),
        ("Jabra SPEAK 510 USB: Audio (hw:1,0)", "Jabra SPEAK 510 USB: Audio (hw:2,0)"),
        ("hw:2,0", "Jabra SPEAK 510 USB: Audio (hw:2,0)"),
        ("default", "default"),
        ("hdmi", None),
        ("hdmi.monitor", "hdmi.monitor"),
        (" ", None),
    ],
)
def test_a_device_is_found_by_part_of_its_name_and_after_a_replug(choice, found):
    names = ["sysdefault", "hdmi.monitor", "Jabra SPEAK 510 USB: Audio (hw:2,0)", "default"]
    assert best_match(choice, [(name, name) for name in names]) == found
