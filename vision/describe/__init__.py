"""A drawing in words that never name what it is of: at a `glance`, or shape by shape."""

from typing import Any

from numpy.typing import NDArray

from vision.describe.finding import find_parts
from vision.describe.wording import in_words


def describe(ink: NDArray[Any]) -> str:
    """Describes its geometry. `ink` is the whole board, upright, and non-zero where there is ink."""
    return in_words(find_parts(ink))
