"""Plain lower-case words as the encoder's word pieces."""

import re
from collections.abc import Iterable
from pathlib import Path

from models.encoder.files import VOCABULARY

MAX_WORD_CHARACTERS = 40


class Pieces:
    def __init__(self, folder: Path) -> None:
        lines = (folder / VOCABULARY).read_text("utf-8").split("\n")
        self._ids = {piece: index for index, piece in enumerate(lines)}

    def of(self, words: Iterable[str]) -> tuple[list[int], list[int]]:
        """Returns the pieces of a sentence, and where each word's first piece is among them."""
        ids, firsts = [self._ids["[CLS]"]], []
        for word in words:
            firsts.append(len(ids))
            for part in re.findall(r"\w+|\S", word):
                ids += self._split(part) or [self._ids["[UNK]"]]
        return [*ids, self._ids["[SEP]"]], firsts

    def _split(self, word: str) -> list[int]:
        ids: list[int] = []
        while 0 < len(word) <= MAX_WORD_CHARACTERS:
            mark = "##" if ids else ""
            end = next((end for end in range(len(word), 0, -1) if mark + word[:end] in self._ids), 0)
            if not end:
                return []
            ids.append(self._ids[mark + word[:end]])
            word = word[end:]
        return ids
