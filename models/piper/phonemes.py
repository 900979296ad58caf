"""A sentence's sounds in the phonetic alphabet, from the espeak-ng program, as Piper's voices learnt them."""

import os
import re
import shutil
import subprocess
import unicodedata
from functools import cache
from importlib.util import find_spec
from typing import Any

from models.errors import Problem

PROGRAM = "espeak-ng"
ANSWER_SECONDS = 10
MISSING = (
    "Piper's voices need espeak-ng. Install that program, or run `script/run setup --voice piper` "
    "in the checkout, or `pip install piper-tts`."
)

# espeak-ng takes the stop after a title for the end of a clause.
_TITLE_STOP = re.compile(r"\b(Mr|Mrs|Ms|Dr|St)\.")
# It brackets the name of a language on switching to it.
_LANGUAGE = re.compile(r"\([^)]*\)")


def is_available() -> bool:
    return bool(shutil.which(PROGRAM) or find_spec("piper"))


def phonemes_of(sentence: str, accent: str) -> str:
    """Returns the sentence's phonemes, with its commas and last mark, which give the pauses and the tune."""
    sentence = _TITLE_STOP.sub(r"\1", sentence)
    if not is_available():
        raise Problem(MISSING)
    if not shutil.which(PROGRAM):
        return " ".join(map("".join, _pipers_own_copy().phonemize(accent, sentence)))
    clauses = filter(None, map(str.strip, _LANGUAGE.sub("", _ask(sentence, accent)).splitlines()))
    sounds, mark = ", ".join(clauses), sentence.rstrip("\"'”)")[-1:]
    return sounds and unicodedata.normalize("NFD", sounds) + (mark if mark in "?!,:;" else ".")


def _ask(sentence: str, accent: str) -> str:
    try:
        return subprocess.run(
            [PROGRAM, "-q", "--ipa", "-b", "1", "-v", accent, "--stdin"],
            input=sentence,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            # It calls the sound server even when it is to be quiet, and would freeze along with it.
            env=os.environ | {"PULSE_SERVER": f"unix:{os.devnull}"},
            timeout=ANSWER_SECONDS,
            check=True,
        ).stdout
    except (OSError, subprocess.SubprocessError) as error:
        raise Problem(f"{PROGRAM}, which Piper's voices need, is not working. Install it again.") from error


@cache
def _pipers_own_copy() -> Any:
    """Loads the espeak-ng that the optional Piper library brings. macOS and Windows seldom have another."""
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()
