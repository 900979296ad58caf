from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from models.encoder.files import GRAPH, LINEARS, prepare
from models.encoder.pieces import Pieces
from models.runtime import open_session

Floats = NDArray[np.float32]
MAX_PIECES = 512


class Encoder:
    def __init__(self, adapter: Mapping[str, Floats]) -> None:
        folder = prepare()
        self._session, self._pieces = open_session(folder / GRAPH), Pieces(folder)
        names = (f"{linear}.{side}" for linear in LINEARS for side in ("down", "up"))
        self._adapter = {name: adapter[name].astype(np.float32) for name in names}

    def encode(self, words: Sequence[str]) -> tuple[Floats, Floats]:
        """Returns a vector for the sentence, and one for each word."""
        pieces, firsts = self._pieces.of(words)
        ids = np.array([pieces[:MAX_PIECES]], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        (states,) = self._session.run(None, inputs | self._adapter)[0]
        return states.mean(axis=0), states.take(firsts, axis=0, mode="clip")
