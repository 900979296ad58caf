"""Synthetic speakers for tests and benchmarks. The same text and voice always give the same sound."""

import hashlib
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from intents.recordings import SAMPLE_RATE_HZ, Samples, read_all
from models import piper
from models.cache import cache_folder

# espeak:VOICE+VARIANT:PITCH:WORDS_A_MINUTE
ESPEAK = (
    "espeak:en-us:45:155",
    "espeak:en-us+f3:55:150",
    "espeak:en-gb+m3:40:160",
    "espeak:en-gb-x-rp+f2:55:150",
    "espeak:en-us+m7:50:170",
    "espeak:en-gb-scotland+m2:45:150",
)
# An adult's recording played faster has a child's pitch and a child's shorter throat. NAME*SPEED
CHILDREN = ("espeak:en-us+f4:85:145", "espeak:en-gb+f5:80:145", "flite:slt*1.25", "flite:rms*1.35")
FLITE = ("flite:slt", "flite:rms", "flite:awb", "flite:kal16")
PIPER = tuple(f"piper:{name}" for name in piper.VOICES)
PEAK = 0.5


def available() -> tuple[str, ...]:
    return tuple(voice for voice in ESPEAK + CHILDREN + FLITE + PIPER if _is_installed(voice))


def speak(text: str, voice: str) -> Samples:
    key = hashlib.sha256(f"{voice}\n{text}".encode()).hexdigest()[:24]
    cached = cache_folder() / "speakers" / f"{key}.flac"
    if not cached.exists():
        cached.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cached.parent) as folder:
            made = Path(folder, "line.wav")
            _synthesise(text, voice, made)
            samples = read_all(made)
            soundfile.write(made, samples * (PEAK / np.abs(samples).max()), SAMPLE_RATE_HZ, format="FLAC")
            made.replace(cached)
    return read_all(cached)


def _is_installed(voice: str) -> bool:
    engine, _, name = voice.partition(":")
    if engine == "piper":
        return piper.is_installed(name)
    return shutil.which("espeak-ng" if engine == "espeak" else engine) is not None


def _synthesise(text: str, voice: str, path: Path) -> None:
    adult, _, speed_text = voice.partition("*")
    speed = float(speed_text or 1)
    match adult.split(":"):
        case ["espeak", name, pitch, rate_wpm]:
            command = ["espeak-ng", "-v", name, "-p", pitch, "-s", rate_wpm, "-w", str(path), "--", text]
            subprocess.run(command, check=True)
        case ["flite", name]:
            stretch = ["--setf", f"duration_stretch={speed}"] if speed_text else []
            subprocess.run(["flite", "-voice", name, *stretch, "-t", text, "-o", str(path)], check=True)
        case ["piper", name]:
            chunks = list(_piper_voice(name).synthesize(text))
            samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
            soundfile.write(path, samples, chunks[0].sample_rate)
        case _:
            raise ValueError(f"unknown voice: {voice}")
    if speed_text:
        samples, rate_hz = soundfile.read(path)
        soundfile.write(path, samples, round(rate_hz * speed))


_piper_voice = cache(piper.load)
