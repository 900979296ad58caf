"""The red and blue cards of the AI's modes, and the codes printed on their backs.

A code holds the card's own words, so a printed card outlives any change to the deck. The words are scrambled
so that a phone pointed at the table shows nothing readable. That keeps a game honest; it is not encryption.
"""

import base64
import csv
import hashlib
import zlib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

# Capitals and digits only, which QR packs more tightly: the modules come out larger for the camera.
CODE_PREFIX = "SK1"
LONGEST_CODE = 160
_CHECK_BYTES = 2
_SEPARATOR = "|"


@dataclass(frozen=True)
class Card:
    number: int
    red: str
    blue: str


@cache
def cards() -> tuple[Card, ...]:
    rows = csv.DictReader((files(__package__) / "cards.csv").read_text(encoding="utf-8").splitlines())
    return tuple(Card(int(row["number"]), row["red"], row["blue"]) for row in rows)


def printed_deck() -> tuple[str, ...]:
    return tuple(word for card in cards() for word in (card.red, card.blue))


def card_code(card: Card) -> str:
    plain = _SEPARATOR.join((str(card.number), card.red, card.blue)).encode()
    check = _check(plain)
    return CODE_PREFIX + base64.b32encode(check + _scramble(plain, check)).decode().rstrip("=")


def card_from_code(code: str) -> Card | None:
    """Returns the card that a code was printed for, or None for any other QR code that the camera meets."""
    if not code.startswith(CODE_PREFIX) or len(code) > LONGEST_CODE:
        return None
    body = code.removeprefix(CODE_PREFIX)
    try:
        packed = base64.b32decode(body + "=" * (-len(body) % 8))
        check = packed[:_CHECK_BYTES]
        plain = _scramble(packed[_CHECK_BYTES:], check)
        number, red, blue = plain.decode().split(_SEPARATOR)
        card = Card(int(number), red, blue)
    except ValueError:
        return None
    return card if check == _check(plain) and red and blue and (red + blue).isprintable() else None


def _check(plain: bytes) -> bytes:
    return zlib.crc32(plain).to_bytes(4)[:_CHECK_BYTES]


def _scramble(data: bytes, check: bytes) -> bytes:
    """Masks or unmasks the data. It is keyed by the check, so that like words don't give like codes."""
    mask = hashlib.shake_128(CODE_PREFIX.encode() + check).digest(len(data))
    return bytes(a ^ b for a, b in zip(data, mask, strict=True))
