"""No clue reaches the room under another name. other_systems/sounddevice.py plays missing hardware."""

import json
import os
from pathlib import Path

import pytest

from assistant.audio.checks import check_sound, list_devices
from assistant.audio.reports import Device, DeviceLost, Outcome
from assistant.audio.system import SoundSettings

SPEAKERS, EARBUDS = "Lautsprecher (Realtek High Definition Audio)", "Kopfhörer (Wireless Earbuds Stereo)"
WINDOWS = {
    "MME": [("Microsoft Soundmapper - Output", "room"), (SPEAKERS[:31], "room"), (EARBUDS[:31], "ears")],
    "Windows DirectSound": [("Primärer Soundtreiber", "room"), (SPEAKERS, "room"), (EARBUDS, "ears")],
    "Windows WASAPI": [(EARBUDS, "ears"), (SPEAKERS, "room")],
    "Windows WDM-KS": [("Speakers (Realtek HD Audio output)", "room")],
}
PIPEWIRE_ALONE = {
    "ALSA": [
        ("USB Earbuds (hw:1,0)", "ears"),
        ("HDA (hw:0,0)", "room"),
        ("pipewire", "room"),
        ("default", "room"),
    ]
}
MAC = {"Core Audio": [("AirPods", "ears"), ("MacBook Air Speakers", "room")]}


@pytest.fixture
def plug_in(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).with_name("other_systems")), prepend=os.pathsep)
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'none'}")
    monkeypatch.setenv("HARDWARE", str(tmp_path / "hardware.json"))
    return lambda hardware: (tmp_path / "hardware.json").write_text(json.dumps(hardware))


@pytest.fixture
def places_heard(tmp_path):
    (tmp_path / "hardware.heard").touch()
    return lambda: set((tmp_path / "hardware.heard").read_text().split())


@pytest.mark.parametrize(
    ("speaker", "headphones", "heard"),
    [
        (None, "earbuds stereo", {"ears"}),
        (None, SPEAKERS, set()),
        ("7", "soundmapper", set()),
        ("3", "1", set()),
        (None, "8", set()),
    ],
)
def test_windows_other_names_for_the_speaker_are_not_headphones(
    plug_in, places_heard, open_sound, reports, speaker, headphones, heard
):
    plug_in(WINDOWS)
    open_sound(listen=False, speaker=speaker, headphones=headphones).say(0, "Giraffe.", private=True)
    assert reports.outcome_of(0) is (Outcome.PLAYED if heard else Outcome.FAILED)
    assert places_heard() == heard


@pytest.mark.parametrize(
    ("speaker", "headphones", "heard"),
    [
        (None, "pipewire", set()),
        ("hda", "pipewire", set()),
        ("hda", "default", set()),
        (None, "earbuds", {"ears"}),
    ],
)
def test_a_sound_server_that_cannot_be_asked_is_not_headphones(
    plug_in, places_heard, open_sound, reports, speaker, headphones, heard
):
    plug_in(PIPEWIRE_ALONE)
    open_sound(listen=False, speaker=speaker, headphones=headphones).say(0, "Giraffe.", private=True)
    assert reports.outcome_of(0) is (Outcome.PLAYED if heard else Outcome.FAILED)
    assert places_heard() == heard


def test_the_servers_devices_are_told_apart_with_no_pactl(rig, monkeypatch):
    def headphones_check(name):
        _, headphones, _ = check_sound(SoundSettings(listen=False, headphones=name))
        return headphones

    rig.plug("earbuds")
    with monkeypatch.context() as changed:
        changed.setenv("PATH", "")
        assert "same device" in headphones_check("pulse").detail
        assert headphones_check("wireless").ok


def test_windows_devices_are_listed_once_each(plug_in):
    plug_in(WINDOWS)
    assert list_devices()[-3:] == [
        "Speakers and headphones:",
        f"  1: {SPEAKERS[:31]}",
        f"  2: {EARBUDS[:31]}",
    ]


def test_a_clue_is_not_played_when_a_mac_has_moved_the_stream(plug_in, places_heard, open_sound, reports):
    plug_in(MAC)
    room = open_sound(listen=False, headphones="airpods")
    room.say(0, "Giraffe.", private=True)
    assert reports.outcome_of(0) is Outcome.PLAYED
    plug_in({"Core Audio": MAC["Core Audio"][1:]})
    room.say(1, "Zebra.", private=True)
    assert reports.outcome_of(1) is Outcome.FAILED
    reports.wait_for(DeviceLost, device=Device.HEADPHONES)
    assert places_heard() == {"ears"}
