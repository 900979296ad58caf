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
class Lesson:
    samples: Samples
    # From the start of the task on. After each: the likeliest next tokens, and the logs of their chances.
    tokens: np.ndarray
    likeliest: np.ndarray
    log_chances: np.ndarray


@cache
def tuning_talk() -> list[np.ndarray]:
    """The meetings are left out, since the benchmark halves them another way too."""
    return [minute for name, minute in list(talk_minutes().items())[::2] if not name.startswith("meetings")]


def real_lessons(teacher: WhisperEngine, chance: Random) -> Iterator[Lesson]:
    while True:
        piece = _between_words(chance.choice(tuning_talk()).astype(np.float32), chance)
        if piece is not None and (lesson := _taught(teacher, piece)):
            yield lesson


def synthetic_lessons(teacher: WhisperEngine, chance: Random) -> Iterator[Lesson]:
    """Short remarks, which the recorded talk lacks. For espeak-ng, Piper's clearer reading is taught."""
    for name in PIPER_VOICES:
        piper.install(name)
    speakers = [PiperModel(name) for name in PIPER_VOICES]
    for text in _remarks(chance):
        speaker = chance.choice(speakers)
        speech = soxr.resample(np.concatenate(list(speaker.speak(text))), speaker.rate_hz, SAMPLE_RATE_HZ)
        if lesson := _taught(teacher, speech):
            yield lesson
            if chance.random() < 0.5:
                yield Lesson(_espeak(text, chance), lesson.tokens, lesson.likeliest, lesson.log_chances)


def _taught(teacher: WhisperEngine, speech: Samples) -> Lesson | None:
    decoding = teacher.model.listen(np.pad(speech, SAMPLE_RATE_HZ // 5))
    reading = teacher.read_freely(decoding, decoding.begin(TASK)[0], len(speech) / SAMPLE_RATE_HZ)[-1]
    if not reading.tokens or reading.score / len(reading.tokens) < LEAST_MEAN_LOG_CHANCE:
        return None
    tokens = np.array([*TASK, *reading.tokens])
    expected = decoding.follow(TASK[:1], tokens[1:].tolist())
    likeliest = np.argpartition(-expected, KEPT_TOKENS)[:, :KEPT_TOKENS].copy()
    return Lesson(speech, tokens, likeliest, np.take_along_axis(expected, likeliest, 1))


def _between_words(minute: Samples, chance: Random) -> Samples | None:
    """From one deep dip in the sound to another, with speech close to both ends."""
    powers = minute[: len(minute) // BLOCK_SAMPLES * BLOCK_SAMPLES].reshape(-1, BLOCK_SAMPLES).var(axis=1)
    levels = 10 * np.log10(powers + 1e-10)
    length = round(chance.uniform(*PIECE_SECONDS) * SAMPLE_RATE_HZ / BLOCK_SAMPLES)
    if len(levels) < 4 * length:
        return None
    start = chance.randrange(len(levels) - length - 20)
    start, end = (at + int(levels[at : at + 10].argmin()) for at in (start, start + length))
    peak, usual = levels[start : end + 1].max(), np.percentile(levels, 85)
    if peak < usual or max(levels[start], levels[end]) > peak - 25:
        return None
    loud = start + np.flatnonzero(levels[start : end + 1] > peak - 28)
    return minute[max(loud[0] - 3, start) * BLOCK_SAMPLES : min(loud[-1] + 6, end) * BLOCK_SAMPLES].copy()


def _remarks(chance: Random) -> Iterator[str]:
    """Single words, numbers, and the reader's examples of commands and of table talk."""
    examples = Examples(Sentences.builtin())
    while True:
        name, example = (
            examples.draw_rule("name", chance),
            examples.draw(chance.choice(examples.lines), chance),
        )
        texts = {
            spoken(chance.choice(general_words())): 4,
            f"{chance.choice(ALIKE_NUMBERS)} {spoken(chance.choice(general_words()))}s": 1,
            example.text.replace(SOME_PLAYER, name).replace(SOME_TEAM, name): 11,
        }
        [text] = chance.choices(list(texts), list(texts.values()))
        if 0 < len(text.split()) <= MOST_WORDS:
            yield " ".join(text.split())


def _espeak(text: str, chance: Random) -> Samples:
    voice = f"{chance.choice(ESPEAK_ACCENTS)}+{chance.choice(ESPEAK_VARIANTS)}"
    pitch, rate_wpm = str(chance.randint(30, 90)), str(chance.randint(140, 190))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "line.wav")
        command = ["espeak-ng", "-z", "-v", voice, "-p", pitch, "-s", rate_wpm, "-w", path, "--", text]
        subprocess.run(command, check=True)
        return read_all(path)
