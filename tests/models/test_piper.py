"""Our light Piper voice, against the published one on Piper's own library."""

import shutil

import numpy as np
import pytest

from models.piper import model, phonemes
from models.piper.model import PiperModel
from models.piper.phonemes import phonemes_of

SENTENCE = "Ana moves one space, and stays just behind Ben."


@pytest.fixture(scope="module")
def steady(installed_piper):
    """With nothing left to chance."""
    voice = PiperModel(installed_piper)
    voice.scales = [0, 1, 0]
    return voice


def spectrogram(samples):
    frames = np.lib.stride_tricks.sliding_window_view(samples, 1024)[::256]
    spectra = np.sqrt(np.abs(np.fft.rfft(frames * np.hanning(1024))))
    spectra -= spectra.mean(axis=0)
    return spectra / np.linalg.norm(spectra, axis=1, keepdims=True)


def test_it_sounds_as_the_published_voice_does(steady, published_piper):
    library = pytest.importorskip("piper")
    published = library.PiperVoice.load(published_piper[0])
    sounds = phonemes_of(SENTENCE, steady.accent)
    wanted = published.phoneme_ids_to_audio(
        published.phonemes_to_ids(list(sounds)), library.SynthesisConfig(noise_scale=0, noise_w_scale=0)
    )
    ours = np.concatenate(list(steady.sound(sounds)))
    # A sound's length is rounded to whole frames, so a few come out a frame longer or shorter.
    assert len(ours) == pytest.approx(len(wanted), rel=0.02)
    likeness = spectrogram(ours) @ spectrogram(wanted).T
    assert np.median(np.triu(np.tril(likeness, 4), -4).max(axis=1)) > 0.9


def test_the_pieces_of_a_sentence_join_without_a_seam(steady, monkeypatch):
    pieces = list(steady.speak(SENTENCE))
    monkeypatch.setattr(model, "PIECE_FRAMES", 9999)
    [whole] = steady.speak(SENTENCE)
    assert len(pieces) > 1
    assert np.allclose(np.concatenate(pieces), whole, atol=1e-4)


@pytest.mark.parametrize(
    "sentence", ["Is it a bicycle?", "Plus on Ben, minus on Zoë.", "Mr. Bean wins!", "-v 12."]
)
def test_the_program_gives_the_phonemes_that_pipers_library_does(sentence, monkeypatch):
    pytest.importorskip("piper")
    if not shutil.which(phonemes.PROGRAM):
        pytest.skip("needs espeak-ng")
    from_the_program = phonemes_of(sentence, "en")
    monkeypatch.setattr(phonemes, "PROGRAM", "no-such-program")
    assert from_the_program == phonemes_of(sentence, "en")
