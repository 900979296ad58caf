"""Drawings dictated in shapes. The spoken steps and the picture both come from the one recipe."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING

import yaml

from assistant.coop.recipes.language import Recipe, parse_recipe
from assistant.coop.recipes.wording import spoken_steps

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["OUTLINE_SIDE", "Recipe", "draw", "outline_of", "picture", "recipes", "spoken_steps", "steps_for"]

OUTLINE_SIDE = 1000


@cache
def recipes() -> Mapping[str, Recipe]:
    text = files(__name__).joinpath("recipes.yaml").read_text(encoding="utf-8")
    book = yaml.load(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return MappingProxyType({word: parse_recipe(word, lines) for word, lines in book.items()})


@cache
def steps_for(word: str | None) -> tuple[str, ...]:
    """Returns a word's steps as sentences. A word with no recipe has none."""
    return spoken_steps(recipes()[word]) if word in recipes() and word else ()


@cache
def outline_of(word: str) -> tuple[tuple[tuple[int, int], ...], ...]:
    """Returns a word's tidy picture: strokes of x, y that fill a square of OUTLINE_SIDE, with y down.

    A word with no recipe has none.
    """
    if word not in recipes():
        return ()
    from assistant.coop.recipes.layout import lay_out
    from assistant.coop.recipes.outlines import bounds

    low, high = bounds(strokes := lay_out(recipes()[word], _Typical(0)))
    scale = OUTLINE_SIDE / (high - low).max()
    placed = ((stroke - (low + high) / 2) * (scale, -scale) + OUTLINE_SIDE / 2 for stroke in strokes)
    return tuple(tuple((round(x), round(y)) for x, y in stroke) for stroke in placed)


class _Typical(Random):
    """Takes the middle of every range."""

    def uniform(self, a: float, b: float) -> float:
        return (a + b) / 2


def draw(recipe: Recipe, seed: int) -> list[NDArray[np.float64]]:
    """Returns one person's attempt: strokes of x, y from 0 to 1, with y down."""
    from assistant.coop.recipes import hand

    return hand.draw(recipe, seed)


def picture(recipe: Recipe, seed: int, side_px: int = 512) -> NDArray[np.uint8]:
    """Returns the same attempt in dark marker on a white board."""
    from assistant.coop.recipes import hand

    return hand.paint(hand.draw(recipe, seed), side_px)
