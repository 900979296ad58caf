"""What is asked of a speech engine. Text reaches it as plain words, never as markup."""

import re
import sys
import textwrap
import unicodedata
from dataclasses import dataclass

SYSTEM_VOICE = "system"
SYSTEM_IS_ESPEAK = sys.platform not in ("darwin", "win32")
# An engine takes longer over a longer piece, and nothing is heard until it is done.
MAX_SENTENCE_CHARACTERS = 240

# espeak-ng, Piper and macOS obey [[this]], Windows obeys <this>, and espeak-ng control characters too.
_MARKUP = re.compile(r"[\[\]<>{}\\]")
# A colon counts, since what comes before it ("Undone:") is short, and has often been rendered before.
_SENTENCE_END = re.compile(r"(?<=[.!?…:])(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bSt\.)(?<!\bMrs\.) ")


@dataclass(frozen=True)
class Speak:
    text: str
    rate_wpm: int
    espeak_voice: str | None = None


def sentences_of(text: str) -> list[str]:
    printable = "".join(" " if unicodedata.category(letter)[0] == "C" else letter for letter in text)
    plain = " ".join(_MARKUP.sub(" ", printable).split())
    pieces = [
        piece
        for sentence in _SENTENCE_END.split(plain)
        for piece in textwrap.wrap(sentence, MAX_SENTENCE_CHARACTERS)
    ]
    return [piece for piece in pieces if any(letter.isalnum() for letter in piece)]
