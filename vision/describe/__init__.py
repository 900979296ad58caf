"""A drawing in neutral words, from the geometry of its ink alone. Nothing here knows what anything is."""

from typing import Any

from numpy.typing import NDArray

from vision.describe.finding import find_parts
from vision.describe.wording import in_words


def describe(ink: NDArray[Any]) -> str:
    """`ink` is the whole board, upright, and non-zero where there is ink."""
    return in_words(find_parts(ink))
