"""The language of recipes. It has no coordinates: whatever a step holds is said aloud.

A step reads `[count] [size] [build] [edge] shape [facing] | relation [target] [spot] [heading] [options]`.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

MOST_STEPS = 8

SIZES = ("tiny", "small", "medium", "big", "huge")
BUILDS = ("wide", "flat", "tall", "thin")
EDGES = ("wavy", "zigzag", "bumpy", "spiky", "loopy", "dashed", "rounded")
CORNERED = ("square", "rectangle", "triangle", "trapezoid", "diamond", "hexagon", "octagon", "star")
CLOSED = (*CORNERED, "circle", "oval", "half", "drop", "lens", "crescent", "heart")
STRANDS = ("line", "curve")
LETTERS = ("U", "V", "J", "L", "S", "T", "W", "X", "Y", "3")
SHAPES = (*CLOSED, *STRANDS, *LETTERS, "plus", "spiral", "dot")
POINTINGS = ("up", "down", "left", "right", "out", "in")
SLOPES = ("level", "upright", "rising", "falling", "grid", "crisscross")
TOUCHING = ("on", "under", "beside")
RELATIONS = (
    *TOUCHING,
    "board",
    "in",
    "over",
    "around",
    "enclosing",
    "from",
    "tip",
    "join",
    "across",
    "spokes",
)
FITS = ("as-wide", "as-tall", "wider", "narrower", "filling")
ARRANGEMENTS = ("stacked", "scattered", "rows")
SPACINGS = ("gap", "far", "flush", "touching")

_TARGET = re.compile(r"(\d)(?:\.(each|left|right|top|bottom))?")
_SPOT = re.compile(r"(?:(top|bottom)-?)?(left|right|both)?")
_HEADING = re.compile(r"going-(?:(up|down)-?)?(left|right|out|in)?")


@dataclass(frozen=True)
class Way:
    """A spot on a shape, or a heading. With neither part it is the middle."""

    vertical: str = ""
    side: str = ""


@dataclass(frozen=True)
class Target:
    """An earlier step's shapes: all of them as one, each in turn, or the one furthest to a side."""

    index: int
    which: str = ""
    spot: Way = Way()


@dataclass(frozen=True)
class Step:
    shape: str
    relation: str
    count: int = 1
    size: str = ""
    build: str = ""
    edge: str = ""
    facing: str = ""
    targets: tuple[Target, ...] = ()
    # Where on the first target, or on the board.
    spot: Way = Way()
    heading: Way = Way()
    fit: str = ""
    arrangement: str = ""
    spacing: str = ""

    @property
    def is_several(self) -> bool:
        repeated = any(target.which == "each" or target.spot.side == "both" for target in self.targets)
        return self.count > 1 or repeated


@dataclass(frozen=True)
class Recipe:
    word: str
    steps: tuple[Step, ...]


_SHAPE_FIELDS = {"size": SIZES, "build": BUILDS, "edge": EDGES, "shape": SHAPES, "facing": POINTINGS + SLOPES}
_PLACE_FIELDS = {"fit": FITS, "arrangement": ARRANGEMENTS, "spacing": SPACINGS}


def parse_recipe(word: str, lines: Sequence[str]) -> Recipe:
    if not 1 <= len(lines) <= MOST_STEPS:
        raise ValueError(f"{word}: a recipe has 1 to {MOST_STEPS} steps")
    steps = []
    for index, line in enumerate(lines):
        try:
            steps.append(_parse_step(line))
            _check(steps[-1], index)
        except ValueError as fault:
            raise ValueError(f"{word}, step {index + 1}: {fault}") from None
    return Recipe(word, tuple(steps))


def _parse_step(line: str) -> Step:
    what, _, where = (part.split() for part in line.partition("|"))
    fields: dict[str, Any] = {"relation": where.pop(0) if where else "board"}
    if len(what) > 1 and what[0].isdigit():
        fields["count"] = int(what.pop(0))
    for token in what:
        fields[_field_of(token, _SHAPE_FIELDS)] = token
    targets: list[Target] = []
    for token in where:
        if match := _TARGET.fullmatch(token):
            targets.append(Target(int(match[1]) - 1, match[2] or ""))
        elif match := _HEADING.fullmatch(token):
            fields["heading"] = Way(*match.groups(""))
        elif match := _SPOT.fullmatch(token):
            spot = Way(*match.groups(""))
            if targets:
                targets[-1] = replace(targets[-1], spot=spot)
            if len(targets) < 2:
                fields["spot"] = spot
        else:
            fields[_field_of(token, _PLACE_FIELDS)] = token
    if "shape" not in fields:
        raise ValueError("no shape")
    return Step(targets=tuple(targets), **fields)


def _field_of(token: str, fields: dict[str, tuple[str, ...]]) -> str:
    for name, values in fields.items():
        if token in values:
            return name
    raise ValueError(f"unknown word {token!r}")


def _check(step: Step, index: int) -> None:
    if step.relation not in RELATIONS:
        raise ValueError(f"unknown relation {step.relation!r}")
    wanted = {"board": 0, "join": 2}.get(step.relation, 1)
    if len(step.targets) != wanted or not all(0 <= target.index < index for target in step.targets):
        raise ValueError(f"{step.relation!r} takes {wanted} earlier steps")
    if step.relation in ("join", "across", "spokes"):
        if step.shape not in STRANDS:
            raise ValueError(f"{step.relation!r} takes a line or a curve")
    elif not (step.size or step.fit or step.shape == "dot" or step.relation == "enclosing"):
        raise ValueError("no size")
    if (step.relation == "from") != (step.heading != Way()):
        raise ValueError("'from' and a heading go together")
    if step.relation == "beside" and not step.spot.side:
        raise ValueError("'beside' takes a side")
