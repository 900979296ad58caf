import os
import tracemalloc
from contextlib import suppress

import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st

from intents.listening.recordings import SAMPLE_RATE_HZ, read_all, read_blocks
from models.errors import Problem


def tone(rate_hz, seconds=1.0):
    return 0.5 * np.sin(2 * np.pi * 440 * np.arange(round(rate_hz * seconds)) / rate_hz)


def assert_is_the_tone(samples):
    assert samples.dtype == np.float32
    assert len(samples) == pytest.approx(SAMPLE_RATE_HZ, rel=0.08)
    assert np.abs(np.fft.rfft(samples, SAMPLE_RATE_HZ)).argmax() == 440
    assert samples.std() == pytest.approx(0.354, rel=0.1)


@pytest.mark.parametrize(
    ("container", "coding", "rate_hz", "channels"),
    [
        ("WAV", "PCM_U8", 8_000, 1),
        ("WAV", "ULAW", 8_000, 1),
        ("WAV", "PCM_16", 16_000, 1),
        ("WAV", "PCM_24", 96_000, 2),
        ("WAVEX", "PCM_32", 48_000, 6),
        ("WAV", "FLOAT", 11_025, 2),
        ("AIFF", "PCM_16", 22_050, 1),
        ("FLAC", "PCM_24", 192_000, 2),
        ("OGG", "VORBIS", 44_100, 2),
        ("OGG", "OPUS", 48_000, 1),
        ("MP3", "MPEG_LAYER_III", 44_100, 2),
    ],
)
def test_every_usual_format_is_read_whatever_its_name(tmp_path, container, coding, rate_hz, channels):
    path = tmp_path / "día de juego.raw"
    soundfile.write(path, np.tile(tone(rate_hz)[:, None], channels), rate_hz, coding, format=container)
    assert_is_the_tone(read_all(path))


@pytest.mark.parametrize("gains", [(0, 1, 0, 0), (1, -1)])
def test_idle_or_opposed_channels_do_not_silence_a_voice(tmp_path, gains):
    soundfile.write(tmp_path / "a.wav", np.outer(tone(44_100), gains), 44_100)
    assert_is_the_tone(read_all(tmp_path / "a.wav"))


def test_blocks_are_even_and_add_up_to_the_whole(tmp_path):
    soundfile.write(tmp_path / "a.wav", tone(44_100), 44_100)
    blocks = list(read_blocks(tmp_path / "a.wav", 300))
    assert {len(block) for block in blocks[:-1]} == {300}
    assert np.array_equal(np.concatenate(blocks), read_all(tmp_path / "a.wav"))


def test_an_hour_is_read_in_constant_memory(tmp_path):
    with soundfile.SoundFile(tmp_path / "a.wav", "w", 16_000, 1, "PCM_U8") as file:
        minute = tone(16_000, 60)
        for _ in range(60):
            file.write(minute)
    tracemalloc.start()
    samples = sum(map(len, read_blocks(tmp_path / "a.wav", 16_000)))
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert samples == 3600 * SAMPLE_RATE_HZ
    assert peak_bytes < 5_000_000


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "no such file"),
        (lambda path: path.mkdir(), "not a file"),
        (lambda path: os.mkfifo(path), "not a file"),
        (lambda path: path.touch(), "damaged"),
        (lambda path: path.write_text("not sound" * 99), "damaged"),
        (lambda path: path.write_bytes(b"\0\0\0\x1cftypM4A " + bytes(999)), "an M4A .* ffmpeg -i"),
        (lambda path: path.write_bytes(b"\x1a\x45\xdf\xa3\x9f" + bytes(999)), "a WebM .* ffmpeg -i"),
        (lambda path: soundfile.write(path, np.zeros(9), 10), "limits"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(tmp_path, make, cause):
    make(tmp_path / "a.wav")
    with pytest.raises(Problem, match=cause):
        read_all(tmp_path / "a.wav")


@given(st.dictionaries(st.integers(0, 120), st.integers(0, 255), max_size=4), st.integers(0, 2000))
def test_a_damaged_file_gives_finite_sound_or_one_line(tmp_path_factory, damage, length):
    path = tmp_path_factory.getbasetemp() / "damaged.wav"
    soundfile.write(path, [np.nan, np.inf, *tone(16_000, 0.03)], 16_000, "FLOAT")
    data = bytearray(path.read_bytes())
    for place, value in damage.items():
        data[place] = value
    path.write_bytes(data[:length])
    with suppress(Problem):
        assert np.isfinite(read_all(path)).all()
