import os
import shutil
import signal
import sys
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.audio.child import Child
from assistant.audio.messages import CLIP_RATE_HZ
from assistant.audio.reports import Device, DeviceBack, DeviceLost, Health
from assistant.audio.speech import cache, system_voice, voice
from assistant.audio.speech.engine import MAX_SENTENCE_CHARACTERS, Speak, sentences_of
from assistant.audio.speech.system_process import english_voice
from assistant.audio.speech.voice import Voice
from fixtures.processes import descendants, is_running
from fixtures.rig import wait_until
from models import piper
from models.piper.files import WAVE

SENTENCE = "Ana moves one space and stays just behind Ben, who still leads the game."


def start(name="system"):
    reports = []
    return closing(Voice(name, Health(Device.VOICE, reports.append))), reports


def render(speaker, text, rate_wpm=175, is_secret=False):
    return speaker.request(Speak(text, rate_wpm), is_secret).result(timeout=120)


@given(st.text(st.sampled_from("ab [].<>/\x01\n!é"), max_size=600))
def test_sentences_keep_every_letter_and_no_markup(text):
    sentences = sentences_of(text)
    assert list(filter(str.isalnum, "".join(sentences))) == list(filter(str.isalnum, text))
    assert not set("".join(sentences)) & set("[]<>\x01\n")
    assert all(len(sentence) <= MAX_SENTENCE_CHARACTERS for sentence in sentences)


def test_a_line_is_split_at_sentences_but_not_at_titles():
    assert sentences_of("Mr. Bean moves 2.5 spaces! … Why? Ben.") == [
        "Mr. Bean moves 2.5 spaces!",
        "Why?",
        "Ben.",
    ]


def test_a_line_is_split_at_a_colon_but_not_inside_a_time():
    assert sentences_of("Undone: the timer at 1:30.") == ["Undone:", "the timer at 1:30."]


def test_the_system_voice_says_line_after_line_at_any_rate():
    started, reports = start()
    with started as speaker:
        slow, usual, fast = (len(render(speaker, SENTENCE, rate)) / CLIP_RATE_HZ for rate in (80, 175, 400))
        assert slow > 1.8 * usual > 3.4 * fast
        assert len(SENTENCE.split()) * 60 / fast > 350
        assert render(speaker, SENTENCE) is render(speaker, SENTENCE)
        assert render(speaker, "Giraffe.", is_secret=True) is not render(speaker, "Giraffe.", is_secret=True)
    assert reports == []


def test_letters_that_make_no_sound_do_not_put_the_voice_out_of_action():
    started, reports = start()
    with started as speaker:
        assert render(speaker, "\N{MODIFIER LETTER TURNED COMMA}") is None
        assert render(speaker, "Ben.") is not None
    assert reports == []


def test_a_hung_engine_is_replaced_and_the_sentence_still_said(monkeypatch):
    started, reports = start()
    with started as speaker:
        render(speaker, "One.")
        [engine] = descendants(os.getpid(), "system_process")
        os.kill(engine, signal.SIGSTOP)
        monkeypatch.setattr(system_voice, "SENTENCE_SECONDS", 0.5)
        assert len(render(speaker, "Two.")) > 0.1 * CLIP_RATE_HZ
        assert not is_running(engine)
    assert reports == []
    assert descendants(os.getpid(), "system_process") == []


