"""Whisper's tokens. Each is some bytes of UTF-8, and its number is its rank in byte-pair merging."""

import json
import re
from pathlib import Path

END, START, EARLIER_TEXT, NO_SPEECH, NO_TIMESTAMPS = 50256, 50257, 50360, 50361, 50362

_PIECE = re.compile(r"'(?:s|t|re|ve|m|ll|d)| ?[^\W\d_]+| ?\d+| ?(?:[^\s\w]|_)+|\s+")


class Tokenizer:
    def __init__(self, path: Path) -> None:
        self.pieces = [bytes.fromhex(line) for line in path.read_text("ascii").split("\n")]
        self._ranks = {piece: token for token, piece in enumerate(self.pieces)}

    def encode(self, text: str) -> tuple[int, ...]:
        return tuple(
            token for piece in _PIECE.findall(text) for token in self._merge(piece.encode(errors="replace"))
        )

    def decode(self, tokens: tuple[int, ...]) -> str:
        return b"".join(self.pieces[token] for token in tokens if token < END).decode(errors="ignore")

    def _merge(self, data: bytes) -> list[int]:
        if data in self._ranks:
            return [self._ranks[data]]
        parts = [bytes([byte]) for byte in data]
        while len(parts) > 1:
            rank, at = min(
                (self._ranks.get(parts[at] + parts[at + 1], END), at) for at in range(len(parts) - 1)
            )
            if rank == END:
                break
            parts[at : at + 2] = [parts[at] + parts[at + 1]]
        return [self._ranks[part] for part in parts]


def convert(tokenizer: Path, destination: Path) -> None:
    """Rewrites tokenizer.json, which has each byte as a printable character, as a line of hex a token."""
    printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
    others = [byte for byte in range(256) if byte not in printable]
    byte_of = {chr(byte): byte for byte in printable} | {
        chr(256 + at): byte for at, byte in enumerate(others)
    }
    ranks = json.loads(tokenizer.read_bytes())["model"]["vocab"]
    pieces = sorted(ranks, key=ranks.get)[:END]
    destination.write_text(
        "\n".join(bytes(map(byte_of.__getitem__, piece)).hex() for piece in pieces), "ascii"
    )
