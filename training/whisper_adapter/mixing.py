"""A clean clip as a table might spoil it. Rooms and noise are made up: the recorded ones are reported on."""

import math

import numpy as np
import soxr

from intents.listening.recordings import SAMPLE_RATE_HZ, Samples
from intents.listening.utterance import FADE_SAMPLES
from training.whisper_adapter.targets import tuning_talk

SPEEDS, MARGIN_SECONDS = (0.85, 1.3), (0.1, 0.4)
REVERBERATION_SECONDS, DIRECT_DB = (0.2, 0.8), (-5, 10)
TALK_BELOW_DB, NOISE_BELOW_DB = (6, 18), (3, 20)
IN_A_ROOM, WITH_TALK, WITH_NOISE = 0.75, 0.65, 0.18
LOUDEST_SAMPLES = 2048


def augmented(speech: Samples, rng: np.random.Generator) -> Samples:
    speech = soxr.resample(speech, rng.uniform(*SPEEDS) if rng.random() < 0.5 else 1, 1, quality="LQ")
    speech = np.pad(speech, (rng.uniform(*MARGIN_SECONDS, 2) * SAMPLE_RATE_HZ).astype(int))
    room = _room(rng) if rng.random() < IN_A_ROOM else np.ones(1)
    mixed, kind = _coloured(_convolved(room, speech), rng), rng.random()
    if kind < WITH_TALK:
        talk = np.sum([_talker(len(speech) + len(room), rng) for _ in range(rng.integers(1, 6))], axis=0)
        mixed += _below(mixed, _convolved(room, talk)[len(room) :], rng.uniform(*TALK_BELOW_DB))
    elif kind < WITH_TALK + WITH_NOISE:
        mixed += _below(mixed, _clatter(len(speech), rng), rng.uniform(*NOISE_BELOW_DB))
    # The listener fades a voice that it has cut out of other talk.
    edge = np.minimum(np.arange(len(mixed)), np.arange(len(mixed))[::-1])
    return (mixed * np.minimum(edge / FADE_SAMPLES, 1) if rng.random() < 0.6 else mixed).astype(np.float32)


def _room(rng: np.random.Generator) -> np.ndarray:
    """Returns an impulse response: the direct sound, then a tail whose high notes die first."""
    lasts = rng.uniform(*REVERBERATION_SECONDS)
    time = np.arange(round(lasts * SAMPLE_RATE_HZ)) / SAMPLE_RATE_HZ
    low = np.convolve(rng.normal(size=len(time)), np.ones(6) / 3, "same") * 10 ** (-3 * time / lasts)
    tail = low + rng.normal(size=len(time)) * 10 ** (-3 * time / (lasts * rng.uniform(0.5, 1)))
    tail[: rng.integers(20, 120)] = 0
    tail *= 10 ** (-rng.uniform(*DIRECT_DB) / 20) / np.linalg.norm(tail)
    tail[0] = 1
    return tail


def _talker(length: int, rng: np.random.Generator) -> np.ndarray:
    minutes = [minute for minute in tuning_talk() if len(minute) > length]
    minute = minutes[rng.integers(len(minutes))]
    talk = minute[(start := rng.integers(len(minute) - length)) : start + length].astype(np.float32)
    return talk / math.sqrt(_loudest(talk) + 1e-3)


def _clatter(length: int, rng: np.random.Generator) -> np.ndarray:
    """Returns a hum of any colour, and things that knock and ring."""
    noise, time = rng.normal(size=length) * rng.uniform(0.05, 1), np.arange(length) / SAMPLE_RATE_HZ
    for start in rng.integers(length, size=rng.poisson(3 * time[-1])):
        since = time[: length - start]
        ring = np.sin(2 * np.pi * rng.uniform(300, 6000, (3, 1)) * since).sum(axis=0)
        knock = ring * rng.random() + rng.normal(size=len(since))
        noise[start:] += knock * np.exp(-since / rng.uniform(0.005, 0.1)) * rng.uniform(0.5, 3)
    return _coloured(noise, rng, spread_db=9)


def _coloured(sound: np.ndarray, rng: np.random.Generator, spread_db: float = 4) -> np.ndarray:
    size = 1 << len(sound).bit_length()
    spectrum = np.fft.rfft(sound, size)
    gains_db = np.interp(np.linspace(0, 1, len(spectrum)) ** 0.5, np.linspace(0, 1, 8), rng.normal(size=8))
    return np.fft.irfft(spectrum * 10 ** (gains_db * spread_db / 20))[: len(sound)]


def _convolved(room: np.ndarray, sound: np.ndarray) -> np.ndarray:
    size = 1 << (len(sound) + len(room)).bit_length()
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(room, size))[: len(sound)]


def _below(speech: np.ndarray, other: np.ndarray, ratio_db: float) -> np.ndarray:
    return np.asarray(other * math.sqrt(_loudest(speech) / (_loudest(other) + 1e-9) / 10 ** (ratio_db / 10)))


def _loudest(sound: np.ndarray) -> float:
    frames = np.pad(sound, (0, -len(sound) % LOUDEST_SAMPLES)).reshape(-1, LOUDEST_SAMPLES)
    return float((frames**2).sum(axis=1).max())
