"""Low-rank adapters (LoRA), which are added to a model's published weights as it is converted."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from models.whisper.features import Floats


def adapted(weight: Callable[[str], Floats], adapter: Path) -> Callable[[str], Floats]:
    """Returns a reader of weights with the adapter added. Each change is the product of `up` and `down`."""
    with np.load(adapter) as stored:
        factors = {name: array.astype(np.float32) for name, array in stored.items()}

    def changed(name: str) -> Floats:
        published = weight(name)
        if f"{name}.up" not in factors:
            return published
        return np.asarray(
            published + (factors[f"{name}.up"] @ factors[f"{name}.down"]).reshape(published.shape)
        )

    return changed
