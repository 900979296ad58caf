"""Clean clips, and what the published Whisper expects on hearing each. Nothing is labelled by anyone else."""

import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import soxr

from fixtures.hearing_scenes import talk_minutes
from intents.engines.whisper.engine import WhisperEngine
from intents.engines.whisper.prompt import TASK
from intents.english.phrases import SOME_PLAYER, SOME_TEAM
from intents.listening.recordings import SAMPLE_RATE_HZ, Samples, read_all
from intents.templates.library import Sentences
from models import piper
from models.piper.model import PiperModel
from models.sketch.vocabulary import general_words, spoken
from training.classifier.templates import Examples

KEPT_TOKENS = 32
BLOCK_SAMPLES = 320
PIECE_SECONDS = (0.3, 2.6)
# A piece that Whisper can't read even when it is clean has nothing to teach.
LEAST_MEAN_LOG_CHANCE = -0.9
MOST_WORDS = 7
ALIKE_NUMBERS = (*range(11, 20), *range(20, 100, 10))
# The benchmarks speak with every Piper voice that is installed, so train with another SKETCHHOST_CACHE.
PIPER_VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")
# No benchmark speaks with these.
ESPEAK_ACCENTS = ("en-us", "en-gb", "en-029", "en-gb-x-gbclan", "en-us-nyc")
ESPEAK_VARIANTS = ("m1", "m4", "m5", "m6", "f1", "Annie", "linda", "steph", "john", "belinda")


@dataclass(frozen=True)
class Example:
    samples: Samples
    # From the start of the task on. After each: the likeliest next tokens, and the logs of their chances.
    tokens: np.ndarray
    likeliest: np.ndarray
    log_chances: np.ndarray


@cache
def tuning_talk() -> list[np.ndarray]:
    """Returns the tuning half of the talk, less the meetings, which the benchmark halves another way too."""
    return [minute for name, minute in list(talk_minutes().items())[::2] if not name.startswith("meetings")]


def real_examples(teacher: WhisperEngine, rng: Random) -> Iterator[Example]:
    while True:
        piece = _between_words(rng.choice(tuning_talk()).astype(np.float32), rng)
        if piece is not None and (example := _labelled(teacher, piece)):
            yield example


def synthetic_examples(teacher: WhisperEngine, rng: Random) -> Iterator[Example]:
    """Yields short remarks, which the recorded talk lacks. espeak-ng's take the labels of Piper's."""
    for name in PIPER_VOICES:
        piper.install(name)
    speakers = [PiperModel(name) for name in PIPER_VOICES]
    for text in _remarks(rng):
        speaker = rng.choice(speakers)
        speech = soxr.resample(np.concatenate(list(speaker.speak(text))), speaker.rate_hz, SAMPLE_RATE_HZ)
        if example := _labelled(teacher, speech):
            yield example
            if rng.random() < 0.5:
                yield Example(_espeak(text, rng), example.tokens, example.likeliest, example.log_chances)


def _labelled(teacher: WhisperEngine, speech: Samples) -> Example | None:
    decoding = teacher.model.listen(np.pad(speech, SAMPLE_RATE_HZ // 5))
    reading = teacher.read_freely(decoding, decoding.begin(TASK)[0], len(speech) / SAMPLE_RATE_HZ)[-1]
    if not reading.tokens or reading.score / len(reading.tokens) < LEAST_MEAN_LOG_CHANCE:
        return None
    tokens = np.array([*TASK, *reading.tokens])
    expected = decoding.follow(TASK[:1], tokens[1:].tolist())
    likeliest = np.argpartition(-expected, KEPT_TOKENS)[:, :KEPT_TOKENS].copy()
    return Example(speech, tokens, likeliest, np.take_along_axis(expected, likeliest, 1))


def _between_words(minute: Samples, rng: Random) -> Samples | None:
    """Returns a piece from one deep dip in the sound to another, with speech close to both ends."""
    powers = minute[: len(minute) // BLOCK_SAMPLES * BLOCK_SAMPLES].reshape(-1, BLOCK_SAMPLES).var(axis=1)
    levels = 10 * np.log10(powers + 1e-10)
    length = round(rng.uniform(*PIECE_SECONDS) * SAMPLE_RATE_HZ / BLOCK_SAMPLES)
    if len(levels) < 4 * length:
        return None
    start = rng.randrange(len(levels) - length - 20)
    start, end = (at + int(levels[at : at + 10].argmin()) for at in (start, start + length))
    peak, usual = levels[start : end + 1].max(), np.percentile(levels, 85)
    if peak < usual or max(levels[start], levels[end]) > peak - 25:
        return None
    loud = start + np.flatnonzero(levels[start : end + 1] > peak - 28)
    return minute[max(loud[0] - 3, start) * BLOCK_SAMPLES : min(loud[-1] + 6, end) * BLOCK_SAMPLES].copy()


def _remarks(rng: Random) -> Iterator[str]:
    """Yields single words, numbers, and the classifier's examples of commands and of table talk."""
    examples = Examples(Sentences.builtin())
    while True:
        name, example = (
            examples.draw_rule("name", rng),
            examples.draw(rng.choice(examples.lines), rng),
        )
        texts = {
            spoken(rng.choice(general_words())): 4,
            f"{rng.choice(ALIKE_NUMBERS)} {spoken(rng.choice(general_words()))}s": 1,
            example.text.replace(SOME_PLAYER, name).replace(SOME_TEAM, name): 11,
        }
        [text] = rng.choices(list(texts), list(texts.values()))
        if 0 < len(text.split()) <= MOST_WORDS:
            yield " ".join(text.split())


def _espeak(text: str, rng: Random) -> Samples:
    voice = f"{rng.choice(ESPEAK_ACCENTS)}+{rng.choice(ESPEAK_VARIANTS)}"
    pitch, rate_wpm = str(rng.randint(30, 90)), str(rng.randint(140, 190))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "line.wav")
        command = ["espeak-ng", "-z", "-v", voice, "-p", pitch, "-s", rate_wpm, "-w", str(path), "--", text]
        subprocess.run(command, check=True)
        return read_all(path)
