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
        # A branch of rank one that adds nothing.
        self._no_adapter = {
            name: np.zeros_like(weights[:, :1] if name.endswith("down") else weights[:1])
            for name, weights in self._adapter.items()
        }

    def encode(self, words: Sequence[str]) -> tuple[Floats, Floats]:
        """Returns a vector for the sentence, and one for each word."""
        return self._encode(words, self._adapter)

    def embed(self, words: Sequence[str]) -> Floats:
        """Returns the sentence's unit vector by the published weights, which suit sentences of any kind."""
        vector = self._encode(words, self._no_adapter)[0]
        return vector / np.linalg.norm(vector)

    def _encode(self, words: Sequence[str], adapter: Mapping[str, Floats]) -> tuple[Floats, Floats]:
        pieces, firsts = self._pieces.of(words)
        ids = np.array(pieces[:MAX_PIECES], np.int64)
        (states,) = self._session.run(None, {"pieces": ids, "places": np.arange(len(ids)), **adapter})
        return states.mean(axis=0), states.take(firsts, axis=0, mode="clip")
