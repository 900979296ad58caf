"""Answers to a drawer's questions about one step. They come from the steps so far, never from the word."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import mean

from assistant.coop.recipes.language import Recipe, Step, Target, Way
from assistant.coop.recipes.naming import NUMBERS, reference, shape_phrase

# Each is within the range of its size in figures.SIZES.
_SHARES = {"tiny": "a twentieth", "small": "an eighth", "medium": "a quarter", "big": "half"}
_SHARES |= {"huge": "two thirds"}
_FITS = {
    "as-wide": "Exactly as wide as {other}.",
    "as-tall": "Exactly as tall as {other}.",
    "wider": "Wider than {other}, so that it sticks out a little on both sides.",
    "narrower": "About three quarters as wide as {other}.",
    "filling": "Almost as big as {other}, with a thin gap all round.",
}
_SPANS = {
    "join": "Just long enough to reach from one spot to the other.",
    "across": "Long enough to go right across {other}.",
    "spokes": "Long enough to reach from the middle of {other} to its edge.",
    "enclosing": "Big enough to go all the way around {other}, without touching.",
}
_BUILDS = {
    "wide": "nearly twice as wide as it is tall",
    "flat": "four times as long as it is thick",
    "tall": "nearly twice as long as it is wide",
    "thin": "four times as long as it is thick",
}
_SHAPES = {
    "square": "A square has four straight sides, all the same length.",
    "rectangle": "A rectangle is a stretched square.",
    "triangle": "A triangle has three straight sides.",
    "trapezoid": "That's a triangle with its point cut off.",
    "diamond": "That's a square standing on one corner.",
    "hexagon": "That's nearly a circle, but made of six straight lines.",
    "octagon": "That's nearly a circle, but made of eight straight lines.",
    "star": "That has five points, sticking out all round.",
    "oval": "An oval is a squashed circle.",
    "half": "That's a circle cut in two: one round side, and one straight side.",
    "drop": "It's round at one end, and pointed at the other.",
    "lens": "That's two curves that meet at both ends.",
    "crescent": "That's a fat letter C with pointed ends.",
    "curve": "A curve is a line with a gentle bend.",
    "plus": "That's two lines that cross in the middle.",
    "spiral": "Start in the middle, and go round and round, getting bigger.",
}
_EDGES = {
    "wavy": "Wavy means that the line wiggles gently.",
    "zigzag": "Zigzag means that the line turns sharply, to and fro.",
    "bumpy": "Bumpy means that the line is made of little curves.",
    "spiky": "Spiky means that the line is made of little points.",
    "loopy": "Loopy means that the line makes little loops as it goes.",
    "dashed": "Dashed means short lines with gaps between them.",
}
_SPOTS = {
    "in": "Go inside {it}, {near}.",
    "across": "Go to one edge of {it}, and draw right across.",
    "on": "Go to the top of {it}{end}.",
    "under": "Go to the bottom of {it}{end}.",
    "around": "Work your way round the outside of {it}.",
    "enclosing": "Start just outside {it}, and go all the way round.",
    "tip": "Follow {it} to the loose end.",
}
_ROWS = {"stacked": ", one above the other", "scattered": ", all over", "rows": ", in rows"}
_OUTWARDS = {"out": "outwards", "in": "inwards"}
# Enough attempts to even out the slack in the words of place.
_ATTEMPTS = 3
# How far from the board's centre, in board widths, still counts as the middle.
_MIDDLE = 0.14


def answer(recipe: Recipe, index: int, about: str) -> str:
    """Answers a question `about` a step: its "size", its "place", or its "meaning"."""
    step, earlier = recipe.steps[index], recipe.steps[:index]
    match about:
        case "size":
            sentences = _size(step, earlier)
        case "place":
            sentences = [*_way_there(step, earlier), _on_the_board(recipe, index)]
        case _:
            sentences = [*_way_there(step, earlier), *_shape(step)]
    return " ".join(filter(None, sentences))


def _size(step: Step, earlier: Sequence[Step]) -> list[str]:
    other = reference(step.targets[0], earlier) if step.targets else ""
    if step.shape == "dot":
        return ["Just a dot: press once, and lift."]
    if step.fit or not step.size:
        return [(_FITS.get(step.fit) or _SPANS[step.relation]).format(other=other)]
    subject = "Each one" if step.is_several else "It"
    build = f"Make it {_BUILDS[step.build]}." if step.build else ""
    return [f"{subject} would reach about {_SHARES[step.size]} of the way across the board.", build]


def _way_there(step: Step, earlier: Sequence[Step]) -> list[str]:
    """Says how to find the earlier shape, and then the spot on it, as a sentence each."""
    if not step.targets:
        return [f"Start {_near(step.spot)} of the board."]
    first = step.targets[0]
    it = _pronoun(first, earlier)
    spot = step.spot
    if step.relation == "join":
        second = step.targets[1]
        way = f"Start at {_spot(spot)} of {it}. Stop at {_spot(second.spot)} of {reference(second, earlier)}."
    elif step.relation in _SPOTS:
        end = f", {_near(Way(side=spot.side))}" if spot.side else ""
        way = _SPOTS[step.relation].format(it=it, near=_near(spot), end=end)
    else:
        way = f"Go to {_spot(spot)} of {it}."
    gap = {"gap": "Leave a small gap.", "far": "Leave a big gap."}.get(step.spacing, "")
    again = "Do that on the left, and again on the right." if spot.side == "both" else ""
    return [f"Find {reference(first, earlier)}.", way, gap, again]


def _pronoun(target: Target, earlier: Sequence[Step]) -> str:
    if not earlier[target.index].is_several:
        return "it"
    return {"": "them", "each": "each one"}.get(target.which, "it")


def _spot(spot: Way) -> str:
    if spot.side == "both":
        return f"the {spot.vertical} at one side" if spot.vertical else "one side"
    if spot.side:
        return f"the {spot.vertical} {spot.side}" if spot.vertical else f"the {spot.side} side"
    return f"the {spot.vertical or 'middle'}"


def _near(spot: Way) -> str:
    return "in the middle" if spot == Way() else f"near {_spot(spot)}"


def _on_the_board(recipe: Recipe, index: int) -> str:
    """Says where the step's ink lands, for a drawer who has lost track of the earlier shapes."""
    import numpy as np

    from assistant.coop.recipes.layout import lay_out

    step = recipe.steps[index]
    if not step.targets or step.is_several or step.relation in ("around", "enclosing"):
        return ""
    before, after = (replace(recipe, steps=recipe.steps[:count]) for count in (index, index + 1))
    centres = []
    for seed in range(_ATTEMPTS):
        ink = np.vstack(lay_out(after, Random(seed))[len(lay_out(before, Random(seed))) :])
        centres.append((ink.min(axis=0) + ink.max(axis=0)) / 2 - 0.5)
    across, up = (mean(axis) for axis in zip(*centres, strict=True))
    vertical = "" if abs(up) < _MIDDLE else "top" if up > 0 else "bottom"
    side = "" if abs(across) < _MIDDLE else "right" if across > 0 else "left"
    return f"That's {'towards' if vertical or side else 'near'} {_spot(Way(vertical, side))} of the board."


def _shape(step: Step) -> list[str]:
    crossing = step.facing in ("grid", "crisscross")
    one = step if crossing else replace(step, count=1)
    heading = " and ".join(
        filter(None, [step.heading.vertical, _OUTWARDS.get(step.heading.side, step.heading.side)])
    )
    going = f", going {heading}" if heading else ""
    more = f"You need {NUMBERS[step.count]} of those{_ROWS.get(step.arrangement, '')}."
    more = more if one.count != step.count else ""
    return [
        f"Now draw {shape_phrase(one)}{going}.",
        _EDGES.get(step.edge) or _SHAPES.get(step.shape, ""),
        more,
    ]
