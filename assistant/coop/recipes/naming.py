"""Names for shapes: in full when they are drawn, and just enough to tell them apart afterwards."""

from collections.abc import Sequence

from assistant.coop.recipes.language import LETTERS, STRANDS, Step, Target

NUMBERS = (
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)

_NOUNS = {
    "half": "half circle",
    "trapezoid": "four-sided shape",
    "hexagon": "six-sided shape",
    "octagon": "eight-sided shape",
    "drop": "oval",
    "lens": "oval",
    "plus": "cross",
    "3": "number 3",
}
_LENGTHS = {"tiny": "very short", "small": "short", "medium": "medium", "big": "long", "huge": "very long"}
_SIDES = {"up": "at the top", "down": "at the bottom", "left": "on the left", "right": "on the right"}
_SIDES |= {"out": "on the outside", "in": "on the inside"}
_WAYS = {"up": "up", "down": "down", "left": "left", "right": "right", "out": "outwards", "in": "inwards"}
_SLOPES = {
    "level": "going across",
    "upright": "going up and down",
    "rising": "slanting up to the right",
    "falling": "slanting down to the right",
    "grid": "going across and {count} going down",
    "crisscross": "slanting one way and {count} slanting the other",
}
_LINE_WAYS = {"on": "going up", "under": "going down", "beside": "going across"}
# How each shape says which way it faces.
_FACINGS = {
    "triangle": "pointing {way}",
    "half": "with the round part {side}",
    "trapezoid": "that is narrower {side}",
    "drop": "with a point {side}",
    "crescent": "bulging {way}",
    "curve": "bulging {way}",
    "V": "pointing {way}",
    "U": "with the round part {side}",
}
# These relations turn a shape to point away from the target.
TURNING = ("around", "from", "tip")


def shape_phrase(step: Step) -> str:
    """Names a step's shapes: "two small, wide triangles pointing up"."""
    adjectives = [_size(step), *_build(step), step.edge if step.edge != "rounded" else ""]
    noun = _noun(step)
    if step.shape == "line" and step.relation == "join" and not step.edge:
        adjectives.append("straight")
    if step.shape == "U" and step.facing == "up":
        adjectives.append("upside-down")
    if step.shape in LETTERS[2:] and step.facing:
        adjectives.append("upside-down" if step.facing == "down" else "backwards")
    words = f"{', '.join(filter(None, adjectives))} {_plural(noun) if step.count > 1 else noun}".strip()
    count = NUMBERS[step.count] if step.count > 1 else "an" if words[0] in "aeioSLX" else "a"
    return " ".join(filter(None, [count, words, *_afterwords(step)]))


def reference(target: Target, earlier: Sequence[Step]) -> str:
    """Returns the shortest name that fits the target and nothing else drawn so far."""
    step = earlier[target.index]
    name, after = _distinct_name(target.index, earlier)
    if not step.is_several:
        return f"the {name}{after}"
    if target.which:
        return f"{'each' if target.which == 'each' else f'the {target.which}'} {name}{after}"
    return f"the {_plural(name)}{after}"


def _distinct_name(index: int, earlier: Sequence[Step]) -> tuple[str, str]:
    step = earlier[index]
    noun = _noun(step)
    rivals = {place: other for place, other in enumerate(earlier) if place != index and _noun(other) == noun}
    if not rivals:
        return noun, ""
    # A size is told from another only if both were given.
    if _size(step) and all(_size(other) and other.size != step.size for other in rivals.values()):
        said = _size(step).removeprefix("very ")
        if all(_size(other).removeprefix("very ") != said for other in rivals.values()):
            return f"{_size(step)} {noun}", ""
    if step.edge and all(other.edge != step.edge for other in rivals.values()):
        return f"{step.edge} {noun}", ""
    if index == len(earlier) - 1:
        return noun, " that you just drew"
    if not step.is_several:
        before = [other for place, other in rivals.items() if place < index]
        if len(before) < 3 and not any(other.is_several for other in before):
            return f"{('first', 'second', 'third')[len(before)]} {noun}", ""
    elif index < min(rivals):
        return noun, " that you drew first"
    raise ValueError(f"no clear name for the {noun} of step {index + 1}")


def _noun(step: Step) -> str:
    if step.shape == "U" and step.facing in ("left", "right"):
        return "C shape" if step.facing == "left" else "backwards C shape"
    return _NOUNS.get(step.shape, f"{step.shape} shape" if step.shape in LETTERS else step.shape)


def _plural(noun: str) -> str:
    return f"{noun}es" if noun.endswith("s") else f"{noun}s"


def _size(step: Step) -> str:
    if step.size and (step.shape in STRANDS or step.build in ("flat", "thin")):
        return _LENGTHS[step.size]
    return {"huge": "very big", "medium": "medium-sized"}.get(step.size, step.size)


def _build(step: Step) -> list[str]:
    if step.build in ("flat", "thin"):
        if step.relation in TURNING or step.facing in ("left", "right", "out", "in"):
            along = step.build == ("thin" if step.relation in TURNING else "flat")
            return ["thin" if along else "shallow"]
        return ["flat"] if step.build == "flat" else ["thin", "upright"]
    if step.build == "tall":
        return [
            "narrow" if step.relation in TURNING else "upright" if step.size in ("tiny", "small") else "tall"
        ]
    return ["low" if step.build == "wide" and step.fit in ("as-wide", "wider", "narrower") else step.build]


def _afterwords(step: Step) -> list[str]:
    words = ["with round corners"] if step.edge == "rounded" else []
    if step.shape == "lens":
        words.append("with pointed ends")
    if step.shape == "line" and not step.facing and step.relation in _LINE_WAYS:
        words.append(_LINE_WAYS[step.relation])
    elif step.facing in _SLOPES:
        words.append(_SLOPES[step.facing].format(count=NUMBERS[step.count]))
    elif step.relation in TURNING and step.shape not in STRANDS:
        # The heading says which way it faces, unless it faces back.
        words += ["with its point on the inside"] * (step.facing == "in")
    elif (
        step.facing in _WAYS
        and step.shape in _FACINGS
        and (step.shape != "U" or step.facing in ("out", "in"))
    ):
        words.append(_FACINGS[step.shape].format(way=_WAYS[step.facing], side=_SIDES[step.facing]))
    return words