def test_a_missing_engine_is_reported_with_its_fix_and_taken_back(monkeypatch, tmp_path):
    (tmp_path / "pyttsx3.py").write_text("raise OSError('no such library')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(voice, "PROBE_SECONDS", 0.2)
    started, reports = start()
    with started as speaker:
        assert render(speaker, "One.") is None
        assert "install espeak-ng" in reports[0].why
        (tmp_path / "pyttsx3.py").unlink()
        wait_until(lambda: reports[1:] == [DeviceBack(Device.VOICE)], "the voice to come back")
        assert render(speaker, "One.") is not None


def offered(*voices):
    return [SimpleNamespace(id=id, name=id.rpartition(".")[2], languages=tongues) for id, tongues in voices]


MAC = offered(
    ("a.Albert", ["en_US"]), ("a.Ellen", ["nl_BE"]), ("a.Samantha", ["en_US"]), ("a.Rishi", ["en_IN"])
)
WINDOWS = offered((r"Tokens\TTS_MS_DE-DE_HEDDA_11.0", []), (r"Tokens\TTS_MS_EN-US_ZIRA_11.0", []))


@pytest.mark.parametrize(
    ("voices", "chosen", "used"), [(MAC, 1, 2), (MAC, 3, 3), (WINDOWS, 0, 1), (WINDOWS[:1], 0, 0)]
)
def test_the_systems_voice_is_an_english_one_and_the_users_own_if_that_is(voices, chosen, used):
    assert english_voice(voices, voices[chosen].id) == voices[used].id


@pytest.mark.parametrize(("is_espeak", "default"), [(True, piper.DEFAULT_VOICE), (False, "system")])
def test_piper_is_the_default_only_in_place_of_espeak(monkeypatch, is_espeak, default):
    monkeypatch.setattr(voice, "SYSTEM_IS_ESPEAK", is_espeak)
    assert list(map(voice.full_name, (None, "system", "piper"))) == [default, "system", piper.DEFAULT_VOICE]


def test_the_default_voice_is_installed_during_the_first_game_and_takes_over(
    published_piper, monkeypatch, tmp_path
):
    monkeypatch.setenv("SKETCHHOST_CACHE", str(tmp_path))
    (tmp_path / "piper").mkdir()
    for file in published_piper:
        shutil.copy(file, tmp_path / "piper")
    started, reports = start(None)
    with started as speaker:
        assert render(speaker, "One.") is not None
        assert not (tmp_path / "spoken").exists()
        wait_until(lambda: not descendants(os.getpid(), "_process"), "the system's voice to be let go")
        assert render(speaker, "One.") is not None
    assert len(list(tmp_path.rglob("*.npy"))) == 1
    assert reports == []


@pytest.mark.parametrize(("name", "told"), [(None, []), ("piper", [DeviceLost, DeviceBack])])
def test_the_system_voice_stands_in_for_one_that_cannot_be_fetched(monkeypatch, tmp_path, name, told):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SKETCHHOST_CACHE", str(tmp_path / "file"))
    started, reports = start(name)
    with started as speaker:
        assert render(speaker, "One.") is not None
        wait_until(lambda: not descendants(os.getpid(), "fetch_process"), "the download to fail")
        wait_until(lambda: list(map(type, reports)) == told, lambda: f"{told}, not {reports}")


def test_the_system_voice_stands_in_for_a_damaged_piper(installed_piper, monkeypatch, tmp_path):
    whole = piper.voice_model(installed_piper).folder
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("SKETCHHOST_CACHE", str(tmp_path))
    wave = shutil.copytree(whole, piper.voice_model(installed_piper).folder) / WAVE
    wave.write_bytes(bytes(wave.stat().st_size))
    started, reports = start(None)
    with started as speaker:
        assert render(speaker, "One.") is not None
    assert [type(report) for report in reports] == [DeviceLost, DeviceBack]
    assert "damaged" in reports[0].why


def test_piper_reaches_the_fastest_rate_and_keeps_no_secret_on_disk(installed_piper, monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    # The GPL library must not be needed.
    monkeypatch.setitem(sys.modules, "piper", None)
    started, reports = start("piper")
    with started as speaker:
        render(speaker, "Giraffe.", is_secret=True)
        assert list(tmp_path.rglob("*.npy")) == []
        clip = render(speaker, SENTENCE, 400)
    assert 300 < len(SENTENCE.split()) * 60 / (len(clip) / CLIP_RATE_HZ) < 550
    assert np.allclose(cache.Clips(piper.DEFAULT_VOICE).get(Speak(SENTENCE, 400)), clip, atol=1e-3)
    assert reports == []


def test_a_childs_pipe_is_not_its_standard_input(monkeypatch, tmp_path):
    (tmp_path / "looker.py").write_text(
        "import os\nfrom assistant.audio.child import serve\n"
        "serve(lambda parent: (parent.send((parent.receive(), os.read(0, 1))), parent.receive()))"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with closing(Child("looker")) as child:
        child.send("hello")
        assert child.receive(30) == ("hello", b"")


def test_rendered_sentences_stay_within_their_memory_and_disk(monkeypatch, tmp_path):
    monkeypatch.setenv("SKETCHHOST_CACHE", str(tmp_path))
    monkeypatch.setattr(cache, "MAX_FILES", 3)
    monkeypatch.setattr(cache, "MAX_MEMORY_BYTES", 1000)
    kept = cache.Clips(piper.DEFAULT_VOICE)
    for number in range(9):
        kept.put(Speak(str(number), 175), np.ones(100, np.float32))
    files = list(tmp_path.rglob("*.npy"))
    assert len(files) == 3
    for file in files:
        file.write_bytes(file.read_bytes()[:150])
    assert [number for number in range(9) if kept.get(Speak(str(number), 175)) is not None] == [7, 8]
